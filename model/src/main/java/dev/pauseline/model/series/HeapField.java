package dev.pauseline.model.series;

/**
 * The heap around one collection, timed at its end. Sizes are bytes and capacities are those after the collection.
 * Readers set only what the source says; {@code Heap} derives the rest.
 */
public enum HeapField {
    /** Seconds from the reading before to the reading after. The builder sets it. */
    LENGTH,
    USED_BEFORE,
    USED_AFTER,
    CAPACITY,
    /**
     * An occupancy in the middle of a cycle, which still holds its garbage: at CMS's initial mark and remark, or after
     * the cleanup that Shenandoah runs before it evacuates.
     */
    USED_DURING,
    /** Allocated while a concurrent cycle ran. */
    ALLOCATED_DURING,
    /** Found live by marking. */
    LIVE,
    EDEN_BEFORE,
    EDEN_AFTER,
    EDEN_CAPACITY,
    EDEN_REGIONS_BEFORE,
    EDEN_REGIONS_AFTER,
    EDEN_REGIONS_CAPACITY,
    SURVIVOR_BEFORE,
    SURVIVOR_AFTER,
    SURVIVOR_CAPACITY,
    SURVIVOR_REGIONS_BEFORE,
    SURVIVOR_REGIONS_AFTER,
    SURVIVOR_REGIONS_CAPACITY,
    YOUNG_BEFORE,
    YOUNG_AFTER,
    YOUNG_CAPACITY,
    YOUNG_REGIONS_BEFORE,
    YOUNG_REGIONS_AFTER,
    YOUNG_REGIONS_CAPACITY,
    OLD_BEFORE,
    OLD_AFTER,
    OLD_CAPACITY,
    OLD_REGIONS_BEFORE,
    OLD_REGIONS_AFTER,
    OLD_REGIONS_CAPACITY,
    HUMONGOUS_BEFORE,
    HUMONGOUS_AFTER,
    HUMONGOUS_CAPACITY,
    HUMONGOUS_REGIONS_BEFORE,
    HUMONGOUS_REGIONS_AFTER,
    HUMONGOUS_REGIONS_CAPACITY,
    ARCHIVE_BEFORE,
    ARCHIVE_AFTER,
    ARCHIVE_CAPACITY,
    ARCHIVE_REGIONS_BEFORE,
    ARCHIVE_REGIONS_AFTER,
    ARCHIVE_REGIONS_CAPACITY,
    /** The capacity is the figure in brackets: committed memory from JDK 16 on, mostly reserved address space before. */
    METASPACE_BEFORE,
    METASPACE_AFTER,
    METASPACE_CAPACITY,
    METASPACE_REGIONS_BEFORE,
    METASPACE_REGIONS_AFTER,
    METASPACE_REGIONS_CAPACITY;

    /** The figures that every space has, in the order of the constants above. */
    public enum Figure {
        BEFORE,
        AFTER,
        CAPACITY,
        REGIONS_BEFORE,
        REGIONS_AFTER,
        REGIONS_CAPACITY
    }

    private static final HeapField[] ALL = values();
    private static final int FIGURES = Figure.values().length;

    public static HeapField of(Space space, Figure figure) {
        return ALL[EDEN_BEFORE.ordinal() + space.ordinal() * FIGURES + figure.ordinal()];
    }
}
