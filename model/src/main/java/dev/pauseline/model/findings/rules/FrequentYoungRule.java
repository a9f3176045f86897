package dev.pauseline.model.findings.rules;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.findings.CodeAdvice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.OptionalDouble;

/** Young collections come in quick succession, or from a young generation that is small for its heap. */
final class FrequentYoungRule {
    static final Rule RULE = new Rule(
            "frequent-young-collections",
            "Frequent young collections",
            "rates",
            Rule.Scope.JVM_COLLECTIONS,
            FrequentYoungRule::check);

    private static final double SHORTEST_INTERVAL_SECONDS = 1;
    private static final double SMALLEST_YOUNG_PERCENT = 10;
    private static final int FEWEST = 10;

    /** Stamps are whole milliseconds, so a smaller median is mostly their rounding. */
    private static final double FINEST_MEDIAN_SECONDS = 0.002;

    /** Frequent collections that cost less of the time than this are no problem. */
    private static final double LEAST_COST_PERCENT = 5;

    /** Their cost falls more slowly than their number, so the remedy aims well below that. */
    private static final double AIMED_COST_PERCENT = 1;

    private FrequentYoungRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.hasYoungPauses()) {
            return Verdict.Clear.NOT_APPLICABLE;
        } else if (!evidence.isTimed()) {
            return new Verdict.Lacking("time stamps");
        }
        Events pauses = evidence.pauses;
        int[] rows = evidence.rows(EventKind.YOUNG, EventKind.MIXED);
        double[] intervals = new double[rows.length];
        int count = 0;
        double seconds = 0;
        for (int i = 1; i < rows.length; i++) {
            if (!evidence.isWarmingUp(pauses.start(rows[i]))
                    && !evidence.timeline.coverage().hasGap(pauses.start(rows[i - 1]), pauses.start(rows[i]))) {
                intervals[count++] = pauses.start(rows[i]) - pauses.start(rows[i - 1]);
                seconds += pauses.duration(rows[i]);
            }
        }
        double costPercent = evidence.percentOfTime(seconds, evidence.settled);
        if (count < FEWEST || !(costPercent >= LEAST_COST_PERCENT)) {
            return Verdict.Clear.PASSED;
        }
        double median = new Percentiles(Arrays.copyOf(intervals, count)).at(50).orElseThrow();
        boolean belowResolution = median < FINEST_MEDIAN_SECONDS;
        double interval = Math.max(median, FINEST_MEDIAN_SECONDS);
        double youngPercent = interval < SHORTEST_INTERVAL_SECONDS ? Double.NaN : youngPercent(evidence, rows);
        if (interval >= SHORTEST_INTERVAL_SECONDS && !(youngPercent < SMALLEST_YOUNG_PERCENT)) {
            return Verdict.Clear.PASSED;
        }
        OptionalDouble rate = evidence.statistics.figures().allocationBytesPerSecond();
        return new Finding(
                        RULE,
                        costPercent >= Evidence.HARMFUL_PAUSED_PERCENT || evidence.leadWorstWindow(rows)
                                ? Severity.WARNING
                                : Severity.NOTE,
                        "A young collection usually comes every " + Units.duration(interval)
                                + (belowResolution ? " or sooner" : "") + ", and together they take "
                                + Units.percent(costPercent) + " of the time."
                                + (rate.isPresent()
                                        ? " The application allocates " + Units.bytesPerSecond(rate.getAsDouble()) + "."
                                        : ""),
                        interval < SHORTEST_INTERVAL_SECONDS
                                ? new Measurement(
                                        belowResolution ? "Median interval, at most" : "Median interval",
                                        interval,
                                        SHORTEST_INTERVAL_SECONDS,
                                        Quantity.SECONDS)
                                : new Measurement(
                                        "Young share of the heap",
                                        youngPercent,
                                        SMALLEST_YOUNG_PERCENT,
                                        Quantity.PERCENT),
                        Episode.ofPauses(evidence.settled, count, rows),
                        evidence.advice()
                                .largerYoungGeneration(
                                        "A larger young generation fills less often",
                                        costPercent / AIMED_COST_PERCENT,
                                        evidence.youngBytes(),
                                        evidence.heapBytes())
                                .say(CodeAdvice.ALLOCATE_LESS))
                .withGist(
                        interval < SHORTEST_INTERVAL_SECONDS
                                ? "young collections came every " + Units.duration(interval)
                                        + (belowResolution ? " or sooner" : "")
                                : "the young generation was only " + Wording.share(youngPercent) + " of the heap");
    }

    private static double youngPercent(Evidence evidence, int[] rows) {
        Tally percents = new Tally();
        for (int row : rows) {
            int reading = evidence.pauses.heapRow(row, evidence.heap);
            if (reading >= 0) {
                percents.add(100 * evidence.heap.capacity(Space.YOUNG, reading) / evidence.heap.capacity(reading));
            }
        }
        return percents.mean();
    }
}
