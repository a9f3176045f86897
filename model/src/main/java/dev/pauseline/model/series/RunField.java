package dev.pauseline.model.series;

/** One JVM run within a timeline that joins several, timed at its start and labelled with how it ended, if that is known. */
public enum RunField {
    SECONDS,
    /** From its last line to the start of the next. */
    DOWNTIME_SECONDS,
    /** 1 if it ended in any way but an exit. */
    DIED
}
