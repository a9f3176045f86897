package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.LiveReading;
import dev.pauseline.model.diagnosis.evidence.LiveTrend;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Objects of over half a region, which G1 puts straight into regions of their own. */
final class HumongousPressureRule extends Rule {
    /** Marking starts at 45% of the heap, so from here on these objects alone keep it running. */
    private static final double HEAP_PERCENT = 50;

    /** The odd large array sets off a collection in any program. */
    private static final double CAUSES_PERCENT = 10;

    /** Of the young collections in a crowded heap. Each marking cycle ends in one that has another cause. */
    private static final double CROWDED_CAUSES_PERCENT = 33;

    /** In a short log, one or two make a large share by chance. */
    private static final int FEWEST_CAUSES = 3;

    private static final String THESE = "Humongous objects, those of over half a region, ";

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
        Symptom byCauses = fillingByCauses();
        if (byCauses != null) {
            return byCauses;
        }
        double percent = 100.0 * caused.count() / census.collections();
        if (caused.count() < FEWEST_CAUSES || percent < CAUSES_PERCENT) {
            return null;
        }
        String collections = Units.count(caused.count(), "collection");
        String text = THESE + "set off " + collections
                + " early. Each needs a run of free regions, and wastes the rest of its last one.";
        Measurement share = new Measurement("Share of collections", percent, CAUSES_PERCENT, Quantity.PERCENT);
        return new Symptom(warningIf(fellBackToFull() || cost.hurtUnderAnyGoal(caused)), text, share, caused.episode())
                .withGist("humongous objects set off " + collections)
                .asVariant(Variant.HUMONGOUS_TRIGGERING)
                .advising(HumongousPressureRule::advise);
    }

    private Symptom filling(Occurrences crowded, Occurrences caused) {
        String text = THESE + "took up to " + Units.percent(crowded.worstScore()) + " of the heap"
                + (caused.isEmpty() ? "." : " and set off " + Units.count(caused.count(), "collection") + ".");
        Measurement share = new Measurement("Share of the heap", crowded.worstScore(), HEAP_PERCENT, Quantity.PERCENT);
        return new Symptom(severityOfFilling(crowded), text, share, crowded.episode())
                .withGist("humongous objects filled " + Wording.share(crowded.worstScore()) + " of the heap")
                .asVariant(Variant.HUMONGOUS_FILLING)
                .advising(HumongousPressureRule::adviseOnFilling);
    }

    /**
     * Without region counts: the live data shot up, and while it did, these objects set off most collections. In a leak
     * or a heap that is always full, any large buffer does that too.
     */
    private @Nullable Symptom fillingByCauses() {
        LiveTrend trend = evidence.liveTrend();
        if (heap.reports(Space.HUMONGOUS)
                || (trend.course() != LiveTrend.Course.FELL_BACK && trend.course() != LiveTrend.Course.SUDDEN)) {
            return null;
        }
        LiveReading peak = trend.peak();
        Set<Integer> byThem =
                Arrays.stream(census.rows(Trigger.HUMONGOUS_ALLOCATION)).boxed().collect(Collectors.toSet());
        Occurrences caused = occurrences();
        int whileCrowded = 0;
        for (int row : census.rows(EventKind.YOUNG)) {
            int reading = pauses.heapRow(row, heap);
            if (reading >= 0 && 100 * heap.usedAfter(reading) >= HEAP_PERCENT * peak.limit()) {
                whileCrowded++;
                if (byThem.contains(row)) {
                    caused.addPause(row, heap.usedAfter(reading));
                }
            }
        }
        double percent = 100.0 * caused.count() / whileCrowded;
        if (caused.count() < FEWEST_CAUSES || percent < CROWDED_CAUSES_PERCENT) {
            return null;
        }
        String text = THESE + "set off " + Units.count(caused.count()) + " of "
                + Units.count(whileCrowded, "young collection") + " while the heap filled to "
                + Wording.share(peak.percent()) + ". The log has no region counts to show how much of that they were.";
        Measurement share =
                new Measurement("Share of those collections", percent, CROWDED_CAUSES_PERCENT, Quantity.PERCENT);
        return new Symptom(severityOfFilling(caused), text, share, caused.episode())
                .withGist("humongous objects probably filled the heap")
                .asVariant(Variant.HUMONGOUS_FILLING)
                .advising(HumongousPressureRule::adviseOnFilling);
    }

    private Severity severityOfFilling(Occurrences where) {
        boolean full = evidence.liveTrend().settled().stream()
                .anyMatch(reading -> reading.percent() > LiveReading.FULL_PERCENT);
        return warningIf(full || fellBackToFull() || cost.hurtUnderAnyGoal(where));
    }

    /** Larger regions change nothing if the objects are live. */
    private static void adviseOnFilling(Advice advice) {
        advise(advice.moreHeap("If the application needs them all at once, give the heap more room"));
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
        advice.changeCode(Subject.HUMONGOUS, "Split or reuse the large arrays").regionsForHumongousObjects();
    }
}
