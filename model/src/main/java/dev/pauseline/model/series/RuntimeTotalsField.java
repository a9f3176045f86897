package dev.pauseline.model.series;

/** Totals since the program started, from a runtime that reports no single pauses (D). */
public enum RuntimeTotalsField {
    COLLECTIONS,
    PAUSE_SECONDS,
    LONGEST_PAUSE_SECONDS,
    COLLECTION_SECONDS,
    LONGEST_COLLECTION_SECONDS,
    PREPARE_SECONDS,
    MARK_SECONDS,
    SWEEP_SECONDS,
    PEAK_POOL_BYTES,
    ALLOCATED_BYTES
}
