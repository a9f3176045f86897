package dev.pauseline.parsers.formats.jfr;

import jdk.jfr.consumer.RecordedObject;

/** Reads fields that some JDKs lack or leave undefined. */
final class Fields {
    private Fields() {}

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
