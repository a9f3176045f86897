package dev.pauseline.model.series;

/**
 * A reading of the whole process, as its source gives it. Sizes are bytes, and those of the JVM's parts are committed
 * ones. A row holds what was read at one moment, which is seldom everything.
 */
public enum ProcessMemoryField {
    RESIDENT,
    /** The largest resident size since the process started. */
    PEAK_RESIDENT,
    /** The part of the resident size that is mapped files, which the kernel can drop. */
    RESIDENT_FILES,
    /** All that the container is charged for, which includes its page cache. */
    CONTAINER_USED,
    CONTAINER_LIMIT,
    HEAP,
    CLASSES,
    CODE,
    THREADS,
    THREAD_COUNT,
    DIRECT,
    DIRECT_LIMIT,
    GC,
    /** What Native Memory Tracking counts in none of the other fields. */
    JVM,
    /** What it counts for the application: direct buffers, Unsafe and arenas. */
    TRACKED_FOR_APPLICATION,
    /** All that it saw come from malloc, for the JVM or for the application. */
    TRACKED_MALLOC,
    /** All that malloc has handed out, to anyone. */
    MALLOC_OUTSTANDING,
    /** What it has handed out since a profiler began to watch, less what was freed of that. */
    MALLOC_PROFILED,
    /** Freed, and kept by the C library. It does not fall when the pages go back to the system. */
    MALLOC_RETAINED
}
