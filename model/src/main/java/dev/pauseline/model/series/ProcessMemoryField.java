package dev.pauseline.model.series;

/** The memory of the process and of its container, in bytes. */
public enum ProcessMemoryField {
    RESIDENT,
    /** All that the container is charged for, which includes its page cache. */
    CONTAINER_USED,
    CONTAINER_LIMIT
}
