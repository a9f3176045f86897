package dev.pauseline.model;

import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.stats.Allocation;
import dev.pauseline.model.stats.Percentiles;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * The headline figures of a run within a range. A pause counts, whole, if it touches the range; throughput counts
 * only the part inside. What the source cannot answer is absent.
 */
public final class KeyFigures {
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
        double total = 0;
        double within = 0;
        int longest = -1;
        int full = 0;
        for (int i = 0; i < durations.length; i++) {
            double start = pauses.start(rows.from() + i);
            total += durations[i];
            within += range.overlap(start, start + durations[i]);
            longest = longest < 0 || durations[i] > durations[longest] ? i : longest;
            full += pauses.kind(rows.from() + i) == EventKind.FULL ? 1 : 0;
        }
        this.range = range;
        this.fullCount = full;
        this.longestPauseId = longest < 0 ? OptionalLong.empty() : OptionalLong.of(pauses.id(rows.from() + longest));
        this.allocationRate = Allocation.rate(timeline, range);
        this.allocationIsLowerBound = Allocation.isLowerBound(timeline);

        Format format = timeline.source().format();
        this.totalsOnly = format == Format.D_PROFILE || format == Format.D_SAMPLES;
        if (totalsOnly) {
            Samples<RuntimeTotalsField> totals = timeline.samples(RuntimeTotalsField.class);
            double longestEver = growth(totals, RuntimeTotalsField.LONGEST_PAUSE_SECONDS, range);
            this.pauseCount = (long) growth(totals, RuntimeTotalsField.COLLECTIONS, range);
            this.totalSeconds = growth(totals, RuntimeTotalsField.PAUSE_SECONDS, range);
            // A running maximum tells the longest pause only of a range that starts with the run.
            this.maxSeconds = present(range.from() <= timeline.span().from() ? longestEver : Double.NaN);
            this.throughputPercent = OptionalDouble.empty();
        } else {
            // Through JMX, ZGC before JDK 17 reports its cycles but none of their pauses.
            // So does ZGC's log on any JDK, if it has only the tag "gc".
            boolean collected = !timeline.concurrent().isEmpty() || !timeline.heap().readings().isEmpty();
            boolean unreported =
                    (format == Format.LIVE || timeline.jvm().uses(Collector.Z)) && pauses.types().isEmpty() && collected;
            this.pauseCount = durations.length;
            this.totalSeconds = unreported ? Double.NaN : total;
            this.maxSeconds = present(longest < 0 ? Double.NaN : durations[longest]);
            this.throughputPercent = timeline.axis().isTimed() && range.length() > 0 && !unreported
                    ? OptionalDouble.of(Math.max(0, 100 * (1 - within / range.length())))
                    : OptionalDouble.empty();
        }
        this.percentiles = new Percentiles(durations);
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

    public long pauseCount() {
        return pauseCount;
    }

    public long fullCount() {
        return fullCount;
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
