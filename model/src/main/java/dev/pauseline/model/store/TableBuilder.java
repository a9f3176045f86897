package dev.pauseline.model.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Appends rows. Views share its chunks, so taking one copies no data. For one thread at a time. */
public final class TableBuilder<L> {
    /** The first chunk starts small, since a crash loop leaves thousands of runs with a few pauses each. */
    private static final int FIRST_ROWS = 8;

    private final List<Chunk> chunks = new ArrayList<>();
    private final boolean[] present;
    private Chunk last;
    private int index;
    private long firstId;
    private long nextId;

    public TableBuilder(int columnCount) {
        present = new boolean[columnCount];
        last = new Chunk(columnCount, FIRST_ROWS);
        chunks.add(last);
    }

    /** Starts a row, which {@link #set} and {@link #label} then fill, and returns its id. */
    public long addRow() {
        index = (int) (nextId & Table.CHUNK_MASK);
        if (index == 0 && nextId > 0) {
            last = new Chunk(present.length, Table.CHUNK_ROWS);
            chunks.add(last);
        }
        last.makeRoomFor(index);
        return nextId++;
    }

    public void set(int column, double value) {
        if (!Double.isNaN(value)) {
            last.column(column)[index] = value;
            present[column] = true;
        }
    }

    /** Sets a run of columns. */
    public void set(int firstColumn, double[] values) {
        for (int i = 0; i < values.length; i++) {
            set(firstColumn + i, values[i]);
        }
    }

    public void label(L label) {
        last.label(index, label);
    }

    /**
     * Adds all the rows of another table, a run of each column at a time.
     *
     * @param changes what becomes of the values of some columns. It is given NaN for an absent one
     */
    public void append(Table<L> rows, UnaryOperator<L> labels, Map<Integer, DoubleUnaryOperator> changes) {
        for (int row = 0; row < rows.size(); ) {
            addRow();
            int count = Math.min(rows.run(row, rows.size()), Table.CHUNK_ROWS - index);
            last.makeRoomFor(index + count - 1);
            for (int column = 0; column < present.length; column++) {
                if (rows.has(column)) {
                    present[column] = true;
                    copy(rows, row, count, column, changes.get(column));
                }
            }
            copyLabels(rows, row, count, labels);
            nextId += count - 1;
            row += count;
        }
    }

    private void copy(Table<L> rows, int row, int count, int column, @Nullable DoubleUnaryOperator change) {
        double[] values = last.column(column);
        System.arraycopy(rows.values(column, row), rows.indexOf(row), values, index, count);
        for (int i = index; change != null && i < index + count; i++) {
            values[i] = change.applyAsDouble(values[i]);
        }
    }

    private void copyLabels(Table<L> rows, int row, int count, UnaryOperator<L> labels) {
        for (int i = 0; i < count; i++) {
            L label = rows.label(row + i);
            if (label != null) {
                last.label(index + i, labels.apply(label));
            }
        }
    }

    public long nextId() {
        return nextId;
    }

    /** Forgets the rows before this id. Views taken earlier keep them. */
    public void dropBefore(long id) {
        long kept = Math.max(firstId, Math.min(id, nextId));
        int emptied = (int) ((kept >>> Table.CHUNK_BITS) - (firstId >>> Table.CHUNK_BITS));
        chunks.subList(0, emptied).clear();
        firstId = kept;
    }

    public Table<L> view() {
        Chunk[] shared = chunks.toArray(new Chunk[0]);
        if (shared.length > 0) {
            shared[shared.length - 1] = last.frozen();
        }
        return new Table<>(shared, present.clone(), firstId, Math.toIntExact(nextId - firstId));
    }
}
