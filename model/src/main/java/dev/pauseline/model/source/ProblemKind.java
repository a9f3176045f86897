package dev.pauseline.model.source;

/** What a {@link Diagnostics.Problem} says of the input. Code decides by this, never by the message. */
public enum ProblemKind {
    /** The input begins inside an event, as a rotated log does. */
    BEGINS_MIDWAY,
    /** The input ends inside an event or a chunk, or without its closing line. */
    CUT_SHORT,
    /** A file of this run, or the rest of one, could not be read or placed. */
    UNREADABLE,
    /** A file or a JVM beside this run gave nothing. The run itself may be whole, but the input is not. */
    OTHER_LEFT_OUT,
    /** Collections that should lie between others are not there. In a run with times, that stretch is a gap. */
    MISSING,
    /** A silence that could be a missing part, or an idle JVM. */
    PERHAPS_MISSING,
    /** Some lines, events or chunks are broken or dropped, and are left out. */
    DAMAGED,
    /** A line is of no known form. */
    NOT_UNDERSTOOD,
    /** Something is there twice, and counts once. */
    REPEATED,
    /** The file was not as its runtime wrote it, and was read from a mended copy. */
    MENDED,
    /** Times go backwards, or parts are joined in the wrong order. */
    OUT_OF_ORDER,
    /** The input is whole, but its runtime or its settings leave out pauses that did happen. */
    PAUSES_NOT_LOGGED,
    /** The input is whole, but its runtime or its settings leave out something else. */
    NOT_LOGGED,
    /** Times are coarse, or had to be worked out. */
    INEXACT,
    /** The input holds more than this timeline keeps of it. */
    NOT_KEPT;

    /** Whether the run is known to lack something that could be its worst pause. */
    public boolean makesIncomplete() {
        return switch (this) {
            case CUT_SHORT, UNREADABLE, MISSING, DAMAGED, PAUSES_NOT_LOGGED -> true;
            case BEGINS_MIDWAY,
                    OTHER_LEFT_OUT,
                    PERHAPS_MISSING,
                    NOT_UNDERSTOOD,
                    REPEATED,
                    MENDED,
                    OUT_OF_ORDER,
                    NOT_LOGGED,
                    INEXACT,
                    NOT_KEPT -> false;
        };
    }
}
