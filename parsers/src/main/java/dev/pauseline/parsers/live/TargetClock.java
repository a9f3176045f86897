package dev.pauseline.parsers.live;

import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Relates a JVM's three clocks: the time of day; uptime, which its log and the time axis use; and the clock of GcInfo,
 * which starts up to a second after uptime does.
 */
final class TargetClock {
    private static final Pattern DATED_UPTIME =
            Pattern.compile("(\\d{4}-[\\d-]{5}T[\\d:]{8}\\.\\d{3}[+-]\\d{4}): (\\d+)[.,](\\d{3}) s");
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ");
    private static final long LONGEST_START_MILLIS = 3000;
    private static final long CLOCK_STEP_MILLIS = 250;

    private final long startMillis;
    private final long originMillis;
    private final @Nullable ZoneOffset zone;
    private @Nullable Long gcInfoOffsetMillis;

    /** @param zone null if the JVM did not tell its time of day, so that the origin is an estimate */
    TargetClock(long startMillis, long originMillis, @Nullable ZoneOffset zone) {
        this.startMillis = startMillis;
        this.originMillis = originMillis;
        this.zone = zone;
    }

    static TargetClock read(Connection connection) throws IOException {
        long start = connection.get(Connection.RUNTIME, "StartTime", Long.class);
        Matcher dated =
                DATED_UPTIME.matcher(connection.command("vmUptime", "-date").orElse(""));
        if (dated.find()) {
            OffsetDateTime now = OffsetDateTime.parse(dated.group(1), DATE);
            long uptime = Long.parseLong(dated.group(2) + dated.group(3));
            return new TargetClock(start, now.toInstant().toEpochMilli() - uptime, now.getOffset());
        }
        // A read-only user cannot ask the time. This machine's clock stands in if it plausibly agrees.
        long uptime = connection.uptimeMillis();
        long origin = System.currentTimeMillis() - uptime;
        return new TargetClock(start, origin <= start && start - origin < LONGEST_START_MILLIS ? origin : start, null);
    }

    long originMillis() {
        return originMillis;
    }

    @Nullable
    ZoneOffset zone() {
        return zone;
    }

    /** What to add to a GcInfo time to get uptime, given a collection's end on that clock and as a time of day. */
    synchronized long gcInfoOffsetMillis(long gcInfoEnd, long clockEnd) {
        if (gcInfoOffsetMillis == null) {
            // The start time is off if the clock was set, or the machine slept, since the JVM started.
            long start = clockEnd - gcInfoEnd;
            boolean stepped = zone != null && Math.abs(start - startMillis) > CLOCK_STEP_MILLIS;
            gcInfoOffsetMillis = (stepped ? start : startMillis) - originMillis;
        }
        return gcInfoOffsetMillis;
    }
}
