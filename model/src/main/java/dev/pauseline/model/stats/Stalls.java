package dev.pauseline.model.stats;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.store.Rows;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** How ZGC or Shenandoah held application threads up. No pause time includes this. */
public final class Stalls {
    public enum Kind {
        ALLOCATION("Allocation stall", StallField.SECONDS),
        RELOCATION("Relocation stall", StallField.RELOCATION_SECONDS),
        /** One is all the delays of one thread in one cycle. */
        PACING("Pacing", StallField.PACED_SECONDS);

        private final String label;
        private final StallField field;

        Kind(String label, StallField field) {
            this.label = label;
            this.field = field;
        }

        public String label() {
            return label;
        }

        public StallField field() {
            return field;
        }
    }

    /** The share of time from which stalls do harm. A healthy Shenandoah paces a little, and ZGC has the odd short relocation stall. */
    public static final double HARMFUL_PERCENT = 3;

    private static final Kind[] KINDS = Kind.values();

    /** A window moves by at least this part of its length, which keeps the search linear. */
    private static final int WINDOW_STEPS = 10;

    private final Timeline timeline;
    private final Samples<StallField> samples;
    private final double longestSeconds;

    public Stalls(Timeline timeline) {
        this.timeline = timeline;
        this.samples = timeline.samples(StallField.class);
        double longest = 0;
        for (Kind kind : KINDS) {
            int row = samples.highest(kind.field, samples.all());
            longest = Math.max(longest, row < 0 ? 0 : seconds(row));
        }
        this.longestSeconds = longest;
    }

    /** Of a row of the {@link StallField} series. */
    public Kind kind(int row) {
        for (Kind kind : KINDS) {
            if (!Double.isNaN(samples.get(kind.field, row))) {
                return kind;
            }
        }
        throw new IllegalStateException("A stall without a length in row " + row);
    }

    public double seconds(int row) {
        return samples.get(kind(row).field, row);
    }

    /** Of each wait that ends in the range. */
    public double[] lengths(TimeRange range) {
        Rows rows = samples.within(range);
        return IntStream.range(rows.from(), rows.to())
                .mapToDouble(this::seconds)
                .toArray();
    }

    /** The share of the range in which at least one thread was waiting. Absent if the source cannot tell. */
    public OptionalDouble percent(TimeRange range) {
        boolean known = timeline.jvm().collector().isPresent()
                && !timeline.coverage().has(Coverage.Caveat.STALLS_OMITTED)
                && timeline.axis().isTimed();
        double length = timeline.coverage().seenSeconds(range);
        return known && length > 0
                ? OptionalDouble.of(Math.min(100, 100 * secondsWithin(range) / length))
                : OptionalDouble.empty();
    }

    /**
     * Waits that overlap count once. Shenandoah does not say when in a cycle it paced a thread, so its delays are taken
     * to end with the cycle, and those of the thread that was paced most cover the others.
     */
    public double secondsWithin(TimeRange range) {
        Rows rows = samples.within(new TimeRange(range.from(), range.to() + longestSeconds));
        double total = 0;
        double countedFrom = Double.POSITIVE_INFINITY;
        for (int row = rows.to() - 1; row >= rows.from(); row--) {
            double start = samples.time(row) - seconds(row);
            if (start < countedFrom) {
                total += range.overlap(start, Math.min(samples.time(row), countedFrom));
                countedFrom = start;
            }
        }
        return total;
    }

    /** The highest share of a stretch of this length that ends with a wait, or that of a shorter range. */
    public double worstPercent(TimeRange range, double windowSeconds) {
        if (range.length() <= windowSeconds || !timeline.axis().isTimed()) {
            return percent(range).orElse(0);
        }
        double worst = 0;
        double tried = Double.POSITIVE_INFINITY;
        Rows rows = samples.within(range);
        for (int row = rows.to() - 1; row >= rows.from(); row--) {
            if (samples.time(row) <= tried - windowSeconds / WINDOW_STEPS) {
                tried = samples.time(row);
                double to = Math.max(tried, range.from() + windowSeconds);
                worst = Math.max(worst, 100 * secondsWithin(new TimeRange(to - windowSeconds, to)) / windowSeconds);
            }
        }
        return worst;
    }
}
