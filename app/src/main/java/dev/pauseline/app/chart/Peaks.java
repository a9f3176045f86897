package dev.pauseline.app.chart;

import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * Finds the row with the largest value among many. It remembers the answer for each block of rows, so that after the
 * first frame a zoom over a million rows looks at some tens of thousands.
 */
final class Peaks {
    static final int BLOCK = 16;

    private static final int MOST_KEPT = 48;
    private static final int NONE = -1;

    /** The peaks of one timeline, most recently used last. */
    private static final class Kept {
        final Map<List<Object>, Peaks> peaks = new LinkedHashMap<>(16, 0.75f, true);
    }

    private int[] rowOfBlock = new int[0];
    private double[] valueOfBlock = new double[0];

    private Peaks() {}

    /** The values behind a name may depend on the timeline, the lane and its settings, and on nothing else. */
    static Peaks of(LaneView view, String name) {
        Kept kept = view.timeline().derived(Kept.class, timeline -> new Kept());
        synchronized (kept.peaks) {
            if (kept.peaks.size() > MOST_KEPT) {
                kept.peaks.remove(kept.peaks.keySet().iterator().next());
            }
            return kept.peaks.computeIfAbsent(
                    List.of(view.lane().id(), view.viewpoint().settings(), name), key -> new Peaks());
        }
    }

    /** The first row with the largest value, or -1 if all are NaN. */
    synchronized int highest(Rows rows, IntToDoubleFunction value) {
        int best = NONE;
        double bestValue = Double.NEGATIVE_INFINITY;
        int row = rows.from();
        while (row < rows.to()) {
            boolean wholeBlock = row % BLOCK == 0 && row + BLOCK <= rows.to();
            double candidate = wholeBlock ? peakOf(row / BLOCK, value) : value.applyAsDouble(row);
            if (candidate > bestValue) {
                bestValue = candidate;
                best = wholeBlock ? rowOfBlock[row / BLOCK] : row;
            }
            row += wholeBlock ? BLOCK : 1;
        }
        return best;
    }

    /** NaN marks a block not yet looked at, and negative infinity one without a value. */
    private double peakOf(int block, IntToDoubleFunction value) {
        if (block >= valueOfBlock.length) {
            int known = valueOfBlock.length;
            rowOfBlock = Arrays.copyOf(rowOfBlock, 2 * block + 1);
            valueOfBlock = Arrays.copyOf(valueOfBlock, rowOfBlock.length);
            Arrays.fill(valueOfBlock, known, valueOfBlock.length, Double.NaN);
        }
        if (Double.isNaN(valueOfBlock[block])) {
            valueOfBlock[block] = Double.NEGATIVE_INFINITY;
            for (int row = block * BLOCK; row < (block + 1) * BLOCK; row++) {
                double candidate = value.applyAsDouble(row);
                if (candidate > valueOfBlock[block]) {
                    valueOfBlock[block] = candidate;
                    rowOfBlock[block] = row;
                }
            }
        }
        return valueOfBlock[block];
    }
}
