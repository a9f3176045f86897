package dev.pauseline.model.series;

/** One safepoint, GC or not, timed at its start. Its label is the VM operation, or empty if the source omits it. */
public enum SafepointField {
    /** The whole stop, with the time to reach it. */
    SECONDS,
    SECONDS_TO_REACH
}
