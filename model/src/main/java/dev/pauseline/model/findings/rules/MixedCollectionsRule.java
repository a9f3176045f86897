package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Heap;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;

/** G1's mixed pauses are much longer than its young ones, or longer for next to nothing. */
final class MixedCollectionsRule {
    static final Rule RULE = new Rule(
            "poor-mixed-collections",
            "Mixed collections are long or free little",
            "pauses",
            Rule.Scope.JVM_COLLECTIONS,
            MixedCollectionsRule::check);

    private static final double LONG_FACTOR = 2;
    private static final double COSTLY_FACTOR = 1.5;
    private static final double LEAST_FREED_PERCENT = 1;
    private static final int FEWEST = 3;

    private MixedCollectionsRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.uses(Collector.G1)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        int[] mixed = evidence.rows(EventKind.MIXED);
        if (mixed.length < FEWEST) {
            return Verdict.Clear.PASSED;
        }
        double young = evidence.medianSeconds(evidence.rows(EventKind.YOUNG));
        double limit = Math.max(LONG_FACTOR * young, evidence.goalSeconds());
        Occurrences slow = new Occurrences(evidence);
        for (int row : mixed) {
            // A failed evacuation is slow for a reason of its own.
            if (evidence.pauses.duration(row) > limit
                    && !evidence.pauses.type(row).failedToCopy()) {
                slow.addPause(row, evidence.pauses.duration(row));
            }
        }
        if (slow.count() >= Math.max(FEWEST, mixed.length / 20)) {
            return tooLong(evidence, slow, mixed.length, young, limit);
        }
        return evidence.medianSeconds(mixed) > COSTLY_FACTOR * young ? useless(evidence, mixed) : Verdict.Clear.PASSED;
    }

    private static Finding tooLong(Evidence evidence, Occurrences slow, int mixedCount, double young, double limit) {
        Advice advice = evidence.advice();
        advice.set(
                "Spread the old regions over more pauses",
                Flag.G1_MIXED_GC_COUNT_TARGET,
                2 * advice.current(Flag.G1_MIXED_GC_COUNT_TARGET, 8));
        return new Finding(
                        RULE,
                        evidence.harm(slow),
                        Units.count(slow.count()) + " of " + Units.count(mixedCount, "mixed pause")
                                + " missed the goal and took over twice as long as the usual young pause of "
                                + Units.duration(young) + ".",
                        new Measurement("Longest mixed pause", slow.longestPause(), limit, Quantity.SECONDS),
                        slow.episode(),
                        skipCostlyRegions(advice))
                .withGist("mixed pauses took up to " + Units.duration(slow.longestPause()));
    }

    /** Judges the mixed pauses that follow one marking together, since G1 divides the work among them. */
    private static Verdict useless(Evidence evidence, int[] mixed) {
        Heap heap = evidence.heap;
        double freedPercent = 0;
        int series = 0;
        for (int i = 0; i < mixed.length; i++) {
            int reading = evidence.pauses.heapRow(mixed[i], heap);
            if (reading >= 0) {
                double freed = heap.before(Space.OLD, reading) - heap.after(Space.OLD, reading);
                freedPercent += 100 * Math.max(0, freed) / heap.capacity(reading);
                series += i > 0 && mixed[i - 1] == mixed[i] - 1 ? 0 : 1;
            }
        }
        if (Double.isNaN(freedPercent) || series == 0) {
            return new Verdict.Lacking("the size of the old generation around pauses");
        } else if (series < FEWEST || freedPercent / series >= LEAST_FREED_PERCENT) {
            return Verdict.Clear.PASSED;
        }
        Occurrences all = Occurrences.of(evidence, mixed);
        return new Finding(
                        RULE,
                        evidence.harm(all),
                        Wording.stopped(all, "mixed pause") + ", yet the old generation hardly shrank in them.",
                        new Measurement(
                                "Heap freed after each marking",
                                freedPercent / series,
                                LEAST_FREED_PERCENT,
                                Quantity.PERCENT),
                        all.episode(),
                        skipCostlyRegions(evidence.advice()))
                .withGist("mixed pauses freed next to nothing");
    }

    private static Advice skipCostlyRegions(Advice advice) {
        return advice.set(
                        "Leave more garbage, which spares the costliest regions",
                        Flag.G1_HEAP_WASTE_PERCENT,
                        Math.min(50, advice.current(Flag.G1_HEAP_WASTE_PERCENT, 5) + 10))
                .set(
                        "Collect only regions that are emptier",
                        Flag.G1_MIXED_GC_LIVE_THRESHOLD_PERCENT,
                        Math.max(10, advice.current(Flag.G1_MIXED_GC_LIVE_THRESHOLD_PERCENT, 85) - 20));
    }
}
