package dev.pauseline.app.window.details;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Which events the table lists, and in what order. It works on row numbers, so a million pauses cost no objects. */
record EventQuery(
        Timeline timeline,
        boolean concurrent,
        TimeRange range,
        String filter,
        EventColumn sortedBy,
        boolean descending) {
    Events events() {
        return concurrent ? timeline.concurrent() : timeline.pauses();
    }

    /** Rows of {@link #events()}. Equal values stay in order of time, and absent ones come last. */
    int[] rows() {
        Events events = events();
        Rows near = events.overlapping(range);
        IntPredicate wanted = EventFilter.of(filter, events);
        int[] rows = IntStream.range(near.from(), near.to())
                .filter(row -> (!concurrent || events.start(row) <= range.to()) && wanted.test(row))
                .toArray();
        boolean inOrder = !concurrent && sortedBy == EventColumn.START && !descending;
        return inOrder ? rows : sorted(rows, sortedBy.values(events, timeline.heap()));
    }

    /** Java sorts primitives only by their own value, so each row is packed below its value's rank. */
    private int[] sorted(int[] rows, IntToDoubleFunction value) {
        double[] values = Arrays.stream(rows)
                .mapToDouble(row -> descending ? -value.applyAsDouble(row) : value.applyAsDouble(row))
                .toArray();
        double[] ascending = values.clone();
        Arrays.sort(ascending);
        long[] packed = new long[rows.length];
        Arrays.setAll(packed, i -> ((long) Arrays.binarySearch(ascending, values[i]) << Integer.SIZE) | rows[i]);
        Arrays.sort(packed);
        return Arrays.stream(packed).mapToInt(both -> (int) both).toArray();
    }
}
