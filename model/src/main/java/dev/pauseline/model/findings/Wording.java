package dev.pauseline.model.findings;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Units;
import java.util.Locale;

/** Phrases that several rules use. */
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

    /** "3 full collections stopped the application for ...". */
    public static String stopped(Occurrences pauses, String noun) {
        return Units.count(pauses.count(), noun) + " stopped the application "
                + lasting(pauses.count(), pauses.totalPause(), pauses.longestPause());
    }
}
