package dev.pauseline.model.series;

/** One thread waiting for a concurrent collector to free memory, timed at the wait's end. Its label is the thread. */
public enum StallField {
    SECONDS
}
