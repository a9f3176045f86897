package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.stats.RunStatistics;
import org.jspecify.annotations.Nullable;

/** The measurements of one range of a run. */
public final class Evidence {
    private static final int LAST_JDK_THAT_PACES = 25;

    public final RunStatistics statistics;
    public final Timeline timeline;
    public final Setup setup;
    public final ExaminedTime time;
    public final Census census;
    public final FullCollections fullCollections;
    public final PauseCost cost;
    public final HeapShape shape;
    private @Nullable LiveTrend liveTrend;
    private @Nullable Footprint footprint;
    private @Nullable RemsetCost remsetCost;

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

    public Footprint footprint() {
        if (footprint == null) {
            footprint = Footprint.of(this);
        }
        return footprint;
    }

    /** The most that the heap is seen to have held by then, all of which was resident. Zero if nothing tells. */
    double fullestHeapUntil(double time) {
        return Math.max(
                highest(timeline.heap().readings(), HeapField.USED_BEFORE, time),
                highest(timeline.samples(OccupancyField.class), OccupancyField.USED, time));
    }

    private static <F extends Enum<F>> double highest(Samples<F> samples, F field, double until) {
        int row = samples.highest(field, samples.within(new TimeRange(Double.NEGATIVE_INFINITY, until)));
        return row < 0 ? 0 : samples.get(field, row);
    }

    public RemsetCost remsetCost() {
        if (remsetCost == null) {
            remsetCost = new RemsetCost(statistics);
        }
        return remsetCost;
    }

    public LiveTrend liveTrend() {
        if (liveTrend == null) {
            liveTrend = new LiveTrend(this);
        }
        return liveTrend;
    }

    /** Whether Shenandoah's pacer may have slowed threads down without the source showing it. */
    public boolean hidesPacing() {
        return setup.uses(Collector.SHENANDOAH)
                && timeline.jvm().jdk().orElse(JdkRange.ANY).oldest() <= LAST_JDK_THAT_PACES
                && timeline.coverage().has(Coverage.Caveat.STALLS_OMITTED);
    }
}
