package dev.pauseline.parsers.pieces;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;

/** The reader that has read all the lines so far, and the run that it is on. */
public interface Front extends Runs {
    LogReader reader();

    /** Only once it has started one. */
    TimelineBuilder run();

    int runsStarted();

    /** Another reader has read on from here, and its builder has taken over the run. */
    void replace(LogReader reader, TimelineBuilder run);

    /** Takes a line that has been read, with its wrapper's stamp, which may be empty. */
    void noteStamp(Line line, String stamp);
}
