package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.Comparator;

/** When something happened, in nanoseconds on the JVM's counter. */
record Span(long start, long end) {
    /** By start, and what encloses before what it encloses. */
    static final Comparator<Span> OUTER_FIRST =
            (a, b) -> a.start != b.start ? Long.compare(a.start, b.start) : Long.compare(b.end, a.end);

    /** Converting ticks to nanoseconds can move the two ends of a span apart by a few. */
    private static final long ROUNDING_NANOS = 4;

    static Span of(Struct event) {
        long start = event.startNanos();
        return new Span(start, Math.max(start, event.endNanos()));
    }

    double seconds() {
        return (end - start) / 1e9;
    }

    boolean contains(Span other) {
        return other.start >= start - ROUNDING_NANOS && other.start < end && other.end <= end + ROUNDING_NANOS;
    }

    Span union(Span other) {
        return new Span(Math.min(start, other.start), Math.max(end, other.end));
    }
}
