package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.RunStatistics;
import org.jspecify.annotations.Nullable;

/** The measurements of one range of a run. */
public final class Evidence {
    public final RunStatistics statistics;
    public final Timeline timeline;
    public final Setup setup;
    public final ExaminedTime time;
    public final Census census;
    public final FullCollections fullCollections;
    public final PauseCost cost;
    public final HeapShape shape;
    private @Nullable LiveTrend liveTrend;

    public Evidence(RunStatistics statistics) {
        this.statistics = statistics;
        timeline = statistics.timeline();
        setup = new Setup(timeline);
        time = new ExaminedTime(statistics);
        census = new Census(statistics, setup);
        fullCollections = new FullCollections(timeline, census.rows(EventKind.FULL));
        cost = new PauseCost(statistics, setup, time);
        shape = new HeapShape(statistics, setup, time);
    }

    public LiveTrend liveTrend() {
        if (liveTrend == null) {
            liveTrend = new LiveTrend(this);
        }
        return liveTrend;
    }
}
