package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Heap;
import dev.pauseline.model.findings.CodeAdvice;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;

/** Objects of half a region or more, which G1 puts straight into regions of their own. */
final class HumongousPressureRule {
    static final Rule RULE = new Rule(
            "humongous-pressure",
            "Pressure from humongous objects",
            "heap",
            Rule.Scope.JVM_COLLECTIONS,
            HumongousPressureRule::check);

    private static final double HEAP_PERCENT = 50;
    private static final double CAUSES_PERCENT = 10;
    private static final int FEWEST_CAUSES = 3;

    private HumongousPressureRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.uses(Collector.G1)) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        Occurrences caused = Occurrences.of(evidence, evidence.rows(Trigger.HUMONGOUS_ALLOCATION));
        Occurrences crowded = crowded(evidence);
        double causesPercent = 100.0 * caused.count() / evidence.collectionCount();
        String held = "Humongous objects, those of half a region or more, ";
        String causes = Units.count(caused.count(), "collection");
        if (!crowded.isEmpty()) {
            return new Finding(
                            RULE,
                            evidence.harmToHeap(crowded),
                            held + "took up to " + Units.percent(crowded.worstScore()) + " of the heap"
                                    + (caused.isEmpty() ? "." : " and set off " + causes + "."),
                            new Measurement("Share of the heap", crowded.worstScore(), HEAP_PERCENT, Quantity.PERCENT),
                            crowded.episode(),
                            // Larger regions change nothing if the objects are live.
                            advice(evidence.advice()
                                    .moreHeap("If the application needs them all at once, give the heap more room")))
                    .withGist("humongous objects filled " + Wording.share(crowded.worstScore()) + " of the heap")
                    .asVariant("filling");
        } else if (caused.count() >= FEWEST_CAUSES && causesPercent >= CAUSES_PERCENT) {
            return new Finding(
                            RULE,
                            evidence.harmToHeap(caused),
                            held + "set off " + causes
                                    + " early. Each needs a run of free regions, and wastes the rest of"
                                    + " its last one.",
                            new Measurement("Share of collections", causesPercent, CAUSES_PERCENT, Quantity.PERCENT),
                            caused.episode(),
                            advice(evidence.advice()))
                    .withGist("humongous objects set off " + causes)
                    .asVariant("triggering");
        }
        return evidence.statesCauses() || evidence.heap.reports(Space.HUMONGOUS)
                ? Verdict.Clear.PASSED
                : new Verdict.Lacking("the causes of collections");
    }

    private static Occurrences crowded(Evidence evidence) {
        Occurrences crowded = new Occurrences(evidence);
        Heap heap = evidence.heap;
        if (!heap.reports(Space.HUMONGOUS)) {
            return crowded;
        }
        double size = evidence.heapBytes();
        int most = heap.readings()
                .highest(HeapField.HUMONGOUS_REGIONS_BEFORE, heap.readings().all());
        if (most >= 0 && 100 * heap.before(Space.HUMONGOUS, most) < HEAP_PERCENT * size) {
            return crowded;
        }
        Rows rows = evidence.pauses.overlapping(evidence.range);
        for (int row = rows.from(); row < rows.to(); row++) {
            int reading = evidence.pauses.heapRow(row, heap);
            double percent = reading < 0 ? Double.NaN : 100 * heap.before(Space.HUMONGOUS, reading) / size;
            if (percent >= HEAP_PERCENT) {
                crowded.addPause(row, percent);
            }
        }
        return crowded;
    }

    private static Advice advice(Advice advice) {
        return advice.say(CodeAdvice.SPLIT_ARRAYS)
                .largerRegions("Make regions more than twice as large as those objects");
    }
}
