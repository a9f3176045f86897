package dev.pauseline.model.source;

/** What a {@link Diagnostics.Problem} says of the input. Code decides by this, never by the message. */
public enum ProblemKind {
    /** The input begins inside an event, as a rotated log does. */
    BEGINS_MIDWAY,
    /** The input ends inside an event or a chunk, or without its closing line. */
    CUT_SHORT,
    /** A file, or the rest of one, could not be read or placed. */
    UNREADABLE,
    /** Collections or lines that should lie between others are not there. */
    MISSING,
    /** Some lines, events or chunks are broken, and are left out. */
    DAMAGED,
    /** A line is of no known form. */
    NOT_UNDERSTOOD,
    /** Something is there twice, and counts once. */
    REPEATED,
    /** Times go backwards, or parts are joined in the wrong order. */
    OUT_OF_ORDER,
    /** The input is whole, but its runtime or its settings leave something out. */
    NOT_LOGGED,
    /** Times are coarse, or had to be worked out. */
    INEXACT,
    /** The input holds more than this timeline keeps of it. */
    NOT_KEPT
}
