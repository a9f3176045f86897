package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.formats.hotspot.DateStamp;
import dev.pauseline.parsers.spi.Line;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Relates a JVM's three clocks: the time of day; uptime, which its log and the time axis use; and the clock of GcInfo,
 * which starts up to a second after uptime does.
 */
public final class TargetClock {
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

    public static TargetClock read(Connection connection) throws IOException {
        long start = connection.get(Connection.RUNTIME, "StartTime", Long.class);
        Optional<TargetClock> told = connection.command("VM.uptime", "-date").flatMap(answer -> of(start, answer));
        if (told.isPresent()) {
            return told.get();
        }
        // A read-only user cannot ask the time. This machine's clock stands in if it plausibly agrees.
        long uptime = connection.uptimeMillis();
        long origin = System.currentTimeMillis() - uptime;
        return new TargetClock(start, origin <= start && start - origin < LONGEST_START_MILLIS ? origin : start, null);
    }

    /** For a JVM without JMX, which has no GcInfo to relate. */
    static TargetClock readWithoutJmx(DiagnosticCommands jvm) throws IOException {
        return jvm.command("VM.uptime", "-date")
                .flatMap(answer -> of(0, answer))
                .orElseThrow(() -> new IOException("it gave no uptime"));
    }

    /** In seconds. */
    public static double uptime(DiagnosticCommands jvm) throws IOException {
        double seconds = Line.of(jvm.command("VM.uptime").orElse("").strip()).seconds();
        if (Double.isNaN(seconds)) {
            throw new IOException("it gave no uptime");
        }
        return seconds;
    }

    /** From an answer such as "2026-03-01T14:32:07.830+0100: 12.345 s". */
    static Optional<TargetClock> of(long startMillis, String datedUptime) {
        Line line = Line.of(datedUptime.strip());
        DateStamp now = new DateStamp();
        double uptime = now.read(line) && line.skip(':') && line.skip(' ') ? line.seconds() : Double.NaN;
        return Double.isNaN(uptime)
                ? Optional.empty()
                : Optional.of(new TargetClock(startMillis, now.epochMillis() - Math.round(uptime * 1e3), now.zone()));
    }

    long originMillis() {
        return originMillis;
    }

    @Nullable
    ZoneOffset zone() {
        return zone;
    }

    /** What to add to a GcInfo time to get uptime, given a collection's end on that clock and as a time of day. */
    public synchronized long gcInfoOffsetMillis(long gcInfoEnd, long clockEnd) {
        if (gcInfoOffsetMillis == null) {
            // The start time is off if the clock was set, or the machine slept, since the JVM started.
            long start = clockEnd - gcInfoEnd;
            boolean stepped = zone != null && Math.abs(start - startMillis) > CLOCK_STEP_MILLIS;
            gcInfoOffsetMillis = (stepped ? start : startMillis) - originMillis;
        }
        return gcInfoOffsetMillis;
    }
}
