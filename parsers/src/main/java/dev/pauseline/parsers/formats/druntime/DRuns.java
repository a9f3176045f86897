package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.parsers.spi.Runs;

/** Starts the run of a D program. */
final class DRuns {
    private DRuns() {}

    static TimelineBuilder start(Runs runs) {
        TimelineBuilder timeline = runs.start();
        timeline.jvm().collector(Collector.D);
        timeline.coverage().runtime(RuntimeFamily.D);
        timeline.coverage().pauses(Coverage.Pauses.TOTALS);
        return timeline;
    }
}
