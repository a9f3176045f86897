package dev.pauseline.model.stats;

import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Percentiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The events of a range, grouped. Each table lists the group with the most time first. */
public final class EventTable {
    /** The group of events whose source gives no cause. */
    public static final String NO_CAUSE = "(none given)";

    /** One group. The {@link Tally#maxRow} of its seconds is the row of its longest event. */
    public record Row(String label, Tally seconds, double p50Seconds, double p99Seconds) implements Comparable<Row> {
        @Override
        public int compareTo(Row other) {
            return Double.compare(other.seconds.total(), seconds.total());
        }
    }

    private enum Key {
        KIND,
        LABEL,
        CAUSE,
        NAME
    }

    private final Events events;
    private final EventsByType byType;

    /** Of {@code timeline.pauses()} or {@code timeline.concurrent()}. */
    public EventTable(Events events, TimeRange range) {
        this(events, new EventsByType(events, range));
    }

    EventTable(Events events, EventsByType byType) {
        this.events = events;
        this.byType = byType;
    }

    public List<Row> byKind() {
        return by(Key.KIND);
    }

    /** By kind, in the collector's own words. */
    public List<Row> byLabel() {
        return by(Key.LABEL);
    }

    public List<Row> byCause() {
        return by(Key.CAUSE);
    }

    /** By the runtime's own name for the event, which suits concurrent phases. */
    public List<Row> byName() {
        return by(Key.NAME);
    }

    private List<Row> by(Key key) {
        Map<String, List<EventType>> groups = new LinkedHashMap<>();
        for (EventType type : byType.types()) {
            String label = switch (key) {
                case KIND -> type.kind().label();
                case LABEL -> type.label();
                case CAUSE -> type.cause().isEmpty() ? NO_CAUSE : type.cause();
                case NAME -> type.name();
            };
            groups.computeIfAbsent(label, absent -> new ArrayList<>()).add(type);
        }
        List<Row> table = new ArrayList<>();
        for (Map.Entry<String, List<EventType>> group : groups.entrySet()) {
            table.add(row(group.getKey(), byType.rows(group.getValue())));
        }
        Collections.sort(table);
        return table;
    }

    private Row row(String label, int[] rows) {
        Tally seconds = new Tally();
        double[] durations = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            durations[i] = events.duration(rows[i]);
            seconds.add(durations[i], rows[i]);
        }
        Percentiles percentiles = new Percentiles(durations);
        return new Row(
                label,
                seconds,
                percentiles.at(50).orElseThrow(),
                percentiles.at(99).orElseThrow());
    }
}
