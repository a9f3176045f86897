package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.HeapShape;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JVM's own test: is its forecast of the next promotion larger than the free old space? */
final class PromotionHeadroomRule extends Rule {
    PromotionHeadroomRule(Evidence evidence) {
        super(evidence, Scope.VM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return timeline.jvm().collector().isEmpty() || PromotionForecast.forecasts(timeline.jvm());
    }

    @Override
    List<Need> needsToLook() {
        return List.of(
                Need.GENERATION_SIZES.testedBy(any -> statistics.promotion().hasForecast()));
    }

    @Override
    @Nullable
    Symptom find() {
        PromotionForecast forecast = statistics.promotion();
        Occurrences lacking = occurrences();
        int evenAfterFull = 0;
        Rows rows = forecast.within(time.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            double shortfall = forecast.paddedAverage(row) - forecast.freeOld(row);
            if (shortfall > 0 && couldNotGrow(forecast, row) && !isRoutine(forecast, row)) {
                int pause = forecast.pauseRow(row);
                lacking.addPause(pause, shortfall);
                evenAfterFull += pauses.kind(pause) == EventKind.FULL ? 1 : 0;
            }
        }
        return lacking.isEmpty() ? null : symptom(forecast, lacking, evenAfterFull);
    }

    private Symptom symptom(PromotionForecast forecast, Occurrences lacking, int evenAfterFull) {
        int worst = forecast.rowOfPause(lacking.worstRow());
        boolean harmful = setup.uses(Collector.CMS) ? fellBackToFull() : evenAfterFull > 0 && cost.isPausedTooMuch();
        String text =
                "After " + Units.count(lacking.count(), "collection") + " the old generation had less room than the"
                        + " next young collection was expected to promote. The JVM then runs a full collection."
                        + (evenAfterFull > 0
                                ? " " + Units.count(evenAfterFull, "full collection") + " left too little room too."
                                : "");
        Measurement expected = new Measurement(
                forecast.isComputed(worst) ? "Expected promotion, computed" : "Expected promotion",
                forecast.paddedAverage(worst),
                forecast.freeOld(worst),
                Quantity.BYTES);
        return new Symptom(warningIf(harmful), text, expected, lacking.episode())
                .withGist("the old generation had no room for the next promotion")
                .advising(advice -> advice.moreHeap("Give the old generation more room")
                        .earlierMarking()
                        .largerSurvivors("Promote less, with larger survivor spaces")
                        .say("Hold less in the old generation: a heap dump shows what is there"));
    }

    /** Every full collection of Serial and Parallel comes about this way. It is routine if the last is long past. */
    private boolean isRoutine(PromotionForecast forecast, int row) {
        if (setup.uses(Collector.CMS) || row + 1 == forecast.size()) {
            return false;
        }
        int next = fullCollectionAfter(forecast, row);
        return next < 1
                || forecast.time(row) - pauses.end(fullCollections.fromPressure()[next - 1])
                        >= FullGcRule.SHORTEST_INTERVAL_SECONDS;
    }

    /** Which of the full collections from pressure comes next, past a young pause that gave up; negative if none. */
    private int fullCollectionAfter(PromotionForecast forecast, int row) {
        int next = row + 1;
        if (next + 1 < forecast.size()
                && pauses.kind(forecast.pauseRow(next)) == EventKind.YOUNG
                && Double.isNaN(forecast.promoted(next))) {
            next++;
        }
        return Arrays.binarySearch(fullCollections.fromPressure(), forecast.pauseRow(next));
    }

    /** A log shows committed space, and the JVM may yet commit more. A full collection next proves that it did not. */
    private boolean couldNotGrow(PromotionForecast forecast, int row) {
        if (row + 1 < forecast.size()) {
            return fullCollectionAfter(forecast, row) >= 0;
        }
        int reading = pauses.heapRow(forecast.pauseRow(row), heap);
        return reading >= 0 && heap.capacity(reading) >= HeapShape.FULLY_GROWN_SHARE * setup.number(JvmFact.MAX_HEAP);
    }
}
