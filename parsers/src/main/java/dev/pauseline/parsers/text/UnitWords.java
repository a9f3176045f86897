package dev.pauseline.parsers.text;

/** The words for units that any table may use, in lower case. Each gives NaN for a word that is no such unit. */
public final class UnitWords {
    private UnitWords() {}

    public static double seconds(String word) {
        return switch (word) {
            case "ns", "nsec", "nanos", "nanoseconds" -> 1e-9;
            case "us", "usec", "micros", "microseconds" -> 1e-6;
            case "ms", "msec", "msecs", "millis", "milliseconds" -> 1e-3;
            case "s", "sec", "secs", "second", "seconds" -> 1;
            case "min", "minutes" -> 60;
            default -> Double.NaN;
        };
    }

    public static double bytes(String word) {
        return switch (word) {
            case "b", "bytes" -> 1;
            case "kb", "kib" -> 1 << 10;
            case "mb", "mib" -> 1 << 20;
            case "gb", "gib" -> 1 << 30;
            default -> Double.NaN;
        };
    }
}
