package dev.pauseline.model;

import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.store.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One series of a run in order of time, with a column for each constant of {@code F}. An absent value is NaN. */
public final class Samples<F extends Enum<F>> {
    /** How much later than its event a sample can lie, since times are made to rise. */
    private static final double SLACK_SECONDS = 1;

    private final Table<String> table;

    Samples(Table<String> table) {
        this.table = table;
    }

    public int size() {
        return table.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean has(F field) {
        return table.has(Layout.Sample.FIRST_FIELD + field.ordinal());
    }

    public double time(int row) {
        return table.get(Layout.Sample.TIME, row);
    }

    public double get(F field, int row) {
        return table.get(Layout.Sample.FIRST_FIELD + field.ordinal(), row);
    }

    /** The row with the largest value of a field, or -1 if none of these rows has one. */
    public int highest(F field, Rows rows) {
        return table.highest(Layout.Sample.FIRST_FIELD + field.ordinal(), rows.from(), rows.to());
    }

    /** Empty where the series has no labels. */
    public String label(int row) {
        return Objects.requireNonNullElse(table.label(row), "");
    }

    /** The id of the event that the sample belongs to, or -1. */
    public long eventId(int row) {
        double id = table.get(Layout.Sample.EVENT, row);
        return Double.isNaN(id) ? -1 : (long) id;
    }

    public Rows all() {
        return new Rows(0, size());
    }

    public Rows within(TimeRange range) {
        return new Rows(firstFrom(range.from()), table.firstAbove(Layout.Sample.TIME, range.to()));
    }

    /** The first row at or after this time, or {@link #size()}. */
    public int firstFrom(double time) {
        return table.firstAtLeast(Layout.Sample.TIME, time);
    }

    /** The rows that belong to an event. It searches, so use {@link #eventId} to go through many. */
    public List<Integer> rowsOf(Event event) {
        Rows near = within(
                new TimeRange(event.start() - SLACK_SECONDS, event.start() + event.durationSeconds() + SLACK_SECONDS));
        List<Integer> rows = new ArrayList<>();
        for (int row = near.from(); row < near.to(); row++) {
            if (eventId(row) == event.id()) {
                rows.add(row);
            }
        }
        return rows;
    }

    int rowOf(long id) {
        return table.rowOf(id);
    }
}
