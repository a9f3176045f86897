package dev.pauseline.parsers.formats.jfr;

import java.util.Comparator;

/**
 * A recorded stretch of a collection's work.
 *
 * @param worker the GC thread that did it, or {@link #WHOLE_JVM} for a stretch of wall time
 */
record Step(String name, int worker, Span span) {
    static final Comparator<Step> OUTER_FIRST = (a, b) -> Span.OUTER_FIRST.compare(a.span, b.span);

    private static final int WHOLE_JVM = -1;

    static Step wall(String name, Span span) {
        return new Step(name, WHOLE_JVM, span);
    }

    boolean isWall() {
        return worker == WHOLE_JVM;
    }
}
