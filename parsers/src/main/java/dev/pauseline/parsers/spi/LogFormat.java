package dev.pauseline.parsers.spi;

import dev.pauseline.model.source.Format;
import java.util.Optional;

/** A line-based log format: how to know it, place its lines in time, and read it. */
public interface LogFormat {
    /**
     * Where a line stands in its run, which is how rotated parts are put in order. What it lacks is NaN.
     *
     * @param epochSeconds the clock time
     * @param pid the process id, where the line is decorated with it
     */
    record Position(double uptimeSeconds, double epochSeconds, double gcId, double pid) {
        /** The best measure of the line's place: uptime, else the clock, else the GC id. */
        public double order() {
            if (!Double.isNaN(uptimeSeconds)) {
                return uptimeSeconds;
            }
            return Double.isNaN(epochSeconds) ? gcId : epochSeconds;
        }
    }

    Format format();

    /**
     * Whether the text from the cursor on can only be the start of one of this format's lines. Never true of
     * application output; need not be true of every line of the format. Leaves the cursor where it was.
     */
    boolean recognises(Line line);

    /** As {@link #recognises}, in a log known to be of this format: also true of lines that look like another's. */
    default boolean mayHaveWritten(Line line) {
        return recognises(line);
    }

    /** Empty for a line with neither time nor GC id. Leaves the cursor where it was. */
    Optional<Position> positionOf(Line line);

    /**
     * Whether a line holds something that is measured so finely, as a pause's duration is, that a runtime would hardly
     * write it again at the same time stamp. Leaves the cursor where it was.
     */
    default boolean isWrittenOnce(Line line) {
        return false;
    }

    /** Whether its reader is fit to read a long log in pieces, on several threads. */
    default boolean readsInPieces() {
        return false;
    }

    LogReader newReader(Runs runs);
}
