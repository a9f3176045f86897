package dev.pauseline.model.code;

import dev.pauseline.model.store.Table;
import java.util.Objects;

/** Samples in order of time, each with a number of bytes and an origin. */
public final class StackSamples {
    static final int TIME = 0;
    static final int BYTES = 1;
    static final int ORIGIN_ID = 2;
    static final int COLUMNS = 3;

    private final Table<Origin> table;
    private final double shift;

    StackSamples(Table<Origin> table, double shift) {
        this.table = table;
        this.shift = shift;
    }

    public int size() {
        return table.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public double time(int row) {
        return table.get(TIME, row) + shift;
    }

    public double bytes(int row) {
        return table.get(BYTES, row);
    }

    public Origin origin(int row) {
        return Objects.requireNonNull(table.label(row));
    }

    /** Saves fetching the origin, which is most of the time in a pass over a million rows. */
    public int originId(int row) {
        return (int) table.get(ORIGIN_ID, row);
    }

    /** Unlike the row, it stays the same in later snapshots. */
    public long id(int row) {
        return table.idOf(row);
    }

    /** The first row at or after this time, or {@link #size()}. */
    public int firstFrom(double time) {
        return table.firstAtLeast(TIME, time - shift);
    }

    /** The first row after this time, or {@link #size()}. */
    public int firstAfter(double time) {
        return table.firstAbove(TIME, time - shift);
    }

    StackSamples during(double from, double to) {
        return new StackSamples(table.slice(TIME, from - shift, to - shift), shift);
    }

    StackSamples shifted(double seconds) {
        return new StackSamples(table, shift + seconds);
    }
}
