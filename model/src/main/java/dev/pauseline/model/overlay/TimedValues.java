package dev.pauseline.model.overlay;

import dev.pauseline.model.store.Table;
import dev.pauseline.model.store.TableBuilder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Values in order of time; never none. Times are seconds from a zero that the {@link Overlay} names. */
public final class TimedValues {
    private static final int TIME = 0;
    private static final int VALUE = 1;
    private static final int BLOCK = 64;
    private static final int MOST_SAMPLED = 200_000;

    private final Table<String> rows;

    /** The extremes of each block of rows, so that a chart of millions looks at a few of them in each frame. */
    private final Extremes highest;

    private final Extremes lowest;

    private TimedValues(Table<String> rows) {
        this.rows = rows;
        highest = new Extremes(1);
        lowest = new Extremes(-1);
    }

    public int size() {
        return rows.size();
    }

    public double time(int row) {
        return rows.get(TIME, row);
    }

    public double value(int row) {
        return rows.get(VALUE, row);
    }

    /** The first row at or after a time, or {@link #size()}. */
    public int firstFrom(double time) {
        return rows.firstAtLeast(TIME, time);
    }

    /** The first row with the largest value from {@code from} up to, but not including, {@code to}; -1 if none. */
    public int highest(int from, int to) {
        return highest.find(from, to);
    }

    public int lowest(int from, int to) {
        return lowest.find(from, to);
    }

    /** The values in ascending order; of a long series, an even sample. */
    double[] sortedSample() {
        int count = Math.min(size(), MOST_SAMPLED);
        double[] sample = new double[count];
        Arrays.setAll(sample, i -> value((int) ((long) i * size() / count)));
        Arrays.sort(sample);
        return sample;
    }

    private final class Extremes {
        private final int sign;
        private final int[] rowOfBlock = new int[size() / BLOCK];
        private final double[] valueOfBlock = new double[rowOfBlock.length];

        Extremes(int sign) {
            this.sign = sign;
            Arrays.fill(valueOfBlock, Double.NEGATIVE_INFINITY);
            for (int row = 0; row < rowOfBlock.length * BLOCK; row++) {
                if (sign * value(row) > valueOfBlock[row / BLOCK]) {
                    valueOfBlock[row / BLOCK] = sign * value(row);
                    rowOfBlock[row / BLOCK] = row;
                }
            }
        }

        int find(int from, int to) {
            int best = -1;
            double bestValue = Double.NEGATIVE_INFINITY;
            for (int start = from, end; start < to; start = end) {
                int block = start / BLOCK;
                end = Math.min(to, (block + 1) * BLOCK);
                boolean known = block < rowOfBlock.length;
                if (known && valueOfBlock[block] <= bestValue) {
                    continue;
                }
                boolean holdsExtreme = known && rowOfBlock[block] >= start && rowOfBlock[block] < end;
                int last = holdsExtreme ? rowOfBlock[block] : end - 1;
                for (int row = holdsExtreme ? last : start; row <= last; row++) {
                    double candidate = holdsExtreme ? valueOfBlock[block] : sign * value(row);
                    if (candidate > bestValue) {
                        bestValue = candidate;
                        best = row;
                    }
                }
            }
            return best;
        }
    }

    /** Takes finite values in any order. Rows of the same time keep theirs. */
    public static final class Builder {
        private final TableBuilder<String> table = new TableBuilder<>(2);
        private double latest = Double.NEGATIVE_INFINITY;
        private boolean inOrder = true;

        public void add(double time, double value) {
            table.addRow();
            table.set(TIME, time);
            table.set(VALUE, value);
            inOrder &= time >= latest;
            latest = time;
        }

        public boolean isEmpty() {
            return table.nextId() == 0;
        }

        public TimedValues build() {
            if (isEmpty()) {
                throw new IllegalStateException("No values were added");
            }
            Table<String> given = table.view();
            if (inOrder) {
                return new TimedValues(given);
            }
            int[] order = IntStream.range(0, given.size()).toArray();
            sort(given, order.clone(), order, 0, order.length);
            Builder sorted = new Builder();
            for (int row : order) {
                sorted.add(given.get(TIME, row), given.get(VALUE, row));
            }
            return sorted.build();
        }

        /** A merge sort, since the JDK sorts by a key only what is boxed. Both arrays start with the same rows. */
        private static void sort(Table<String> given, int[] spare, int[] order, int from, int to) {
            if (to - from < 2) {
                return;
            }
            int middle = (from + to) >>> 1;
            sort(given, order, spare, from, middle);
            sort(given, order, spare, middle, to);
            if (given.get(TIME, spare[middle - 1]) <= given.get(TIME, spare[middle])) {
                System.arraycopy(spare, from, order, from, to - from);
                return;
            }
            for (int i = from, left = from, right = middle; i < to; i++) {
                boolean takeLeft =
                        right == to || (left < middle && given.get(TIME, spare[left]) <= given.get(TIME, spare[right]));
                order[i] = takeLeft ? spare[left++] : spare[right++];
            }
        }
    }
}
