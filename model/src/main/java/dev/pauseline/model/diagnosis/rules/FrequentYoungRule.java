package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Young collections come in quick succession, or from a young generation that is small for its heap. */
final class FrequentYoungRule extends Rule {
    /** A request that takes longer than the interval keeps its objects through a collection. */
    private static final double SHORTEST_INTERVAL_SECONDS = 1;

    /** The JVM's own choice is a third of the heap, and G1's at least a twentieth. */
    private static final double SMALLEST_YOUNG_PERCENT = 10;

    /** Fewer intervals have no median worth the name. */
    private static final int FEWEST = 10;

    /** Stamps are whole milliseconds, so a smaller median is mostly their rounding. */
    private static final double FINEST_MEDIAN_SECONDS = 0.002;

    /** Frequent collections that cost less of the time than this are no problem. */
    private static final double LEAST_COST_PERCENT = 5;

    /** Their cost falls more slowly than their number, so the remedy aims well below that. */
    private static final double AIMED_COST_PERCENT = 1;

    FrequentYoungRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.hasYoungPauses();
    }

    @Override
    List<Need> needsToLook() {
        return List.of(Need.TIME_STAMPS);
    }

    @Override
    @Nullable
    Symptom find() {
        int[] rows = census.rows(EventKind.YOUNG, EventKind.MIXED);
        double[] intervals = new double[rows.length];
        int count = 0;
        double seconds = 0;
        for (int i = 1; i < rows.length; i++) {
            double last = pauses.start(rows[i - 1]);
            double start = pauses.start(rows[i]);
            if (!time.isWarmingUp(start) && !timeline.coverage().hasGap(last, start)) {
                intervals[count++] = start - last;
                seconds += pauses.duration(rows[i]);
            }
        }
        double costPercent = time.percentOf(time.settled, seconds);
        if (count < FEWEST || !(costPercent >= LEAST_COST_PERCENT)) {
            return null;
        }
        double median = new Percentiles(Arrays.copyOf(intervals, count)).at(50).orElseThrow();
        return symptom(rows, count, median, costPercent);
    }

    private @Nullable Symptom symptom(int[] rows, int count, double median, double costPercent) {
        boolean belowResolution = median < FINEST_MEDIAN_SECONDS;
        double interval = Math.max(median, FINEST_MEDIAN_SECONDS);
        String every = "every " + Units.duration(interval) + (belowResolution ? " or sooner" : "");
        Measurement measurement = new Measurement(
                belowResolution ? "Median interval, at most" : "Median interval",
                interval,
                SHORTEST_INTERVAL_SECONDS,
                Quantity.SECONDS);
        String gist = "young collections came " + every;
        if (interval >= SHORTEST_INTERVAL_SECONDS) {
            double youngPercent = youngPercent(rows);
            if (!(youngPercent < SMALLEST_YOUNG_PERCENT)) {
                return null;
            }
            measurement =
                    new Measurement("Young share of the heap", youngPercent, SMALLEST_YOUNG_PERCENT, Quantity.PERCENT);
            gist = "the young generation was only " + Wording.share(youngPercent) + " of the heap";
        }
        OptionalDouble rate = statistics.figures().allocationBytesPerSecond();
        String text = "A young collection usually comes " + every + ", and together they take "
                + Units.percent(costPercent) + " of the time."
                + (rate.isPresent()
                        ? " The application allocates " + Units.bytesPerSecond(rate.getAsDouble()) + "."
                        : "");
        Severity severity =
                warningIf(costPercent >= PauseCost.HARMFUL_PAUSED_PERCENT || cost.dominateWorstMinute(rows));
        return new Symptom(severity, text, measurement, Episode.ofPauses(time.settled, count, rows))
                .withGist(gist)
                .withOutlook(smallStart())
                .advising(advice -> advice.largerYoungGeneration(
                                "A larger young generation fills less often", costPercent / AIMED_COST_PERCENT)
                        .allocateLess());
    }

    private double youngPercent(int[] rows) {
        Tally percents = new Tally();
        for (int row : rows) {
            int reading = pauses.heapRow(row, heap);
            if (reading >= 0) {
                percents.add(100 * heap.capacity(Space.YOUNG, reading) / heap.capacity(reading));
            }
        }
        return percents.mean();
    }
}
