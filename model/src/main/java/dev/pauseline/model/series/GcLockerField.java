package dev.pauseline.model.series;

/** An allocation that gave up: "Retried waiting for GCLocker too often". Its label is the thread. */
public enum GcLockerField {
    WORDS_REQUESTED
}
