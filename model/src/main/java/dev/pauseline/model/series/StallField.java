package dev.pauseline.model.series;

/**
 * One application thread waiting for a concurrent collector, timed at the wait's end. Its label is the thread. A row
 * has one of the first three fields.
 */
public enum StallField {
    /** ZGC had no memory for a new object. */
    SECONDS,
    /** ZGC had no memory to move an object to, and the thread needed that object. */
    RELOCATION_SECONDS,
    /** All the delays that Shenandoah gave one thread since its previous report. It reports after each cycle. */
    PACED_SECONDS,
    /** The time since that report. */
    PACING_PERIOD_SECONDS
}
