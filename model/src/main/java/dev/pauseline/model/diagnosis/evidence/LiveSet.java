package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Heap;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The readings that come closest to a run's live data: the heap after a full collection, and the lowest that it gets
 * between the marking of one old cycle and the next. What any other collection leaves is only a ceiling.
 */
public final class LiveSet {
    /** A cycle goes on freeing for some pauses after its marking, so the last one counts only after this many. */
    private static final int READINGS_TO_SETTLE = 10;

    private final Evidence evidence;
    private final Setup setup;
    private final Heap heap;
    private final Rows rows;
    private final List<LiveReading> measured = new ArrayList<>();

    LiveSet(Evidence evidence) {
        this.evidence = evidence;
        setup = evidence.setup;
        heap = evidence.timeline.heap();
        rows = heap.readings().within(evidence.statistics.sampledRange());
        collect(markingEnds(), evidence.census.rows(EventKind.FULL));
    }

    /** In order of time. */
    List<LiveReading> measured() {
        return measured;
    }

    /** What the first collection from this time on left. */
    Optional<LiveReading> firstCeilingFrom(double time) {
        return ceilingAt(
                IntStream.range(Math.max(rows.from(), heap.readings().firstFrom(time)), rows.to()), row -> true);
    }

    /** What the range's last collection left. */
    public Optional<LiveReading> lastCeiling() {
        return lastCeilingUpTo(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** The last collection up to this time that left no more than this. */
    Optional<LiveReading> lastCeilingUpTo(double time, double bytes) {
        int end = Math.min(
                rows.to(),
                heap.readings()
                        .within(new TimeRange(Double.NEGATIVE_INFINITY, time))
                        .to());
        return ceilingAt(
                IntStream.iterate(end - 1, row -> row >= rows.from(), row -> row - 1),
                row -> heap.usedAfter(row) <= bytes);
    }

    /** The most that a collection left up to this time; NaN if none did. */
    double highestCeilingBytes(double time) {
        int row = heap.readings()
                .highest(
                        HeapField.USED_AFTER,
                        heap.readings().within(new TimeRange(evidence.time.settled.from(), time)));
        return row < 0 ? Double.NaN : heap.usedAfter(row);
    }

    private Optional<LiveReading> ceilingAt(IntStream candidates, IntPredicate wanted) {
        return candidates
                .filter(row -> !Double.isNaN(heap.usedAfter(row)) && wanted.test(row))
                .mapToObj(row -> reading(row, heap.usedAfter(row), LiveReading.Source.YOUNG_COLLECTION))
                .findFirst();
    }

    private double[] markingEnds() {
        // Generational ZGC and Shenandoah also pause at the end of young marking, so there the cycles must tell.
        if (!setup.hasYoungPauses() && setup.hasYoungCycles()) {
            return Arrays.stream(evidence.census.concurrentWhere(type -> type.kind() == EventKind.CYCLE))
                    .mapToDouble(evidence.timeline.concurrent()::end)
                    .toArray();
        }
        int[] remarks = evidence.census.rows(EventKind.REMARK);
        // At -Xlog:gc, ZGC logs no pauses, and of each cycle only what it left.
        return remarks.length == 0 && !setup.hasYoungPauses()
                ? IntStream.range(rows.from(), rows.to())
                        .mapToDouble(heap::timeAfter)
                        .toArray()
                : Arrays.stream(remarks)
                        .mapToDouble(evidence.timeline.pauses()::end)
                        .toArray();
    }

    private void collect(double[] markingEnds, int[] fullRows) {
        if (markingEnds.length + fullRows.length == 0) {
            return;
        }
        Map<Integer, Integer> fullByReading = new HashMap<>();
        for (int row : fullRows) {
            fullByReading.put(evidence.timeline.pauses().heapRow(row, heap), row);
        }
        Tally cycle = null;
        int nextMarking = 0;
        for (int row = rows.from(); row < rows.to(); row++) {
            for (; nextMarking < markingEnds.length && markingEnds[nextMarking] <= heap.timeAfter(row); nextMarking++) {
                addLowest(cycle, 1);
                cycle = new Tally();
            }
            Integer full = fullByReading.get(row);
            if (full != null) {
                boolean lazy = setup.uses(Collector.PARALLEL) && evidence.fullCollections.isFromPressure(full);
                add(row, lazy ? LiveReading.Source.LAZY_FULL_COLLECTION : LiveReading.Source.FULL_COLLECTION);
                cycle = null;
            } else if (cycle != null) {
                cycle.add(-liveBytes(row), row);
            }
        }
        addLowest(cycle, setup.uses(Collector.Z) ? 1 : READINGS_TO_SETTLE);
    }

    private void addLowest(@Nullable Tally cycle, int fewestReadings) {
        if (cycle == null || cycle.count() < fewestReadings) {
            return;
        }
        int row = cycle.maxRow();
        if (!Double.isNaN(heap.readings().get(HeapField.LIVE, row))) {
            add(row, LiveReading.Source.MARKING);
        } else {
            add(row, setup.hasYoungPauses() ? LiveReading.Source.CYCLE : LiveReading.Source.WHOLLY_CONCURRENT_CYCLE);
        }
    }

    private double liveBytes(int row) {
        double marked = heap.readings().get(HeapField.LIVE, row);
        return Double.isNaN(marked) ? heap.usedAfter(row) : marked;
    }

    private void add(int row, LiveReading.Source source) {
        if (!Double.isNaN(liveBytes(row))) {
            measured.add(reading(row, liveBytes(row), source));
        }
    }

    private LiveReading reading(int row, double bytes, LiveReading.Source source) {
        double time = heap.timeAfter(row);
        long id = heap.readings().eventId(row);
        double old = heap.after(Space.OLD, row);
        double oldLimit = evidence.shape.oldLimitAt(row);
        if (!Double.isNaN(old + oldLimit)) {
            return new LiveReading(time, id, old, bytes, oldLimit, true, source);
        }
        double limit = evidence.timeline.jvm().number(JvmFact.MAX_HEAP).orElse(heap.capacity(row));
        return new LiveReading(time, id, bytes, bytes, limit, false, source);
    }
}
