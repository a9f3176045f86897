package dev.pauseline.model.profile;

import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.code.OldObject;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.List;

/** The least that a collection left in the heap, in each third of a range. */
final class HeapFloor {
    private static final int PARTS = 3;
    private static final double LEAST_STEP_BYTES = 256 << 10;
    private static final double LEAST_STEP_SHARE = 0.02;

    private final TimeRange range;
    private final double[] times = new double[PARTS];
    private final double[] bytes = new double[PARTS];

    private HeapFloor(TimeRange range) {
        this.range = range;
        Arrays.fill(bytes, Double.POSITIVE_INFINITY);
    }

    /** Without collections in the source, the old objects tell: each notes the heap at its birth. */
    static HeapFloor of(Timeline timeline, TimeRange range, List<OldObject> objects) {
        HeapFloor floor = new HeapFloor(range);
        Samples<HeapField> heap = timeline.samples(HeapField.class);
        Rows rows = heap.within(range);
        for (int row = rows.from(); row < rows.to(); row++) {
            floor.add(heap.time(row), heap.get(HeapField.USED_AFTER, row));
        }
        if (heap.isEmpty()) {
            objects.forEach(old -> floor.add(old.allocatedAt(), old.heapBytes()));
        }
        return floor;
    }

    private void add(double time, double used) {
        int part = Math.min(PARTS - 1, (int) (PARTS * (time - range.from()) / range.length()));
        if (used > 0 && used < bytes[part]) {
            bytes[part] = used;
            times[part] = time;
        }
    }

    boolean isKnown() {
        return Arrays.stream(bytes).allMatch(Double::isFinite);
    }

    /** Warming up makes one step. A leak makes both. */
    boolean isRising() {
        return isKnown() && risesTo(1) && risesTo(2);
    }

    private boolean risesTo(int part) {
        return bytes[part] - bytes[part - 1] >= Math.max(LEAST_STEP_BYTES, LEAST_STEP_SHARE * bytes[part - 1]);
    }

    /** After the first third, which holds any warming up. */
    double bytesPerSecond() {
        int from = times[2] - times[1] >= range.length() / (2 * PARTS) ? 1 : 0;
        return (bytes[2] - bytes[from]) / (times[2] - times[from]);
    }
}
