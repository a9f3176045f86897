package dev.pauseline.model;

import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.store.Rows;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * The headline figures of a run within a range. A pause counts, whole, if it touches the range; throughput counts
 * only the part inside, and leaves out the gaps. What the source cannot answer is absent.
 */
public final class KeyFigures {

    /** Stamps are rounded to the millisecond. */
    private static final double ROUNDING_SECONDS = 0.002;

    private final TimeRange range;
    private final long pauseCount;
    private final long fullCount;
    private final double totalSeconds;
    private final OptionalDouble maxSeconds;
    private final OptionalLong longestPauseId;
    private final OptionalDouble throughputPercent;
    private final OptionalDouble allocationRate;
    private final boolean allocationIsLowerBound;
    private final boolean totalsOnly;
    private final Percentiles percentiles;

    public static KeyFigures of(Timeline timeline) {
        return new KeyFigures(timeline, timeline.span(), timeline.pauses().all());
    }

    /** The range is cut to the run's span: nothing is known of the time outside it. */
    public static KeyFigures of(Timeline timeline, TimeRange range) {
        TimeRange span = timeline.span();
        return range.from() <= span.from() && range.to() >= span.to()
                ? of(timeline)
                : new KeyFigures(
                        timeline, range.clippedTo(span), timeline.pauses().overlapping(range));
    }

    private KeyFigures(Timeline timeline, TimeRange range, Rows rows) {
        Events pauses = timeline.pauses();
        double[] durations = pauses.durations(rows);
        Sums sums = new Sums();
        for (int i = 0; i < durations.length; i++) {
            sums.add(pauses, rows.from() + i, range, timeline.coverage());
        }
        double total = sums.total;
        double within = sums.within;
        int longest = pauses.longest(rows);
        this.range = range;
        this.fullCount = sums.full;
        this.longestPauseId = longest < 0 ? OptionalLong.empty() : OptionalLong.of(pauses.id(longest));
        this.allocationRate = Allocation.rate(timeline, range);
        this.allocationIsLowerBound = Allocation.isLowerBound(timeline, range);

        this.totalsOnly = timeline.coverage().pauses() == Coverage.Pauses.TOTALS;
        if (totalsOnly) {
            Samples<RuntimeTotalsField> totals = timeline.samples(RuntimeTotalsField.class);
            double longestEver = growth(totals, RuntimeTotalsField.LONGEST_PAUSE_SECONDS, range);
            double collections = growth(totals, RuntimeTotalsField.COLLECTIONS, range);
            this.pauseCount = (long) collections;
            // Without their number the pauses are unknown, or that number would read as zero.
            this.totalSeconds =
                    Double.isNaN(collections) ? Double.NaN : growth(totals, RuntimeTotalsField.PAUSE_SECONDS, range);
            // A running maximum tells the longest pause only of a range that starts with the run.
            this.maxSeconds = present(range.from() <= timeline.span().from() ? longestEver : Double.NaN);
            this.throughputPercent = OptionalDouble.empty();
        } else {
            boolean unreported = !timeline.coverage().hasEachPause();
            this.pauseCount = durations.length;
            this.totalSeconds = unreported ? Double.NaN : total;
            this.maxSeconds = present(longest < 0 ? Double.NaN : pauses.duration(longest));
            double seen = timeline.coverage().seenSeconds(range);
            boolean onlyPausesSeen = seen < range.length() && seen - within < ROUNDING_SECONDS;
            this.throughputPercent = timeline.axis().isTimed() && seen > 0 && !unreported && !onlyPausesSeen
                    ? OptionalDouble.of(Math.max(0, 100 * (1 - within / seen)))
                    : OptionalDouble.empty();
        }
        this.percentiles = new Percentiles(durations);
    }

    private static final class Sums {
        double total;
        double within;
        int full;

        void add(Events pauses, int row, TimeRange range, Coverage coverage) {
            double start = pauses.start(row);
            double duration = pauses.duration(row);
            total += duration;
            within += coverage.hasGap(start, start + duration)
                    ? coverage.seenSeconds(new TimeRange(start, start + duration).clippedTo(range))
                    : range.overlap(start, start + duration);
            full += pauses.kind(row) == EventKind.FULL ? 1 : 0;
        }
    }

    private static double growth(Samples<RuntimeTotalsField> totals, RuntimeTotalsField field, TimeRange range) {
        Rows rows = totals.within(range);
        if (rows.isEmpty()) {
            return Double.NaN;
        }
        return totals.get(field, rows.to() - 1) - (rows.from() == 0 ? 0 : totals.get(field, rows.from() - 1));
    }

    private static OptionalDouble present(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    public TimeRange range() {
        return range;
    }

    /** False for a source that says nothing of pauses, such as D samples of pool sizes alone. */
    public boolean knowsPauses() {
        return !Double.isNaN(totalSeconds);
    }

    /** Whether the runtime gave only totals, so that kinds, percentiles and throughput are unknown. */
    public boolean totalsOnly() {
        return totalsOnly;
    }

    /** Whether {@link #fullCount} is a count, rather than zero for want of data. */
    public boolean knowsKinds() {
        return knowsPauses() && !totalsOnly;
    }

    public long pauseCount() {
        return pauseCount;
    }

    /** Zero also where it is unknown; {@link #knownFullCount} tells the two apart. */
    public long fullCount() {
        return fullCount;
    }

    public OptionalLong knownFullCount() {
        return knowsKinds() ? OptionalLong.of(fullCount) : OptionalLong.empty();
    }

    public double totalPauseSeconds() {
        return totalSeconds;
    }

    public OptionalDouble maxPauseSeconds() {
        return maxSeconds;
    }

    public OptionalLong longestPauseId() {
        return longestPauseId;
    }

    /** The ceil(percent / 100 x n)-th shortest pause. */
    public synchronized OptionalDouble percentileSeconds(double percent) {
        return percentiles.at(percent);
    }

    public OptionalDouble throughputPercent() {
        return throughputPercent;
    }

    public OptionalDouble allocationBytesPerSecond() {
        return allocationRate;
    }

    public boolean allocationIsLowerBound() {
        return allocationIsLowerBound;
    }
}
