package dev.pauseline.model.text;

import dev.pauseline.model.EventKind;
import java.util.List;
import java.util.Locale;

/** Phrases that several parts of the product use. */
public final class Wording {
    private Wording() {}

    /** "a young pause", "an initial mark pause". */
    public static String pause(EventKind kind) {
        return (kind == EventKind.INITIAL_MARK ? "an " : "a ") + kind.label().toLowerCase(Locale.ROOT) + " pause";
    }

    /** "for 412 ms", or "for 3.1 s in all, 412 ms at the longest". */
    public static String lasting(long count, double totalSeconds, double longestSeconds) {
        return "for " + Units.duration(totalSeconds)
                + (count == 1 ? "" : " in all, " + Units.duration(longestSeconds) + " at the longest");
    }

    /** "once", "3 times". */
    public static String times(long count) {
        return count == 1 ? "once" : count == 2 ? "twice" : Units.count(count, "time");
    }

    /** "a, b and c". */
    public static String list(List<String> parts) {
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }

    public static String capitalised(String clause) {
        return clause.isEmpty() ? clause : Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
    }

    /** "4 MB a second", "310 MB an hour": in the shortest of these times that makes it a megabyte. */
    public static String growth(double bytesPerSecond) {
        double megabyte = 1 << 20;
        if (bytesPerSecond >= megabyte) {
            return Units.bytes(bytesPerSecond) + " a second";
        }
        return 60 * bytesPerSecond >= megabyte
                ? Units.bytes(60 * bytesPerSecond) + " a minute"
                : Units.bytes(3600 * bytesPerSecond) + " an hour";
    }

    /** "about 14 min": a forecast, to the largest unit that it has two of. */
    public static String roughly(double seconds) {
        if (seconds < 2 * 60) {
            return "about " + Math.max(1, Math.round(seconds)) + " s";
        } else if (seconds < 2 * 3600) {
            return "about " + Math.round(seconds / 60) + " min";
        }
        return "about "
                + (seconds < 2 * 86_400
                        ? Math.round(seconds / 3600) + " h"
                        : Units.count(Math.round(seconds / 86_400), "day"));
    }

    /** "The heap" as "the heap"; "GC threads" stays. */
    public static String asClause(String title) {
        return Character.isUpperCase(title.charAt(1))
                ? title
                : Character.toLowerCase(title.charAt(0)) + title.substring(1);
    }

    /** In whole percent, and 100% only if it is all. */
    public static String share(double percent) {
        return Math.min(Math.round(percent), percent < 99.95 ? 99 : 100) + "%";
    }
}
