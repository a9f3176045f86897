package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** G1's mixed pauses are much longer than its young ones, or longer for next to nothing. */
final class MixedCollectionsRule extends Rule {
    /** Against the usual young pause. G1 adds old regions only as far as its goal allows, so twice is a misjudgement. */
    private static final double LONG_FACTOR = 2;

    /** A mixed pause that costs less than this beside a young one may free little. */
    private static final double COSTLY_FACTOR = 1.5;

    /** G1 starts mixed pauses only if it expects five times as much from them. */
    private static final double LEAST_FREED_PERCENT = 1;

    /** The odd one is chance. */
    private static final int FEWEST = 3;

    private static final int ONE_IN = 20;

    /** What the series of mixed pauses that follow one marking freed, in percent of the heap; NaN if unknown. */
    private record Yield(int series, double meanPercent) {}

    private final int[] mixed = census.rows(EventKind.MIXED);

    /** The usual young pause. NaN where there are too few mixed ones to hold against it. */
    private final double young =
            mixed.length < FEWEST ? Double.NaN : census.medianSeconds(census.rows(EventKind.YOUNG));

    MixedCollectionsRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.G1);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(new Need(
                "the size of the old generation around pauses",
                any -> !areCostly() || !Double.isNaN(freed().meanPercent())));
    }

    @Override
    @Nullable
    Symptom find() {
        double limit = Math.max(LONG_FACTOR * young, cost.goalSeconds());
        // A failed evacuation is slow for a reason of its own.
        Occurrences slow = occurrences(Arrays.stream(mixed)
                .filter(row -> pauses.duration(row) > limit && !pauses.type(row).failedToCopy())
                .toArray());
        if (slow.count() >= Math.max(FEWEST, mixed.length / ONE_IN)) {
            return tooLong(slow, limit);
        }
        Yield freed = freed();
        return areCostly() && freed.series() >= FEWEST && freed.meanPercent() < LEAST_FREED_PERCENT
                ? useless(freed)
                : null;
    }

    private boolean areCostly() {
        return census.medianSeconds(mixed) > COSTLY_FACTOR * young;
    }

    /** G1 divides the work among the mixed pauses that follow one marking, so they are judged together. */
    private Yield freed() {
        double percent = 0;
        int series = 0;
        for (int i = 0; i < mixed.length; i++) {
            int reading = pauses.heapRow(mixed[i], heap);
            if (reading >= 0) {
                double freed = heap.before(Space.OLD, reading) - heap.after(Space.OLD, reading);
                percent += 100 * Math.max(0, freed) / heap.capacity(reading);
                series += i > 0 && mixed[i - 1] == mixed[i] - 1 ? 0 : 1;
            }
        }
        return new Yield(series, percent / series);
    }

    private Symptom tooLong(Occurrences slow, double limit) {
        String text = Units.count(slow.count()) + " of " + Units.count(mixed.length, "mixed pause")
                + " missed the goal and took over twice as long as the usual young pause of " + Units.duration(young)
                + ".";
        Measurement longest = new Measurement("Longest mixed pause", slow.longestPause(), limit, Quantity.SECONDS);

        return new Symptom(warningIf(cost.hurt(slow)), text, longest, slow.episode())
                .withGist("mixed pauses took up to " + Units.duration(slow.longestPause()))
                .advising(advice -> skipCostlyRegions(advice.moreMixedPauses()));
    }

    private Symptom useless(Yield freed) {
        Occurrences all = occurrences(mixed);
        String text = all.stopped("mixed pause") + ", yet the old generation hardly shrank in them.";
        Measurement share = new Measurement(
                "Heap freed after each marking", freed.meanPercent(), LEAST_FREED_PERCENT, Quantity.PERCENT);
        return new Symptom(warningIf(cost.hurt(all)), text, share, all.episode())
                .withGist("mixed pauses freed next to nothing")
                .advising(this::skipCostlyRegions);
    }

    private void skipCostlyRegions(Advice advice) {
        long waste = Math.min(50, setup.whole(Flag.G1_HEAP_WASTE_PERCENT, 5) + 10);
        long live = Math.max(10, setup.whole(Flag.G1_MIXED_GC_LIVE_THRESHOLD_PERCENT, 85) - 20);
        advice.set("Leave more garbage, which spares the costliest regions", Flag.G1_HEAP_WASTE_PERCENT, waste)
                .set("Collect only regions that are emptier", Flag.G1_MIXED_GC_LIVE_THRESHOLD_PERCENT, live);
    }
}
