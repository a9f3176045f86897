package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.HeapShape;
import dev.pauseline.model.diagnosis.evidence.Setup;
import dev.pauseline.model.diagnosis.sizing.HeapLimits;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The one change of the heap's sizes that all remedies of a run agree on. A run without an incident gets none, a leak
 * gets no more room, and the young generation goes only in the direction that was first asked for.
 */
final class HeapPlan {
    /** A smaller step than this is not worth a restart. */
    private static final double LEAST_HEAP_STEP = 1.1;

    static final double LEAST_YOUNG_STEP = 1.5;

    /** The JVM's own choice. A larger young generation can promote more than the old one has room for. */
    private static final double HEAP_FOR_EACH_YOUNG_BYTE = 3;

    /** References of twice the size make live data up to half as large again, and it needs as much room again. */
    private static final double Z_HEAP_FOR_EACH_LIVE_BYTE = 3;

    /** Of the maximum that the JVM reports, which its alignment can have raised by less than the rest. */
    private static final double SURELY_ALLOWED_SHARE = 15.0 / 16;

    private final Setup setup;
    private final HeapShape shape;
    private final HeapLimits limits;
    private final Optional<Sizing> sizing;
    private final boolean hasIncident;
    private final boolean wasRefusedMemory;

    /** NaN until a remedy has given it a size. */
    private double plannedYoungBytes = Double.NaN;

    HeapPlan(Evidence evidence, Optional<Sizing> sizing, boolean hasIncident) {
        this.sizing = sizing;
        this.hasIncident = hasIncident;
        wasRefusedMemory = evidence.statistics.tally(OutOfMemoryField.NATIVE).count() > 0;
        setup = evidence.setup;
        shape = evidence.shape;
        limits = HeapLimits.of(evidence);
    }

    boolean isTooSmall() {
        return sizing.filter(known -> known.fit() == Sizing.Fit.TOO_SMALL).isPresent();
    }

    private boolean isGrowing() {
        return sizing.filter(known -> known.fit() == Sizing.Fit.GROWING).isPresent();
    }

    /** With -Xms too: a heap that is known to need the room should not have to collect its way there. */
    Optional<Remedy> moreHeap(String advice) {
        if (wasRefusedMemory) {
            return Optional.empty();
        } else if (sizing.isEmpty()) {
            return remedy(advice + ", with -Xmx. The source has no heap sizes to tell how much");
        } else if (!isTooSmall()) {
            return largerStart();
        }
        double size = limits.fit(sizing.get().need().bytesToTry());
        if (size > LEAST_HEAP_STEP * shape.heapBytes()) {
            return remedy(advice, "-Xms" + Advice.size(size), "-Xmx" + Advice.size(size));
        }
        return remedy("A larger heap would help, but not within this machine's or container's "
                + Units.bytes(limits.memoryBytes()) + ". Give it more memory first");
    }

    /** For a heap that has room enough, but only gets it by collecting. */
    private Optional<Remedy> largerStart() {
        if (!shape.startedSmall() || isGrowing()) {
            return Optional.empty();
        }
        double wanted =
                Math.max(2 * shape.capacity().max(), sizing.orElseThrow().need().bytesToTry());
        return remedy("Start the heap larger, since it grows only by collecting", initialHeap(wanted));
    }

    /** The JVM reports a maximum that is rounded up from the one that it was given, and refuses to start above that. */
    private String initialHeap(double bytes) {
        return "-Xms" + Advice.size(Math.min(limits.fit(bytes), SURELY_ALLOWED_SHARE * shape.heapBytes()));
    }

    Optional<Remedy> fixedHeap(String advice) {
        if (!shape.knowsMaximum()) {
            return remedy(advice + ", with -Xms as large as -Xmx");
        } else if (isTooSmall() || shape.initialBytes() >= HeapShape.FULLY_GROWN_SHARE * shape.heapBytes()) {
            return Optional.empty();
        }
        return remedy(advice, initialHeap(shape.heapBytes()));
    }

