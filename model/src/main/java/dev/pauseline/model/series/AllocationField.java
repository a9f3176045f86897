package dev.pauseline.model.series;

/** What the application allocated in a stretch of time, where the source counts that. Timed at the stretch's end. */
public enum AllocationField {
    BYTES,
    SECONDS
}
