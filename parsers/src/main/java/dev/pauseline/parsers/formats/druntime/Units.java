package dev.pauseline.parsers.formats.druntime;

import java.util.HashMap;
import java.util.Map;

/** The words for units in a column's name or in one of D's printed durations, in seconds and in bytes. */
final class Units {
    private static final Map<String, Double> SECONDS = new HashMap<>();
    private static final Map<String, Double> BYTES = new HashMap<>();

    static {
        define(SECONDS, 1e-9, "ns", "nsec", "nsecs", "nanos", "nanoseconds");
        define(SECONDS, 1e-7, "hnsec", "hnsecs");
        define(SECONDS, 1e-6, "us", "usec", "usecs", "micros", "microseconds");
        define(SECONDS, 1e-3, "ms", "msec", "msecs", "millis", "milliseconds");
        define(SECONDS, 1, "s", "sec", "secs", "second", "seconds");
        define(SECONDS, 60, "min", "minute", "minutes");
        define(SECONDS, 3600, "h", "hour", "hours");
        define(SECONDS, 86_400, "day", "days");
        define(BYTES, 1, "b", "byte", "bytes");
        define(BYTES, 1 << 10, "kb", "kib");
        define(BYTES, 1 << 20, "mb", "mib");
        define(BYTES, 1 << 30, "gb", "gib");
    }

    private Units() {}

    private static void define(Map<String, Double> units, double factor, String... words) {
        for (String word : words) {
            units.put(word, factor);
        }
    }

    /** NaN if the word is no unit of this type. */
    static double factor(Column.Type type, String word) {
        return switch (type) {
            case TIME -> SECONDS.getOrDefault(word, Double.NaN);
            case BYTES -> BYTES.getOrDefault(word, Double.NaN);
            case COUNT -> word.equals("count") || word.equals("pages") ? 1 : Double.NaN;
        };
    }
}
