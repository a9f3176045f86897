package dev.pauseline.model.store;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable view of rows, each with numbers and at most one label. An absent number is NaN. A row's index is
 * valid for this view alone; its id stays the same in every later view.
 */
public final class Table<L> {
    static final int CHUNK_BITS = 10;
    static final int CHUNK_ROWS = 1 << CHUNK_BITS;
    static final int CHUNK_MASK = CHUNK_ROWS - 1;

    private final Chunk[] chunks;
    private final boolean[] present;
    private final long firstId;
    private final int offset;
    private final int size;

    Table(Chunk[] chunks, boolean[] present, long firstId, int size) {
        this.chunks = chunks;
        this.present = present;
        this.firstId = firstId;
        this.offset = (int) (firstId & CHUNK_MASK);
        this.size = size;
    }

    public int size() {
        return size;
    }

    /** Whether any row ever had a value in the column. */
    public boolean has(int column) {
        return size > 0 && present[column];
    }

    public double get(int column, int row) {
        int index = Objects.checkIndex(row, size) + offset;
        double[] values = chunks[index >>> CHUNK_BITS].columns[column];
        return values == null ? Double.NaN : values[index & CHUNK_MASK];
    }

    @SuppressWarnings("unchecked") // TableBuilder<L> stores nothing but L.
    public @Nullable L label(int row) {
        int index = Objects.checkIndex(row, size) + offset;
        Object[] labels = chunks[index >>> CHUNK_BITS].labels;
        return labels == null ? null : (L) labels[index & CHUNK_MASK];
    }

    /** A copy of one column from row {@code from} up to, but not including, row {@code to}. */
    public double[] copy(int column, int from, int to) {
        double[] copy = new double[to - from];
        for (int row = from; row < to; row += run(row, to)) {
            System.arraycopy(values(column, row), indexOf(row), copy, row - from, run(row, to));
        }
        return copy;
    }

    /** NaN if any of the values is absent. */
    public double sum(int column, int from, int to) {
        double sum = 0;
        for (int row = from; row < to; row += run(row, to)) {
            double[] values = values(column, row);
            for (int i = indexOf(row), end = i + run(row, to); i < end; i++) {
                sum += values[i];
            }
        }
        return sum;
    }

    /** The first row with the largest value; -1 if none has a value. */
    public int highest(int column, int from, int to) {
        int best = -1;
        double bestValue = Double.NEGATIVE_INFINITY;
        for (int row = from; row < to; row += run(row, to)) {
            double[] values = values(column, row);
            int first = indexOf(row);
            for (int i = first, end = first + run(row, to); i < end; i++) {
                if (values[i] > bestValue) {
                    bestValue = values[i];
                    best = row + i - first;
                }
            }
        }
        return best;
    }

    int indexOf(int row) {
        return (row + offset) & CHUNK_MASK;
    }

    /** How many rows from this one up to {@code to} lie in its chunk. Going chunk by chunk keeps loops tight. */
    int run(int row, int to) {
        return Math.min(to - row, CHUNK_ROWS - indexOf(row));
    }

    double[] values(int column, int row) {
        double[] values = chunks[(Objects.checkIndex(row, size) + offset) >>> CHUNK_BITS].columns[column];
        return values == null ? Chunk.ABSENT : values;
    }

    /** A view of these rows alone, which keep their ids. */
    public Table<L> slice(Rows rows) {
        int first = (rows.from() + offset) >>> CHUNK_BITS;
        int end = (rows.to() + offset + CHUNK_MASK) >>> CHUNK_BITS;
        return new Table<>(Arrays.copyOfRange(chunks, first, end), present, idOf(rows.from()), rows.count());
    }

    /** The rows whose value in a sorted column lies between these two, both included. */
    public Table<L> slice(int column, double least, double most) {
        return slice(new Rows(firstAtLeast(column, least), firstAbove(column, most)));
    }

    public long idOf(int row) {
        return firstId + row;
    }

    /** The row with this id, or -1 if this view does not hold it. */
    public int rowOf(long id) {
        return id >= firstId && id < firstId + size ? (int) (id - firstId) : -1;
    }

    /** The first row whose value in a sorted column is at least {@code value}, or {@link #size()}. */
    public int firstAtLeast(int column, double value) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (get(column, middle) < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int firstAbove(int column, double value) {
        return firstAtLeast(column, Math.nextUp(value));
    }
}
