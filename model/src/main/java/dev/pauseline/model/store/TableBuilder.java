package dev.pauseline.model.store;

import java.util.ArrayList;
import java.util.List;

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
            last.set(column, index, value);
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
