package dev.pauseline.model.stats;

import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

/** The rows of the events in a range, sorted by type once, so that picking some types costs no pass over the rest. */
public final class EventsByType {
    private static final class RowList {
        int[] rows = new int[16];
        int size;

        void add(int row) {
            if (size == rows.length) {
                rows = Arrays.copyOf(rows, 2 * size);
            }
            rows[size++] = row;
        }
    }

    private final List<EventType> types = new ArrayList<>();
    private final IdentityHashMap<EventType, RowList> byType = new IdentityHashMap<>();

    public EventsByType(Events events, TimeRange range) {
        Rows rows = events.overlapping(range);
        for (int row = rows.from(); row < rows.to(); row++) {
            add(events, row, range);
        }
    }

    private void add(Events events, int row, TimeRange range) {
        if (events.start(row) <= range.to() || events.kind(row).isPause()) {
            listOf(events.type(row)).add(row);
        }
    }

    private RowList listOf(EventType type) {
        RowList list = byType.get(type);
        if (list == null) {
            list = new RowList();
            byType.put(type, list);
            types.add(type);
        }
        return list;
    }

    /** The types that occur in the range, in order of first occurrence. */
    public List<EventType> types() {
        return Collections.unmodifiableList(types);
    }

    public int count(EventType type) {
        RowList list = byType.get(type);
        return list == null ? 0 : list.size;
    }

    /** The rows of these types, in rising order. */
    public int[] rows(List<EventType> wanted) {
        int[] rows = new int[0];
        for (EventType type : wanted) {
            RowList list = byType.get(type);
            if (list != null) {
                rows = merged(rows, list);
            }
        }
        return rows;
    }

    private static int[] merged(int[] rows, RowList more) {
        if (rows.length == 0) {
            return Arrays.copyOf(more.rows, more.size);
        }
        int[] merged = new int[rows.length + more.size];
        int left = 0;
        int right = 0;
        for (int i = 0; i < merged.length; i++) {
            boolean fromLeft = right == more.size || (left < rows.length && rows[left] < more.rows[right]);
            merged[i] = fromLeft ? rows[left++] : more.rows[right++];
        }
        return merged;
    }
}
