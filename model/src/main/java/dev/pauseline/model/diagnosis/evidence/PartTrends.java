package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.MemoryPart;
import dev.pauseline.model.stats.ProcessMemory;
import dev.pauseline.model.stats.Trend;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the parts beyond the heap that grow, after warm-up. */
final class PartTrends {
    private static final double MB = 1 << 20;

    /** Classes and direct buffers are counted exactly, and healthy ones move by a few megabytes. */
    private static final double LEAST_COUNTED_GAIN = 16 * MB;
    /** The JIT compiler and the flight recorder alone take and keep some tens of megabytes. */
    private static final double LEAST_NATIVE_GAIN = 32 * MB;
    /** A pool that follows the load adds dozens. */
    private static final double LEAST_THREAD_GAIN = 100;
    /** The collector's tables grow with the heap's use, up to about this share of it. */
    private static final double TABLES_SHARE = 0.2;
    /** Slower than this, a day's growth is lost in the margin of any container. */
    private static final double LEAST_DAILY_SHARE = 0.1;

    private static final double DAY_SECONDS = 86_400;
    /** A thread reserves this for its stack. What it holds besides shows in other parts, and seldom comes to more. */
    private static final double MOST_THREAD_BYTES = MB;

    private final Evidence evidence;
    private final ProcessMemory memory;
    private final TimeRange settled;
    private final double processBytes;

    PartTrends(Evidence evidence, double processBytes) {
        this.evidence = evidence;
        this.processBytes = processBytes;
        memory = ProcessMemory.of(evidence.timeline);
        settled = evidence.time.settled;
    }

    /** The fastest first. Threads and classes bring native memory with them, which is then not listed apart. */
    List<GrowingPart> growing() {
        List<GrowingPart> found = new ArrayList<>();
        threads().ifPresent(found::add);
        for (MemoryPart part : MemoryPart.values()) {
            climbOf(part)
                    .filter(climb -> climb.perSecond() * DAY_SECONDS >= LEAST_DAILY_SHARE * processBytes)
                    .ifPresent(climb -> found.add(new GrowingPart(part, climb.range(), climb.perSecond(), Double.NaN)));
        }
        found.sort(Comparator.comparingDouble(PartTrends::weight).reversed());
        if (!found.isEmpty()
                && EnumSet.of(MemoryPart.THREADS, MemoryPart.CLASSES)
                        .contains(found.get(0).part())) {
            found.removeIf(each -> each.part().compareTo(MemoryPart.JVM) >= 0);
        }
        return List.copyOf(found);
    }

    private static double weight(GrowingPart growing) {
        return growing.part() == MemoryPart.THREADS
                ? growing.threadsPerSecond() * MOST_THREAD_BYTES
                : growing.bytesPerSecond();
    }

    private Optional<SteadyRise> climbOf(MemoryPart part) {
        IntToDoubleFunction bytes = row -> memory.bytes(part, row);
        ProcessMemoryField source = memory.sourceOf(part);
        return switch (part) {
            // The heap has rules of its own, the code cache has a fixed size, and threads go by their count.
            case HEAP, CODE, THREADS -> Optional.empty();
            case CLASSES, DIRECT -> climb(source, bytes, since -> LEAST_COUNTED_GAIN);
            case GC -> climb(source, bytes, since -> LEAST_NATIVE_GAIN + TABLES_SHARE * largestHeap());
            case JVM, MALLOC, ALLOCATOR -> climb(source, bytes, since -> LEAST_NATIVE_GAIN);
            case UNEXPLAINED -> climb(source, unexplained(), since -> LEAST_NATIVE_GAIN + untouchedHeap(since));
        };
    }

    private Optional<GrowingPart> threads() {
        ProcessMemoryField count = ProcessMemoryField.THREAD_COUNT;
        return climb(count, row -> memory.get(count, row), since -> LEAST_THREAD_GAIN)
                .map(climb -> {
                    ProcessMemoryField size = memory.measured(ProcessMemoryField.THREADS, climb.range())
                                            .count()
                                    > 1
                            ? ProcessMemoryField.THREADS
                            : ProcessMemoryField.RESIDENT;
                    Rows rows = memory.measured(size, climb.range());
                    double slope = Trend.of(values(rows, memory::time), values(rows, row -> memory.get(size, row)))
                            .slope();
                    return new GrowingPart(
                            MemoryPart.THREADS,
                            climb.range(),
                            slope > 0 ? Math.min(slope, climb.perSecond() * MOST_THREAD_BYTES) : Double.NaN,
                            climb.perSecond());
                });
    }

    /** Whether a leak that only the resident size shows would have been found, and not put down to the heap. */
    boolean seesAll() {
        if (couldShow(ProcessMemoryField.MALLOC_OUTSTANDING)) {
            return true;
        }
        return couldShow(ProcessMemoryField.RESIDENT)
                && climb(ProcessMemoryField.RESIDENT, unexplained(), since -> LEAST_NATIVE_GAIN)
                        .isEmpty();
    }

    boolean couldShow(ProcessMemoryField field) {
        Rows rows = memory.measured(field, settled);
        return !rows.isEmpty()
                && SteadyRise.couldShow(rows.count(), memory.time(rows.to() - 1) - memory.time(rows.from()));
    }

    /**
     * The resident size, less what the parts beyond the heap have gained. Parts are committed rather than resident, so
     * only their changes can be taken off.
     */
    private IntToDoubleFunction unexplained() {
        List<MemoryPart> read = EnumSet.range(MemoryPart.CLASSES, MemoryPart.ALLOCATOR).stream()
                .filter(part -> memory.measured(memory.sourceOf(part), evidence.timeline.span())
                                .count()
                        > 1)
                .toList();
        return row -> {
            double rest = memory.heldBytes(row);
            for (MemoryPart part : read) {
                rest -= ProcessMemory.orZero(memory.bytes(part, row));
            }
            return rest;
        };
    }

    /** The most that the heap's pages can have added to the resident size after this time. NaN if there is no telling. */
    private double untouchedHeap(double since) {
        Setup setup = evidence.setup;
        double touched = evidence.fullestHeapUntil(since);
        if (setup.text(Flag.ALWAYS_PRE_TOUCH).equals("true")) {
            int row = memory.within(new TimeRange(since, since)).from();
            touched = Math.max(touched, ProcessMemory.orZero(memory.bytes(MemoryPart.HEAP, row)));
        }
        return Math.max(0, setup.heapMappings() * largestHeap() - touched);
    }

    private double largestHeap() {
        return Arrays.stream(values(memory.within(settled), row -> memory.bytes(MemoryPart.HEAP, row)))
                .filter(bytes -> bytes > 0)
                .max()
                .orElse(evidence.setup.number(JvmFact.MAX_HEAP));
    }

    private Optional<SteadyRise> climb(
            ProcessMemoryField source, IntToDoubleFunction value, DoubleUnaryOperator leastGain) {
        Rows rows = memory.measured(source, settled);
        return SteadyRise.in(values(rows, memory::time), values(rows, value), leastGain);
    }

    private static double[] values(Rows rows, IntToDoubleFunction value) {
        return IntStream.range(rows.from(), rows.to()).mapToDouble(value).toArray();
    }
}
