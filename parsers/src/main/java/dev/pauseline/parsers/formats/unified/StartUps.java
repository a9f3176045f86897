package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.spi.Line;
import org.jspecify.annotations.Nullable;

/** Notices that a JVM starts again before its first collection, when there is no GC id to show that. */
final class StartUps {
    /** A header that is logged later than this is a repetition, as in a rotated file. */
    static final double LONGEST_START_UP_SECONDS = 5;

    private record Opening(String message, double uptime, double epochMillis) {
        /** Two outputs into one stream give a line twice, with the same stamps. */
        boolean isStampedLike(Opening other) {
            return !(Math.abs(uptime - other.uptime) > 0) && !(Math.abs(epochMillis - other.epochMillis) > 0);
        }
    }

    /** The first start-up line since the last collection, and the one that named the collector. */
    private @Nullable Opening first;

    private @Nullable Opening naming;
    private double lastUptime = Double.NaN;

    /** Takes each line in turn. */
    boolean startsAgain(Line line, Prefix prefix) {
        if (prefix.hasGcId()) {
            first = null;
            naming = null;
            lastUptime = Double.NaN;
            return false;
        }
        double uptime = prefix.stamps().uptime();
        boolean fell = uptime < lastUptime - ProcessOutput.USUAL_DISORDER_SECONDS;
        lastUptime = Double.isNaN(uptime) ? lastUptime : uptime;
        if (!Header.opensRun(line) || uptime > LONGEST_START_UP_SECONDS) {
            return false;
        }
        Opening opening = new Opening(line.rest(), uptime, prefix.stamps().epochMillis(line));
        boolean names = Header.namesCollector(line);
        Opening same = names ? naming : first != null && first.message().equals(opening.message()) ? first : null;
        boolean again = naming != null && same != null && (fell || !opening.isStampedLike(same));
        first = again || first == null ? opening : first;
        naming = names ? opening : again ? null : naming;
        return again;
    }
}
