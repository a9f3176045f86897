package dev.pauseline.app.window.details;

import dev.pauseline.app.format.EventText;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;

/** A column of the event table. */
enum EventColumn {
    START("Time", 112),
    GC_ID("GC", 58),
    NAME("Event", 215),
    CAUSE("Cause", 215),
    DURATION("Duration", 84),
    BEFORE("Before", 76),
    AFTER("After", 76),
    CAPACITY("Capacity", 84);

    final String title;
    final double width;

    EventColumn(String title, double width) {
        this.title = title;
        this.width = width;
    }

    /** The cause, and whatever was notable. */
    static String causeOf(EventType type) {
        String flags = type.flags().stream()
                .filter(flag -> flag != EventFlag.STARTS_CYCLE && flag != EventFlag.WHOLE_MILLISECONDS)
                .sorted()
                .map(EventFlag::label)
                .collect(Collectors.joining(", "));
        return flags.isEmpty() || type.cause().isEmpty() ? flags + type.cause() : flags + " · " + type.cause();
    }

    /** A row's value. For text it is the rank in alphabetical order, so that every column sorts as numbers. */
    IntToDoubleFunction values(Events events, Heap heap) {
        return switch (this) {
            case START -> events::start;
            case GC_ID -> events::gcId;
            case NAME -> ranks(events, Comparator.comparing(EventText::name));
            case CAUSE -> ranks(events, Comparator.comparing(EventColumn::causeOf));
            case DURATION -> events::duration;
            case BEFORE -> ofReading(events, heap, heap::usedBefore);
            case AFTER -> ofReading(events, heap, heap::usedAtEnd);
            case CAPACITY -> ofReading(events, heap, heap::capacity);
        };
    }

    private static IntToDoubleFunction ranks(Events events, Comparator<EventType> order) {
        List<EventType> sorted = events.types().stream().sorted(order).toList();
        Map<EventType, Integer> ranks = new HashMap<>();
        int rank = 0;
        for (int i = 0; i < sorted.size(); i++) {
            rank += i > 0 && order.compare(sorted.get(i - 1), sorted.get(i)) != 0 ? 1 : 0;
            ranks.put(sorted.get(i), rank);
        }
        return row -> ranks.getOrDefault(events.type(row), 0);
    }

    private static IntToDoubleFunction ofReading(Events events, Heap heap, IntToDoubleFunction figure) {
        return row -> {
            int reading = events.heapRow(row, heap);
            return reading < 0 ? Double.NaN : figure.applyAsDouble(reading);
        };
    }
}
