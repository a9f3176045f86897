package dev.pauseline.model.dumps;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.heapgraph.holders.HeapDump;
import dev.pauseline.model.source.Moment;
import java.util.List;

/** A heap dump at its time on the axis of a run. */
public record DumpMark(double time, HeapDump dump) implements Moment {

    /** Oldest first. */
    public static List<DumpMark> allOf(Timeline run) {
        return run.moments().stream()
                .filter(DumpMark.class::isInstance)
                .map(DumpMark.class::cast)
                .toList();
    }
}
