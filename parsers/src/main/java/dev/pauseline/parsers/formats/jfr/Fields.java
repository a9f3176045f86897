package dev.pauseline.parsers.formats.jfr;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedObject;
import org.jspecify.annotations.Nullable;

/** Reads the names and fields that differ between JDKs, or that some lack. */
final class Fields {
    /** Oracle's JDK 9 and 10 have the events of JDK 11 under this prefix. */
    private static final String OLD_PREFIX = "com.oracle.jdk.";

    private Fields() {}

    /** The name that the type has from JDK 11 on. Interned, so that a switch on it compares no letters. */
    static String nameOf(EventType type) {
        String name = type.getName();
        return (name.startsWith(OLD_PREFIX) ? "jdk." + name.substring(OLD_PREFIX.length()) : name).intern();
    }

    /** A size or a count; NaN if there is none. */
    static double number(@Nullable RecordedObject event, String field) {
        if (event == null || !event.hasField(field)) {
            return Double.NaN;
        }
        long value = event.getLong(field);
        return value < 0 ? Double.NaN : (double) value;
    }

    /** A structure within an event; null if there is none. */
    static @Nullable RecordedObject part(RecordedObject event, String field) {
        return event.hasField(field) && event.getValue(field) instanceof RecordedObject part ? part : null;
    }

    static double seconds(RecordedObject event, String field) {
        return event.hasField(field) ? event.getDuration(field).toNanos() / 1e9 : Double.NaN;
    }

    /** Empty if there is none. */
    static String text(RecordedObject event, String field) {
        String value = event.hasField(field) ? event.getString(field) : null;
        return value == null ? "" : value.strip();
    }

    /** Reads {@link #text} that a type's events repeat. The parser makes a new string for each, and this keeps one. */
    static Function<RecordedEvent, String> repeatingText(EventType type, String field) {
        if (type.getField(field) == null) {
            return event -> "";
        }
        Map<String, String> known = new HashMap<>();
        return event -> event.getValue(field) instanceof String text ? known.computeIfAbsent(text, String::strip) : "";
    }
}
