package dev.pauseline.model.stats;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The statistics of one range of a run, each computed when asked for. The costly ones are kept. */
public final class RunStatistics {
    private final Timeline timeline;
    private final TimeRange range;
    private @Nullable KeyFigures figures;
    private @Nullable EventsByType pausesByType;
    private @Nullable EventsByType concurrentByType;
    private @Nullable PhaseTable phases;
    private @Nullable PausedTime pausedTime;
    private @Nullable Remsets remsets;
    private Safepoints.@Nullable Table safepointTable;

    public RunStatistics(Timeline timeline, TimeRange range) {
        this.timeline = timeline;
        this.range = range;
    }

    public Timeline timeline() {
        return timeline;
    }

    /** The range, cut to the run's span. */
    public TimeRange range() {
        return range.clippedTo(timeline.span());
    }

    /**
     * The range for picking samples. It is open where it meets an end of the run, since a sample timed by
     * subtraction, such as a safepoint's start, can lie just before the first time stamp.
     */
    public TimeRange sampledRange() {
        TimeRange span = timeline.span();
        return new TimeRange(
                range.from() <= span.from() && range.to() >= span.from() ? Double.NEGATIVE_INFINITY : range.from(),
                range.to() >= span.to() && range.from() <= span.to() ? Double.POSITIVE_INFINITY : range.to());
    }

    public synchronized KeyFigures figures() {
        if (figures == null) {
            figures = KeyFigures.of(timeline, range);
        }
        return figures;
    }

    public synchronized EventsByType pausesByType() {
        if (pausesByType == null) {
            pausesByType = new EventsByType(timeline.pauses(), sampledRange());
        }
        return pausesByType;
    }

    public synchronized EventsByType concurrentByType() {
        if (concurrentByType == null) {
            concurrentByType = new EventsByType(timeline.concurrent(), sampledRange());
        }
        return concurrentByType;
    }

    public EventTable pauseTable() {
        return new EventTable(timeline.pauses(), pausesByType());
    }

    public EventTable concurrentTable() {
        return new EventTable(timeline.concurrent(), concurrentByType());
    }

    public List<PauseHistogram.Bucket> histogram() {
        return PauseHistogram.of(timeline, sampledRange());
    }

    /** Of the pauses. */
    public synchronized PhaseTable phases() {
        if (phases == null) {
            phases = PhaseTable.of(timeline.pauses(), sampledRange());
        }
        return phases;
    }

    public synchronized PausedTime pausedTime() {
        if (pausedTime == null) {
            pausedTime = new PausedTime(timeline, range);
        }
        return pausedTime;
    }

    public synchronized Remsets remsets() {
        if (remsets == null) {
            remsets = new Remsets(timeline, sampledRange());
        }
        return remsets;
    }

    /** Of the whole run, as the forecast depends on all that went before. */
    public PromotionForecast promotion() {
        return PromotionForecast.of(timeline);
    }

    /** Of the whole run. */
    public Safepoints safepoints() {
        return Safepoints.of(timeline);
    }

    public synchronized Safepoints.Table safepointTable() {
        if (safepointTable == null) {
            safepointTable = safepoints().table(sampledRange());
        }
        return safepointTable;
    }

    /** The share of the range in which a thread was stalled or paced. */
    public OptionalDouble stalledPercent() {
        return new Stalls(timeline).percent(range());
    }

    /** One column of a series within the range. */
    public <F extends Enum<F>> Tally tally(F field) {
        return Tally.of(timeline.samples(field.getDeclaringClass()), field, sampledRange());
    }
}
