package dev.pauseline.parsers.formats.jfr;

import java.util.Comparator;

/** An event with a stack, until its chunk ends. */
final class CodeEvent {
    static final Comparator<CodeEvent> BY_TIME = Comparator.comparingLong(event -> event.nanos);

    final long nanos;
    final RecordedOrigin origin;

    /** A float, because a chunk can hold a million of these. */
    float bytes;

    CodeEvent(long nanos, double bytes, RecordedOrigin origin) {
        this.nanos = nanos;
        this.bytes = (float) bytes;
        this.origin = origin;
    }
}
