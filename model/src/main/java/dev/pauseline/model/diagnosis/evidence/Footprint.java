package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.ProcessMemory;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The whole process in a range of a run. Sizes are bytes, at the end of the range. What is not known is NaN.
 *
 * @param limitBytes the container's
 * @param parts those that are known
 * @param heldBytes what counts against a limit: the resident size without mapped files, or else the least that it can be
 * @param beyondHeapBytes what the process needs besides its heap, at its largest. NaN if the source does not look there
 * @param growing the fastest first
 */
public record Footprint(
        double residentBytes,
        double peakResidentBytes,
        double limitBytes,
        double threadCount,
        Map<MemoryPart, Double> parts,
        double heldBytes,
        double beyondHeapBytes,
        List<GrowingPart> growing,
        Optional<Ceiling> ceiling,
        Sight sight) {

    /** How much of a leak beyond the heap would show. */
    public enum Sight {
        /** There are no readings of the resident size, or too few. */
        BLIND,
        /** The resident size climbs, but by no more than the heap's first use can explain. */
        HIDDEN_BY_THE_HEAP,
        CLEAR
    }

    /**
     * The limit that the growth meets first.
     *
     * @param part whose own limit it is; empty for the container's
     */
    public record Ceiling(Optional<MemoryPart> part, double bytes, double secondsLeft) {}

    private static final double MB = 1 << 20;

    /** An idle JVM has about this resident beyond its heap, under every collector, and a share of the heap for tables. */
    private static final double FLOOR_BYTES = 50 * MB;

    private static final double FLOOR_SHARE = 0.02;
    /** A thread's stack has 20 to 100 KB resident. */
    private static final double THREAD_BYTES = 100 << 10;

    /** What no JVM with such a heap does without. */
    public static double leastBeyond(double heapBytes) {
        return FLOOR_BYTES + FLOOR_SHARE * heapBytes;
    }

    /** Whether anything of the process was read, or the user gave a limit. */
    public boolean isKnown() {
        return !parts.isEmpty() || !Double.isNaN(threadCount) || !Double.isNaN(limitBytes);
    }

    /** In bytes a second; NaN unless the part grows. */
    public double growthOf(MemoryPart part) {
        return growing.stream()
                .filter(each -> each.part() == part)
                .mapToDouble(GrowingPart::bytesPerSecond)
                .findFirst()
                .orElse(Double.NaN);
    }

    static Footprint of(Evidence evidence) {
        ProcessMemory memory = ProcessMemory.of(evidence.timeline);
        Rows rows = memory.within(evidence.statistics.sampledRange());
        double limit = memory.limitAt(evidence.time.range.to());
        if (rows.isEmpty()) {
            double nan = Double.NaN;
            double held = Double.isNaN(limit) ? nan : leastHeld(evidence, 0);
            return new Footprint(nan, nan, limit, nan, Map.of(), held, nan, List.of(), Optional.empty(), Sight.BLIND);
        }
        int last = rows.to() - 1;
        Map<MemoryPart, Double> parts = new EnumMap<>(MemoryPart.class);
        for (MemoryPart part : MemoryPart.values()) {
            parts.put(part, memory.bytes(part, last));
        }
        parts.values().removeIf(bytes -> bytes.isNaN());

        boolean measured = memory.heldBytes(last) > 0 && evidence.setup.heapMappings() == 1;
        double held = measured ? memory.heldBytes(last) : leastHeld(evidence, ofTheProgram(memory, last));
        PartTrends trends = new PartTrends(evidence, held);
        List<GrowingPart> growing = trends.growing();
        Sight hidden = trends.couldShow(ProcessMemoryField.RESIDENT) ? Sight.HIDDEN_BY_THE_HEAP : Sight.BLIND;
        return new Footprint(
                memory.get(ProcessMemoryField.RESIDENT, last),
                peak(evidence, memory, rows),
                limit,
                memory.get(ProcessMemoryField.THREAD_COUNT, last),
                Collections.unmodifiableMap(parts),
                held,
                beyondHeap(memory, rows, measured),
                growing,
                ceiling(evidence, memory, last, growing, limit - held),
                trends.seesAll() ? Sight.CLEAR : hidden);
    }

    private static double leastHeld(Evidence evidence, double ofTheProgram) {
        double heap = evidence.fullestHeapUntil(evidence.time.range.to());
        return heap + leastBeyond(heap) + ofTheProgram;
    }

    /** The kernel's own peak sees between the readings, but also back to the start of the process. */
    private static double peak(Evidence evidence, ProcessMemory memory, Rows rows) {
        double ofProcess = memory.get(ProcessMemoryField.PEAK_RESIDENT, rows.to() - 1);
        boolean fromTheStart =
                evidence.time.range.from() <= evidence.timeline.span().from();
        return largest(
                rows,
                row -> Math.max(
                        memory.get(ProcessMemoryField.RESIDENT, row),
                        fromTheStart ? ProcessMemory.orZero(ofProcess) : 0));
    }

    /** The resident size less the heap is too low while the heap has pages never used. The sum of the parts is not. */
    private static double beyondHeap(ProcessMemory memory, Rows rows, boolean measured) {
        if (!measured && !memory.has(ProcessMemoryField.THREAD_COUNT)) {
            return Double.NaN;
        }
        return largest(rows, row -> {
            double heap = memory.bytes(MemoryPart.HEAP, row);
            return Math.max(
                    measured ? ProcessMemory.orZero(memory.heldBytes(row) - heap) : 0,
                    leastBeyond(ProcessMemory.orZero(heap)) + ofTheProgram(memory, row));
        });
    }

    /** The parts that come on top of an idle JVM's. */
    private static double ofTheProgram(ProcessMemory memory, int row) {
        double stacks = memory.bytes(MemoryPart.THREADS, row);
        double sum = ProcessMemory.orZero(
                Double.isNaN(stacks) ? THREAD_BYTES * memory.get(ProcessMemoryField.THREAD_COUNT, row) : stacks);
        for (MemoryPart part : List.of(MemoryPart.CLASSES, MemoryPart.CODE, MemoryPart.DIRECT, MemoryPart.MALLOC)) {
            sum += ProcessMemory.orZero(memory.bytes(part, row));
        }
        return sum;
    }

    private static double largest(Rows rows, IntToDoubleFunction value) {
        return IntStream.range(rows.from(), rows.to())
                .mapToDouble(value)
                .filter(Double::isFinite)
                .max()
                .orElse(Double.NaN);
    }

    private static Optional<Ceiling> ceiling(
            Evidence evidence, ProcessMemory memory, int last, List<GrowingPart> growing, double room) {
        List<Ceiling> ceilings = new ArrayList<>();
        double total = 0;
        for (GrowingPart each : growing) {
            double limit = ownLimit(evidence, each.part());
            double left = Math.max(0, limit - memory.bytes(each.part(), last)) / each.bytesPerSecond();
            ceilings.add(new Ceiling(Optional.of(each.part()), limit, left));
            total += ProcessMemory.orZero(each.bytesPerSecond());
        }
        // A series that is scraped once a minute can stop well before the run does.
        double sinceRead = Math.max(0, evidence.time.range.to() - memory.time(last));
        ceilings.add(new Ceiling(
                Optional.empty(), memory.limitAt(evidence.time.range.to()), Math.max(0, room / total - sinceRead)));
        return ceilings.stream()
                .filter(each -> !growing.isEmpty() && Double.isFinite(each.secondsLeft()))
                .min(Comparator.comparingDouble(Ceiling::secondsLeft));
    }

    private static double ownLimit(Evidence evidence, MemoryPart part) {
        return switch (part) {
            case CLASSES -> evidence.setup.bytes(Flag.MAX_METASPACE_SIZE);
            case DIRECT -> directLimit(evidence);
            default -> Double.NaN;
        };
    }

    /** Unless they are given a limit, direct buffers may take as much as the heap. */
    public static double directLimit(Evidence evidence) {
        return DoubleStream.of(
                        evidence.statistics
                                .tally(ProcessMemoryField.DIRECT_LIMIT)
                                .last(),
                        evidence.setup.bytes(Flag.MAX_DIRECT_MEMORY_SIZE),
                        evidence.setup.number(JvmFact.MAX_HEAP))
                .filter(bytes -> bytes > 0)
                .findFirst()
                .orElse(Double.NaN);
    }
}
