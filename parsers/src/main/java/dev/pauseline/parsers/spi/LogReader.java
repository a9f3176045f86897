package dev.pauseline.parsers.spi;

/** Reads the lines of one log format into {@link Runs}, and counts each in the run's diagnostics. */
public interface LogReader {
    /** Takes one line, free of any wrapper and its line end. The line is valid only during the call. */
    void read(Line line);

    /** Nothing more is coming for now: adds the events that are whole but were held for lines that may follow. */
    void settle();

    /** The input has ended, or has a gap after which more lines come: settles, and warns of any event that is cut off. */
    void finish();
}
