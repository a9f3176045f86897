package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Heap;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.store.Rows;

/** How large the heap and its young generation were. */
public final class HeapShape {
    private final RunStatistics statistics;
    private final ExaminedTime time;

    HeapShape(RunStatistics statistics, ExaminedTime time) {
        this.statistics = statistics;
        this.time = time;
    }

    /** The maximum heap, or the largest that was seen if the source gives none. NaN if it has neither. */
    public double heapBytes() {
        return statistics
                .timeline()
                .jvm()
                .number(JvmFact.MAX_HEAP)
                .orElseGet(() -> statistics.tally(HeapField.CAPACITY).max());
    }

    /** The mean size of the young generation after warm-up, or NaN. */
    public double youngBytes() {
        Heap heap = statistics.timeline().heap();
        Tally sizes = new Tally();
        Rows rows = heap.readings().within(time.settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            sizes.add(heap.capacity(Space.YOUNG, row));
        }
        return sizes.mean();
    }
}
