package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.LiveSet;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Arrays;

/** The JVM's own test: is its forecast of the next promotion larger than the free old space? */
final class PromotionHeadroomRule {
    static final Rule RULE = new Rule(
            "promotion-headroom",
            "No room for the next promotion",
            "promotion",
            Rule.Scope.VM_COLLECTIONS,
            PromotionHeadroomRule::check);

    private PromotionHeadroomRule() {}

    private static Verdict check(Evidence evidence) {
        if (evidence.jvm.collector().isPresent() && !PromotionForecast.forecasts(evidence.jvm)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        PromotionForecast forecast = evidence.statistics.promotion();
        if (!forecast.hasForecast()) {
            return new Verdict.Lacking("the sizes of the generations around young collections");
        }
        Occurrences lacking = new Occurrences(evidence);
        int evenAfterFull = 0;
        Rows rows = forecast.within(evidence.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            double shortfall = forecast.paddedAverage(row) - forecast.freeOld(row);
            if (shortfall > 0 && couldNotGrow(evidence, forecast, row) && !isRoutine(evidence, forecast, row)) {
                int pause = forecast.pauseRow(row);
                lacking.addPause(pause, shortfall);
                evenAfterFull += evidence.pauses.kind(pause) == EventKind.FULL ? 1 : 0;
            }
        }
        if (lacking.isEmpty()) {
            return Verdict.Clear.PASSED;
        }
        int worst = forecast.rowOfPause(lacking.worstRow());
        boolean harmful = evidence.uses(Collector.CMS)
                ? evidence.fullCollections.fromPressure().length > 0
                : evenAfterFull > 0 && evidence.isPausedTooMuch();
        return new Finding(
                        RULE,
                        harmful ? Severity.WARNING : Severity.NOTE,
                        "After " + Units.count(lacking.count(), "collection")
                                + " the old generation had less room than the"
                                + " next young collection was expected to promote. The JVM then runs a full collection."
                                + (evenAfterFull > 0
                                        ? " " + Units.count(evenAfterFull, "full collection")
                                                + " left too little room too."
                                        : ""),
                        new Measurement(
                                forecast.isComputed(worst) ? "Expected promotion, computed" : "Expected promotion",
                                forecast.paddedAverage(worst),
                                forecast.freeOld(worst),
                                Quantity.BYTES),
                        lacking.episode(),
                        evidence.advice()
                                .moreHeap("Give the old generation more room")
                                .earlierMarking()
                                .largerSurvivors("Promote less, with larger survivor spaces")
                                .say("Hold less in the old generation: a heap dump shows what is there"))
                .withGist("the old generation had no room for the next promotion");
    }

    /** Every full collection of Serial and Parallel comes about this way. It is routine if the last is long past. */
    private static boolean isRoutine(Evidence evidence, PromotionForecast forecast, int row) {
        if (evidence.uses(Collector.CMS) || row + 1 == forecast.size()) {
            return false;
        }
        int[] full = evidence.fullCollections.fromPressure();
        int next = fullCollectionAfter(evidence, forecast, row);
        return next < 1
                || forecast.time(row) - evidence.pauses.end(full[next - 1]) >= FullGcRule.SHORTEST_INTERVAL_SECONDS;
    }

    /** Which of the full collections from pressure comes next, past a young pause that gave up; negative if none. */
    private static int fullCollectionAfter(Evidence evidence, PromotionForecast forecast, int row) {
        int next = row + 1;
        if (next + 1 < forecast.size()
                && evidence.pauses.kind(forecast.pauseRow(next)) == EventKind.YOUNG
                && Double.isNaN(forecast.promoted(next))) {
            next++;
        }
        return Arrays.binarySearch(evidence.fullCollections.fromPressure(), forecast.pauseRow(next));
    }

    /** A log shows committed space, and the JVM may yet commit more. A full collection next proves that it did not. */
    private static boolean couldNotGrow(Evidence evidence, PromotionForecast forecast, int row) {
        if (row + 1 < forecast.size()) {
            return fullCollectionAfter(evidence, forecast, row) >= 0;
        }
        int reading = evidence.pauses.heapRow(forecast.pauseRow(row), evidence.heap);
        return reading >= 0
                && evidence.heap.capacity(reading)
                        >= LiveSet.FULLY_GROWN_SHARE
                                * evidence.jvm.number(JvmFact.MAX_HEAP).orElse(Double.NaN);
    }
}