    /** With -Xms too, unless that is known to be small enough: the JVM refuses to start above its maximum. */
    Optional<Remedy> lessHeap(String advice, double atMostBytes) {
        double bytes = limits.fit(atMostBytes);
        String max = "-Xmx" + Advice.size(bytes);
        if (isTooSmall()
                || bytes <= sizing.map(known -> known.need().leastBytes()).orElse(0.0)) {
            return Optional.empty();
        }
        return setup.number(JvmFact.INITIAL_HEAP) <= bytes
                ? remedy(advice, max)
                : remedy(advice, "-Xms" + Advice.size(bytes), max);
    }

    /** So many times its size. Where the heap is too small, it must not take from the old generation. */
    Optional<Remedy> largerYoung(String advice, double factor) {
        if (setup.uses(Collector.G1) && setup.fixesYoungSize()) {
            return remedy(advice + ". Remove -Xmn, NewSize and NewRatio, and let G1 size it");
        }
        double now = shape.youngBytes();
        double size = Math.min(factor * now, shape.heapBytes() / HEAP_FOR_EACH_YOUNG_BYTE);
        boolean hasRoom = size >= LEAST_YOUNG_STEP * now && !isGrowing() && !setup.uses(Collector.G1);
        if (hasRoom && (setup.fixesYoungSize() || !(isTooSmall() || shape.startedSmall()))) {
            return young(advice, size);
        }
        return setup.fixesYoungSize()
                ? moreHeap(advice + ". Remove -Xmn, NewSize and NewRatio, so that it grows with the heap")
                : moreHeap(advice + ", and it grows with the heap");
    }

    /** The size is NaN where the source does not tell the present one. */
    Optional<Remedy> smallerYoung(String advice, double bytes) {
        return Double.isNaN(bytes) ? remedy(advice + ": try half its size, with -Xmn") : young(advice, bytes);
    }

    /** The -Xmx that ZGC would need, unless the heap will do or its size is another remedy's business. */
    List<String> heapForZ(double allocationBytesPerSecond) {
        if (sizing.isEmpty() || isTooSmall() || isGrowing() || wasRefusedMemory) {
            return List.of();
        }
        double size =
                limits.fit(Z_HEAP_FOR_EACH_LIVE_BYTE * sizing.get().need().liveBytes() + allocationBytesPerSecond);
        return size > LEAST_HEAP_STEP * shape.heapBytes() ? List.of("-Xmx" + Advice.size(size)) : List.of();
    }

    Optional<Remedy> usualYoung(String advice) {
        plannedYoungBytes = shape.heapBytes() / HEAP_FOR_EACH_YOUNG_BYTE;
        return young(advice, plannedYoungBytes);
    }

    /** -Xmn comes out of the initial heap, so alone it can leave the old generation next to nothing at the start. */
    private Optional<Remedy> young(String advice, double bytes) {
        if (Double.isNaN(plannedYoungBytes)) {
            plannedYoungBytes = bytes;
        } else if ((plannedYoungBytes > shape.youngBytes()) != (bytes > shape.youngBytes())) {
            return Optional.empty();
        }
        List<String> flags = new ArrayList<>(List.of("-Xmn" + Advice.size(plannedYoungBytes)));
        double initial = Math.min(shape.heapBytes(), HEAP_FOR_EACH_YOUNG_BYTE * plannedYoungBytes);
        if (shape.initialBytes() < HeapShape.FULLY_GROWN_SHARE * initial) {
            flags.add(initialHeap(initial));
        }
        return remedy(advice, flags.toArray(String[]::new));
    }

    private Optional<Remedy> remedy(String advice, String... flags) {
        return hasIncident ? Optional.of(new Remedy(Remedy.Kind.HEAP_SIZE, advice, List.of(flags))) : Optional.empty();
    }
}
