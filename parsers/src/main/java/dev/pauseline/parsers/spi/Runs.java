package dev.pauseline.parsers.spi;

import dev.pauseline.model.build.TimelineBuilder;

/** Where a reader puts what it reads. The reader decides when the JVM has restarted. */
public interface Runs {
    /** Begins the timeline of another run. A reader calls it for its first run too. */
    TimelineBuilder start();

    /** Says that the lines are those of an earlier run again, as when two JVMs write to one stream. */
    default void resume(TimelineBuilder run) {}
}
