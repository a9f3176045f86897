package dev.pauseline.parsers.formats.jfr;

import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedObject;

/** Reads the names and fields that differ between JDKs, or that some lack. */
final class Fields {
    /** Oracle's JDK 9 and 10 have the events of JDK 11 under this prefix. */
    private static final String OLD_PREFIX = "com.oracle.jdk.";

    private Fields() {}

    /** The name that the type has from JDK 11 on. */
    static String nameOf(EventType type) {
        String name = type.getName();
        return name.startsWith(OLD_PREFIX) ? "jdk." + name.substring(OLD_PREFIX.length()) : name;
    }

    /** A size or a count; NaN if there is none. A path such as "edenSpace.used" reaches into a structure. */
    static double number(RecordedObject event, String path) {
        if (!event.hasField(path)) {
            return Double.NaN;
        }
        long value = event.getLong(path);
        return value < 0 ? Double.NaN : (double) value;
    }

    static double seconds(RecordedObject event, String field) {
        return event.hasField(field) ? event.getDuration(field).toNanos() / 1e9 : Double.NaN;
    }

    /** Empty if there is none. */
    static String text(RecordedObject event, String field) {
        String value = event.hasField(field) ? event.getString(field) : null;
        return value == null ? "" : value.strip();
    }
}
