package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The readings that come closest to a run's live data: the heap after a full collection, and the lowest that it
 * gets between the marking of one old cycle and the next. What a young collection leaves holds dead old objects too.
 */
public final class LiveSet {
    /** A cycle goes on freeing for some pauses after its marking, so the last one counts only after this many. */
    private static final int READINGS_TO_SETTLE = 10;

    /** Survivor space is left out of the capacity that a log prints. */
    public static final double FULLY_GROWN_SHARE = 0.85;

    /**
     * One such reading.
     *
     * @param allBytes the whole heap's, also where {@code bytes} is the old generation's alone
     * @param limit the room that the data has to fit in; NaN if unknown
     * @param oldOnly whether both sizes are those of the old generation
     * @param exact whether a full collection measured it; a concurrent cycle leaves some garbage behind
     */
    public record Point(
            double time, long eventId, double bytes, double allBytes, double limit, boolean oldOnly, boolean exact) {
        public double percent() {
            return 100 * bytes / limit;
        }
    }

    private final Evidence evidence;
    private final Heap heap;
    private final List<Point> points = new ArrayList<>();

    private LiveSet(Evidence evidence) {
        this.evidence = evidence;
        this.heap = evidence.timeline.heap();
    }

    static List<Point> of(Evidence evidence) {
        LiveSet liveSet = new LiveSet(evidence);
        double[] markingEnds = markingEnds(evidence);
        int[] fullRows = evidence.census.rows(EventKind.FULL);
        if (markingEnds.length + fullRows.length > 0) {
            liveSet.collect(markingEnds, fullRows);
        }
        return liveSet.points;
    }

    /** The lowest that any collection left the heap in each of so many parts of the run after warm-up. */
    public static List<Point> upperBounds(Evidence evidence, int parts) {
        Heap heap = evidence.timeline.heap();
        Rows rows = heap.readings().within(evidence.statistics.sampledRange());
        int from = rows.from();
        while (from < rows.to() && evidence.time.isWarmingUp(heap.timeAfter(from))) {
            from++;
        }
        List<Point> bounds = new ArrayList<>();
        long count = (long) rows.to() - from;
        for (int part = 0; part < parts; part++) {
            Tally lowest = new Tally();
            for (int row = from + (int) (part * count / parts); row < from + (part + 1) * count / parts; row++) {
                lowest.add(-heap.usedAfter(row), row);
            }
            int row = lowest.maxRow();
            if (row >= 0) {
                double limit = evidence.timeline.jvm().number(JvmFact.MAX_HEAP).orElse(heap.capacity(row));
                bounds.add(new Point(
                        heap.timeAfter(row),
                        heap.readings().eventId(row),
                        heap.usedAfter(row),
                        heap.usedAfter(row),
                        limit,
                        false,
                        false));
            }
        }
        return bounds;
    }

    private static double[] markingEnds(Evidence evidence) {
        // Generational ZGC and Shenandoah also pause at the end of young marking, so there the cycles must tell.
        boolean byCycle = !evidence.setup.hasYoungPauses() && evidence.setup.hasYoungCycles();
        Events events = byCycle ? evidence.timeline.concurrent() : evidence.timeline.pauses();
        int[] rows = byCycle ? evidence.census.cycles() : evidence.census.rows(EventKind.REMARK);
        double[] ends = new double[rows.length];
        int count = 0;
        for (int row : rows) {
            if (events.kind(row) != EventKind.YOUNG_CYCLE) {
                ends[count++] = events.end(row);
            }
        }
        return Arrays.copyOf(ends, count);
    }

    private void collect(double[] markingEnds, int[] fullRows) {
        int[] fullReadings = new int[fullRows.length];
        for (int i = 0; i < fullRows.length; i++) {
            fullReadings[i] = evidence.timeline.pauses().heapRow(fullRows[i], heap);
        }
        Arrays.sort(fullReadings);
        Rows readings = heap.readings().within(evidence.statistics.sampledRange());
        Tally cycle = null;
        int nextMarking = 0;
        for (int reading = readings.from(); reading < readings.to(); reading++) {
            for (;
                    nextMarking < markingEnds.length && markingEnds[nextMarking] <= heap.timeAfter(reading);
                    nextMarking++) {
                if (cycle != null && cycle.count() > 0) {
                    add(cycle.maxRow(), false);
                }
                cycle = new Tally();
            }
            if (Arrays.binarySearch(fullReadings, reading) >= 0) {
                add(reading, true);
                cycle = null;
            } else if (cycle != null) {
                cycle.add(-liveBytes(reading), reading);
            }
        }
        if (cycle != null && cycle.count() >= (evidence.setup.uses(Collector.Z) ? 1 : READINGS_TO_SETTLE)) {
            add(cycle.maxRow(), false);
        }
    }

    private double liveBytes(int reading) {
        double marked = heap.readings().get(HeapField.LIVE, reading);
        return Double.isNaN(marked) ? heap.usedAfter(reading) : marked;
    }

    private void add(int reading, boolean exact) {
        double bytes = liveBytes(reading);
        if (Double.isNaN(bytes)) {
            return;
        }
        double capacity = heap.capacity(reading);
        double max = evidence.timeline.jvm().number(JvmFact.MAX_HEAP).orElse(Double.NaN);
        double old = heap.after(Space.OLD, reading);
        double oldCapacity = PromotionForecast.oldCapacity(heap, reading);
        // Where the generations have fixed bounds, the old one is full long before the heap is.
        boolean oldOnly = PromotionForecast.forecasts(evidence.timeline.jvm())
                && !Double.isNaN(old + oldCapacity)
                && !(capacity < FULLY_GROWN_SHARE * max);
        double limit = oldOnly ? oldCapacity : Double.isNaN(max) ? capacity : max;
        Point point = new Point(
                heap.timeAfter(reading),
                heap.readings().eventId(reading),
                oldOnly ? old : bytes,
                bytes,
                limit,
                oldOnly,
                exact);
        while (exact && !points.isEmpty() && refutes(point, points.get(points.size() - 1))) {
            points.remove(points.size() - 1);
        }
        points.add(point);
    }

    /** What the cycles before it could not free and a full collection could, was not live. */
    private static boolean refutes(Point full, Point earlier) {
        return !earlier.exact() && earlier.bytes() > full.bytes();
    }
}
