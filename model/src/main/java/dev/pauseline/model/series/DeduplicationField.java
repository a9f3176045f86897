package dev.pauseline.model.series;

/** One concurrent pass of string deduplication. */
public enum DeduplicationField {
    NEW_BYTES,
    SAVED_BYTES,
    SECONDS
}
