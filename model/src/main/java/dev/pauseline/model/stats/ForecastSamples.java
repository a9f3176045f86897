package dev.pauseline.model.stats;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.series.Space;
import java.util.Optional;

/** Which sample each pause adds to the promotion average, which differs by collector and by JDK. */
final class ForecastSamples {
    private static final int DEFAULT_WEIGHT = 10;
    private static final int CMS_WEIGHT = 50;

    /** From here Serial also takes the growth of the old generation in a full collection as a sample. */
    private static final int SAMPLES_FULL_JDK = 23;

    private final Jvm jvm;
    private final Events pauses;
    private final Heap heap;
    private final boolean legacy;
    private final boolean samplesFull;

    ForecastSamples(Timeline timeline) {
        jvm = timeline.jvm();
        pauses = timeline.pauses();
        heap = timeline.heap();
        legacy = jvm.jdk().orElse(JdkRange.ANY).newest() <= 8;
        samplesFull =
                jvm.uses(Collector.SERIAL) && jvm.jdk().orElse(JdkRange.ANY).oldest() >= SAMPLES_FULL_JDK;
    }

    int weightPercent() {
        boolean cms = jvm.uses(Collector.CMS);
        int usual = cms ? CMS_WEIGHT : DEFAULT_WEIGHT;
        Optional<String> flag = jvm.flag(cms ? "CMSExpAvgFactor" : "AdaptiveSizePolicyWeight");
        return flag.isPresent() && flag.get().matches("\\d{1,3}") ? Integer.parseInt(flag.get()) : usual;
    }

    /**
     * Whether Serial or CMS tested the forecast at the start of this pause, as they do for a young collection.
     *
     * @param previous the young or full pause before it, or -1
     * @param padded the forecast that that one left
     */
    boolean testsForecast(int pause, int previous, double padded) {
        EventType type = pauses.type(pause);
        if (jvm.uses(Collector.PARALLEL)) {
            return false;
        } else if (samplesFull || type.kind() == EventKind.YOUNG || !type.name().contains("Full")) {
            return true;
        }
        // JDK 11 logs a young collection that it gave up and the full one as a single pause; 17 logs two.
        return !legacy && Trigger.of(type) == Trigger.ALLOCATION && !gaveUp(previous) && !leftNoRoom(previous, padded);
    }

    private boolean gaveUp(int pause) {
        if (pause < 0 || pauses.kind(pause) != EventKind.YOUNG) {
            return false;
        }
        int reading = pauses.heapRow(pause, heap);
        return pauses.type(pause).failedToCopy() || reading < 0 || Double.isNaN(heap.after(Space.OLD, reading));
    }

    /** After a full collection that fails the test, the next one is full without trying. */
    private boolean leftNoRoom(int pause, double padded) {
        int reading = pause < 0 || pauses.kind(pause) != EventKind.FULL ? -1 : pauses.heapRow(pause, heap);
        return reading >= 0
                && PromotionForecast.oldCapacity(heap, reading) - heap.after(Space.OLD, reading)
                        < Math.min(padded, heap.after(Space.YOUNG, reading));
    }

    /** NaN if the pause adds none. */
    double sample(int pause, double promoted, boolean testedForecast) {
        boolean failed = pauses.type(pause).has(EventFlag.PROMOTION_FAILURE);
        if (jvm.uses(Collector.PARALLEL)) {
            return failed ? Double.NaN : promoted;
        } else if (!Double.isNaN(promoted)) {
            return promoted;
        }
        int reading = pauses.heapRow(pause, heap);
        if (samplesFull && reading >= 0) {
            return Math.max(0, heap.after(Space.OLD, reading) - heap.before(Space.OLD, reading));
        }
        // A young collection that was given up counts as having promoted nothing.
        return testedForecast && !failed ? 0 : Double.NaN;
    }
}
