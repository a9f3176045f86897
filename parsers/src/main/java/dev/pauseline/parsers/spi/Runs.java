package dev.pauseline.parsers.spi;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.heapgraph.holders.HeapDump;

/** Where a reader puts what it reads. The reader decides when the JVM has restarted. */
public interface Runs {
    /** Begins the timeline of another run. A reader calls it for its first run too. */
    TimelineBuilder start();

    /** Takes a run that was stored whole, and so keeps its name and its identity. Only a document can hold one. */
    default void add(Timeline stored) {
        throw new UnsupportedOperationException();
    }

    /** Takes the stored analysis of a heap dump. */
    default void add(HeapDump stored) {
        throw new UnsupportedOperationException();
    }

    /** Says that the lines are those of an earlier run again, as when two JVMs write to one stream. */
    default void resume(TimelineBuilder run) {}
}
