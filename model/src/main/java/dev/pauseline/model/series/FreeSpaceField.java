package dev.pauseline.model.series;

/** Free space and how broken up it is: CMS's old-generation free lists, Shenandoah's free set, D's pools. */
public enum FreeSpaceField {
    POOL_BYTES,
    USED_BYTES,
    FREE_BYTES,
    /** D: free bytes on the small-object lists. CMS: those in the indexed lists of small chunks. */
    FREE_LIST_BYTES,
    /** Shenandoah: the longest run of empty regions. */
    LARGEST_BLOCK_BYTES,
    /** CMS: free chunks. D: free pages. Shenandoah: free regions. */
    FREE_BLOCKS,
    /** D: pages that begin a large object. */
    LARGE_OBJECTS,
    /** Shenandoah: set aside for evacuation. */
    RESERVE_BYTES,
    /** From 0 to 1, as the runtime prints it: CMS's frag, Shenandoah's external fragmentation. */
    FRAGMENTATION,
    INTERNAL_FRAGMENTATION
}
