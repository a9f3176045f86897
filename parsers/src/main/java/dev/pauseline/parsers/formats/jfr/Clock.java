package dev.pauseline.parsers.formats.jfr;

/** Turns the JVM's counter into the timeline's seconds. */
record Clock(long zeroNanos) {
    double time(long nanos) {
        return (nanos - zeroNanos) / 1e9;
    }
}
