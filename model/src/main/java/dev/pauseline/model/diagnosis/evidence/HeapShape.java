package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How large the heap and its generations were. Sizes are NaN where the source does not tell. */
public final class HeapShape {
    /** Survivor space is left out of the capacity that a log prints. */
    public static final double FULLY_GROWN_SHARE = 0.85;

    /** The old generation's share of the heap with the default NewRatio. */
    public static final double USUAL_OLD_SHARE = 2.0 / 3;

    /** A generation's size is rounded to its alignment. */
    private static final double ROUNDED_SHARE = 0.95;

    /** A heap that is this far from its maximum collects far more often than it would have to. */
    private static final double SMALL_START_SHARE = 0.5;

    /** Live data is at ease in this share of its room: a collection then frees as much as it traces. */
    private static final double AT_EASE_SHARE = 0.5;

    /** G1's young generation takes 5% to 60% of the heap by default, in whole regions. */
    private static final double ABOVE_G1_LEAST_YOUNG_SHARE = 0.07;

    private static final double BELOW_G1_MOST_YOUNG_SHARE = 0.55;

    /** The size is fixed if so many pauses find it the same. A humongous object can set one off early. */
    private static final double USUAL_SHARE = 0.8;

    private static final int FEWEST_OF_ONE_SIZE = 5;
    private static final double SAME_SIZE_SHARE = 0.99;

    private final RunStatistics statistics;
    private final Setup setup;
    private final ExaminedTime time;
    private final Heap heap;
    private final Tally capacity;

    HeapShape(RunStatistics statistics, Setup setup, ExaminedTime time) {
        this.statistics = statistics;
        this.setup = setup;
        this.time = time;
        heap = statistics.timeline().heap();
        capacity = statistics.tally(HeapField.CAPACITY);
    }

    /** The sizes that the heap had. */
    public Tally capacity() {
        return capacity;
    }

    public boolean knowsMaximum() {
        return !Double.isNaN(setup.number(JvmFact.MAX_HEAP));
    }

    /** The maximum heap, or the largest that was seen if the source gives none. */
    public double heapBytes() {
        return knowsMaximum() ? setup.number(JvmFact.MAX_HEAP) : capacity.max();
    }

    /** The initial heap, or the smallest that was seen if the source gives none. */
    public double initialBytes() {
        return statistics.timeline().jvm().number(JvmFact.INITIAL_HEAP).orElse(capacity.min());
    }

    /** Whether the heap started small, and for most of the run stayed far below the size that it may have. */
    public boolean startedSmall() {
        return knowsMaximum() && Math.max(initialBytes(), capacity.mean()) < SMALL_START_SHARE * heapBytes();
    }

    /** Whether the old generation cannot take room from the young one. */
    public boolean hasFixedGenerations() {
        return PromotionForecast.forecasts(statistics.timeline().jvm());
    }

    /** The size of the old generation at a reading, if it can grow no further for all that is known. */
    double oldLimitAt(int row) {
        double old = PromotionForecast.oldCapacity(heap, row);
        double max = setup.number(JvmFact.MAX_HEAP);
        boolean mayGrow =
                heap.capacity(row) < FULLY_GROWN_SHARE * max && !(old >= ROUNDED_SHARE * USUAL_OLD_SHARE * max);
        return hasFixedGenerations() && !mayGrow ? old : Double.NaN;
    }

    /** Where the source gives only the whole heap, Serial and Parallel are taken to split it as they do by default. */
    public double roomForOld(LiveReading reading) {
        boolean split = !reading.oldOnly() && (setup.uses(Collector.SERIAL) || setup.uses(Collector.PARALLEL));
        return split ? USUAL_OLD_SHARE * reading.limit() : reading.limit();
    }

    /** The young generation's mean size after warm-up. Where it is not logged, what young collections freed tells. */
    public double youngBytes() {
        Tally logged = new Tally();
        Tally freed = new Tally();
        Events pauses = statistics.timeline().pauses();
        Rows rows = pauses.overlapping(time.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            int reading = pauses.heapRow(row, heap);
            if (reading >= 0) {
                logged.add(heap.capacity(Space.YOUNG, reading));
                freed.add(
                        pauses.kind(row) == EventKind.YOUNG
                                ? heap.usedBefore(reading) - heap.usedAfter(reading)
                                : Double.NaN);
            }
        }
        return logged.count() == 0 && freed.mean() > 0 ? freed.mean() : logged.mean();
    }

    /**
     * Whether flags keep G1 from sizing its young generation. A unified log does not list them, but G1 left to itself
     * stays at one size only at its default bounds.
     */
    public boolean hasFixedYoung() {
        Events pauses = statistics.timeline().pauses();
        Rows rows = pauses.overlapping(time.range);
        double[] sizes = IntStream.range(rows.from(), rows.to())
                .filter(row -> pauses.kind(row) == EventKind.YOUNG && pauses.heapRow(row, heap) >= 0)
                .mapToDouble(row -> heap.before(Space.YOUNG, pauses.heapRow(row, heap)))
                .toArray();
        double largest = Arrays.stream(sizes).max().orElse(0);
        long atLargest = Arrays.stream(sizes)
                .filter(size -> size >= SAME_SIZE_SHARE * largest)
                .count();
        double share = largest / capacity.max();
        return setup.fixesYoungSize()
                || (atLargest >= Math.max(FEWEST_OF_ONE_SIZE, USUAL_SHARE * sizes.length)
                        && share > ABOVE_G1_LEAST_YOUNG_SHARE
                        && share < BELOW_G1_MOST_YOUNG_SHARE);
    }

    /** Whether the young generation has most of the heap, and this data would be at ease with the usual split. */
    public boolean youngTakesTheHeap(LiveReading reading) {
        return reading.oldOnly()
                && 2 * reading.limit() < heapBytes()
                && reading.allBytes() <= AT_EASE_SHARE * USUAL_OLD_SHARE * heapBytes();
    }
}
