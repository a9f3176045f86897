package dev.pauseline.app.chart;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.RuntimeFamily;

/**
 * Why a lane has nothing to show.
 *
 * @param flags the JVM flags that would supply the data; empty if no flag would
 */
public record Hint(String message, String flags) {
    public static Hint saying(String message) {
        return new Hint(message, "");
    }

    /** For data that a log holds given these flags. An empty string means that such a JVM cannot log it. */
    public static Hint logging(Timeline timeline, String unifiedSelectors, String legacyFlags) {
        return logging(timeline, "", unifiedSelectors, legacyFlags);
    }

    /** As above, where unified logging also needs -XX flags. */
    public static Hint logging(Timeline timeline, String unifiedFlags, String unifiedSelectors, String legacyFlags) {
        Format format = timeline.source().format();
        if (timeline.coverage().runtime() != RuntimeFamily.HOTSPOT) {
            return saying("This source does not record it.");
        }
        boolean legacy = format == Format.LEGACY_LOG
                || timeline.jvm().jdk().filter(jdk -> jdk.newest() <= 8).isPresent();
        if (legacy ? legacyFlags.isEmpty() : unifiedSelectors.isEmpty()) {
            return saying("This JDK does not log it.");
        }
        String flags = legacy ? legacyFlags : (unifiedFlags + " -Xlog:" + unifiedSelectors + ":file=gc.log").strip();
        return switch (format) {
            case JFR -> new Hint("Not in this recording. A log has it with", flags);
            case LIVE -> new Hint("Not available from this JVM. Its log has it with", flags);
            default -> new Hint("Not in this log. Add", flags);
        };
    }

    /** For data that only a JFR recording holds, once these events are switched on. */
    public static Hint recording(String... events) {
        StringBuilder flags = new StringBuilder("-XX:StartFlightRecording:filename=gc.jfr");
        for (String event : events) {
            flags.append(",+").append(event).append("#enabled=true");
        }
        return new Hint("Needs a JFR recording. On JDK 17 and later, add", flags.toString());
    }
}
