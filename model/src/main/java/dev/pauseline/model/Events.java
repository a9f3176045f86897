package dev.pauseline.model;

import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.store.Table;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The pauses of a run by start, or its concurrent events by end. The accessors by row allocate nothing and give NaN
 * for what the source lacks; {@link #get} makes a whole {@link Event}.
 */
public final class Events implements Iterable<Event> {
    /** A start computed as end minus duration can miss that end by a rounding error. */
    private static final double ROUNDING = 1e-7;

    private final EventTables tables;
    private final Table<EventType> table;
    private final Phases phases;
    private final boolean concurrent;
    private final boolean timed;

    public Events(EventTables tables, boolean timed) {
        this.tables = tables;
        this.table = tables.events();
        this.phases = new Phases(tables.phases(), tables.workerValues());
        this.concurrent = tables.concurrent();
        this.timed = timed;
    }

    public int size() {
        return table.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    /** Every type that has occurred. */
    public List<EventType> types() {
        return tables.eventTypes();
    }

    public EventType type(int row) {
        return Objects.requireNonNull(table.label(row));
    }

    public EventKind kind(int row) {
        return type(row).kind();
    }

    public double start(int row) {
        double time = table.get(Layout.Event.TIME, row);
        return concurrent && timed ? time - duration(row) : time;
    }

    /** On an axis without time, an event ends where it starts. */
    public double end(int row) {
        double time = table.get(Layout.Event.TIME, row);
        return !concurrent && timed ? time + duration(row) : time;
    }

    public double duration(int row) {
        return table.get(Layout.Event.DURATION, row);
    }

    public double[] durations(Rows rows) {
        return table.copy(Layout.Event.DURATION, rows.from(), rows.to());
    }

    /** The row of the longest of these events, or -1 if there are none. */
    public int longest(Rows rows) {
        return table.highest(Layout.Event.DURATION, rows.from(), rows.to());
    }

    /** For pauses: how much of the range they take up. */
    public double secondsWithin(TimeRange range) {
        Rows rows = overlapping(range);
        int from = rows.from();
        int to = rows.to();
        double seconds = 0;
        for (; from < to && start(from) < range.from(); from++) {
            seconds += range.overlap(start(from), end(from));
        }
        for (; from < to && end(to - 1) > range.to(); to--) {
            seconds += range.overlap(start(to - 1), end(to - 1));
        }
        return seconds + table.sum(Layout.Event.DURATION, from, to);
    }

    public double gcId(int row) {
        return table.get(Layout.Event.GC_ID, row);
    }

    public boolean hasCpuTimes() {
        return table.has(Layout.Event.USER);
    }

    public double userSeconds(int row) {
        return table.get(Layout.Event.USER, row);
    }

    public double systemSeconds(int row) {
        return table.get(Layout.Event.SYSTEM, row);
    }

    public double realSeconds(int row) {
        return table.get(Layout.Event.REAL, row);
    }

    public double workers(int row) {
        return table.get(Layout.Event.WORKERS, row);
    }

    public long id(int row) {
        return EventTables.eventId(table.idOf(row), concurrent);
    }

    /** The row of the event with this id, or -1 if it is not among these events. */
    public int rowOf(long id) {
        int row = id < 0 ? -1 : table.rowOf(id / 2);
        return row >= 0 && id(row) == id ? row : -1;
    }

    /** The event's row in {@code heap}, or -1 if it has no reading. */
    public int heapRow(int row, Heap heap) {
        double id = table.get(Layout.Event.HEAP, row);
        return Double.isNaN(id) ? -1 : heap.readings().rowOf((long) id);
    }

    public Phases phases() {
        return phases;
    }

    /** Every place in the phase tree that has occurred. */
    public List<PhaseType> phaseTypes() {
        return tables.phaseTypes();
    }

    /** The event's rows in {@link #phases()}. */
    public Rows phaseRows(int row) {
        return new Rows(firstPhase(row), firstPhase(row + 1));
    }

    private int firstPhase(int row) {
        return row == size()
                ? phases.size()
                : (int) ((long) table.get(Layout.Event.FIRST_PHASE, row)
                        - tables.phases().idOf(0));
    }

    public Rows all() {
        return new Rows(0, size());
    }

    /**
     * The events that touch the range. Concurrent events nest, so for them the rows can also hold some that start
     * after it.
     */
    public Rows overlapping(TimeRange range) {
        int from = table.firstAtLeast(Layout.Event.TIME, range.from() - ROUNDING);
        if (concurrent) {
            double reach = timed ? tables.longestSeconds() : 0;
            return new Rows(from, table.firstAbove(Layout.Event.TIME, range.to() + reach + ROUNDING));
        }
        while (from > 0 && end(from - 1) >= range.from() - ROUNDING) {
            from--;
        }
        return new Rows(from, table.firstAbove(Layout.Event.TIME, range.to() + ROUNDING));
    }

    /** The first pause that starts, or concurrent event that ends, at or after this time; else {@link #size()}. */
    public int firstFrom(double time) {
        return table.firstAtLeast(Layout.Event.TIME, time);
    }

    /** The pauses that lie in a range, or the concurrent events that end in it. */
    Events during(TimeRange range) {
        int from = firstFrom(range.from());
        int to = table.firstAbove(Layout.Event.TIME, range.to());
        if (to > from && end(to - 1) > range.to()) {
            to--;
        }
        return new Events(
                new EventTables(
                        concurrent,
                        table.slice(new Rows(from, to)),
                        tables.eventTypes(),
                        tables.phases().slice(new Rows(firstPhase(from), firstPhase(to))),
                        tables.phaseTypes(),
                        tables.workerValues(),
                        tables.longestSeconds()),
                timed);
    }

    public Event get(int row) {
        Rows rows = phaseRows(row);
        List<Phase> tree = new ArrayList<>(rows.count());
        for (int phase = rows.from(); phase < rows.to(); phase++) {
            tree.add(phases.get(phase));
        }
        double gcId = gcId(row);
        return new Event(
                id(row),
                type(row),
                start(row),
                duration(row),
                Double.isNaN(gcId) ? OptionalLong.empty() : OptionalLong.of((long) gcId),
                cpu(row),
                List.copyOf(tree),
                lines(row));
    }

    private Optional<Event.CpuTimes> cpu(int row) {
        return Double.isNaN(userSeconds(row))
                ? Optional.empty()
                : Optional.of(new Event.CpuTimes(userSeconds(row), systemSeconds(row), realSeconds(row)));
    }

    public Optional<Event.LineRange> lines(int row) {
        double first = table.get(Layout.Event.FIRST_LINE, row);
        return Double.isNaN(first)
                ? Optional.empty()
                : Optional.of(new Event.LineRange((long) first, (long) table.get(Layout.Event.LAST_LINE, row)));
    }

    @Override
    public Iterator<Event> iterator() {
        return IntStream.range(0, size()).mapToObj(this::get).iterator();
    }
}
