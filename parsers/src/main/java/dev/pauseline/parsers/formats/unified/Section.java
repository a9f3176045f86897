package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.spi.Line;

/** Reads one family of messages. */
interface Section {
    /** Whether any of its messages can begin with this character. It is offered no others. */
    boolean canStartWith(char initial);

    /**
     * Takes the message at the cursor, or returns false with the cursor anywhere.
     *
     * @param time the line's place on the run's time axis; NaN if it has none
     */
    boolean read(Line line, Prefix prefix, double time);
}
