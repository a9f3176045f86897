package dev.pauseline.app.format;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventType;
import java.util.stream.Collectors;

/** How events are named. */
public final class EventText {
    private EventText() {}

    /** "GC(12) Pause Young (Normal)". */
    public static String title(Event event) {
        return event.gcId().isPresent()
                ? "GC(" + event.gcId().getAsLong() + ") " + name(event.type())
                : name(event.type());
    }

    /** The runtime's own name, with the kind where that name does not tell, as JDK 8's bare "GC". */
    public static String name(EventType type) {
        if (type.name().isEmpty()) {
            return type.kind().label();
        }
        return type.name().equals("GC") ? "GC · " + type.kind().label() : type.name();
    }

    public static String flags(EventType type, String separator) {
        return type.flags().stream().map(EventFlag::label).collect(Collectors.joining(separator));
    }
}
