package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects of half a region or more, which G1 puts straight into regions of their own. */
final class HumongousPressureRule extends Rule {
    /** Marking starts at 45% of the heap, so from here on these objects alone keep it running. */
    private static final double HEAP_PERCENT = 50;

    /** The odd large array sets off a collection in any program. */
    private static final double CAUSES_PERCENT = 10;

    private static final int FEWEST_CAUSES = 3;
    private static final String THESE = "Humongous objects, those of half a region or more, ";

    HumongousPressureRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.uses(Collector.G1);
    }

    @Override
    List<Need> needsToPass() {
        return List.of(Need.CAUSES.or(any -> heap.reports(Space.HUMONGOUS)));
    }

    @Override
    @Nullable
    Symptom find() {
        Occurrences caused = occurrences(census.rows(Trigger.HUMONGOUS_ALLOCATION));
        Occurrences crowded = crowded();
        if (!crowded.isEmpty()) {
            return filling(crowded, caused);
        }
        double percent = 100.0 * caused.count() / census.collections();
        if (caused.count() < FEWEST_CAUSES || percent < CAUSES_PERCENT) {
            return null;
        }
        String collections = Units.count(caused.count(), "collection");
        String text = THESE + "set off " + collections
                + " early. Each needs a run of free regions, and wastes the rest of its last one.";
        Measurement share = new Measurement("Share of collections", percent, CAUSES_PERCENT, Quantity.PERCENT);
        return new Symptom(warningIf(fellBackToFull() || cost.hurt(caused)), text, share, caused.episode())
                .withGist("humongous objects set off " + collections)
                .asVariant(Variant.HUMONGOUS_TRIGGERING)
                .advising(HumongousPressureRule::advise);
    }

    private Symptom filling(Occurrences crowded, Occurrences caused) {
        String text = THESE + "took up to " + Units.percent(crowded.worstScore()) + " of the heap"
                + (caused.isEmpty() ? "." : " and set off " + Units.count(caused.count(), "collection") + ".");
        Measurement share = new Measurement("Share of the heap", crowded.worstScore(), HEAP_PERCENT, Quantity.PERCENT);
        return new Symptom(warningIf(fellBackToFull() || cost.hurt(crowded)), text, share, crowded.episode())
                .withGist("humongous objects filled " + Wording.share(crowded.worstScore()) + " of the heap")
                .asVariant(Variant.HUMONGOUS_FILLING)
                // Larger regions change nothing if the objects are live.
                .advising(advice ->
                        advise(advice.moreHeap("If the application needs them all at once, give the heap more room")));
    }

    private Occurrences crowded() {
        Occurrences crowded = occurrences();
        if (!heap.reports(Space.HUMONGOUS)) {
            return crowded;
        }
        double size = evidence.shape.heapBytes();
        Rows rows = pauses.overlapping(time.range);
        for (int row = rows.from(); row < rows.to(); row++) {
            int reading = pauses.heapRow(row, heap);
            double percent = reading < 0 ? Double.NaN : 100 * heap.before(Space.HUMONGOUS, reading) / size;
            if (percent >= HEAP_PERCENT) {
                crowded.addPause(row, percent);
            }
        }
        return crowded;
    }

    private static void advise(Advice advice) {
        advice.changeCode(Subject.HUMONGOUS, "Split or reuse the large arrays")
                .largerRegions("Make regions more than twice as large as those objects");
    }
}
