package dev.pauseline.model.source;

import java.util.List;
import java.util.stream.Stream;

/**
 * How reading went. Every line is counted as one of four kinds.
 *
 * @param warnings damage and gaps that can affect the figures; the first thousand, and the first of each kind
 * @param unknownLines the first thousand of the lines not understood, each with its text as the message
 */
public record Diagnostics(
        long understood,
        long passedOver,
        long application,
        long notUnderstood,
        List<Problem> warnings,
        List<Problem> unknownLines) {
    private static final int FEWEST_GARBLED_LINES = 5;
    private static final double GARBLED_SHARE = 0.1;

    /** A problem at a line as {@link SourceText} numbers them, or at {@link #NO_LINE}. */
    public record Problem(long line, ProblemKind kind, String message) {
        public static final long NO_LINE = 0;

        /** A problem of the input as a whole. */
        public Problem(ProblemKind kind, String message) {
            this(NO_LINE, kind, message);
        }
    }

    /** Whether so many of the runtime's lines were not understood that pauses are likely to be among them. */
    public boolean isGarbled() {
        return notUnderstood >= FEWEST_GARBLED_LINES && notUnderstood > GARBLED_SHARE * (lines() - application);
    }

    /** Whether part of the run is known to be lost. A log that simply ends between two collections is not. */
    public boolean isIncomplete() {
        return isGarbled()
                || warnings.stream().anyMatch(warning -> warning.kind().makesIncomplete());
    }

    public Diagnostics with(Problem warning) {
        List<Problem> all = Stream.concat(Stream.of(warning), warnings.stream()).toList();
        return new Diagnostics(understood, passedOver, application, notUnderstood, all, unknownLines);
    }

    public long lines() {
        return understood + passedOver + application + notUnderstood;
    }
}
