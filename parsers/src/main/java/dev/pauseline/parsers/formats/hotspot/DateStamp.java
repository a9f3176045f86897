package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.text.ClockTime;
import java.time.Instant;
import java.time.ZoneOffset;

/** Reads HotSpot's clock time, as in "2026-03-01T14:32:07.830+0100". One instance serves stamp after stamp. */
public final class DateStamp {
    /** The characters in a stamp. */
    public static final int LENGTH = "2026-03-01T14:32:07.830+0100".length();

    private final ClockTime clock = new ClockTime();
    private long epochMillis;
    private int offsetMinutes;

    /** Moves past a stamp at the cursor, if a whole one is there. */
    public boolean read(Line line) {
        int at = line.position();
        if (line.end() - at < LENGTH || !isPunctuated(line, at)) {
            return false;
        }
        boolean whole = clock.readDate(line, '-')
                && line.skip('T')
                && clock.readTime(line)
                && clock.readOffset(line)
                && line.position() == at + LENGTH;
        double epochSeconds = whole && clock.hour() < 24 && clock.seconds() < 61 ? clock.epochSeconds() : Double.NaN;
        if (Double.isNaN(epochSeconds)) {
            line.moveTo(at);
            return false;
        }
        epochMillis = Math.round(epochSeconds * 1e3);
        offsetMinutes = clock.offsetMinutes();
        return true;
    }

    public long epochMillis() {
        return epochMillis;
    }

    public double epochSeconds() {
        return (double) epochMillis / 1e3;
    }

    public Instant instant() {
        return Instant.ofEpochMilli(epochMillis);
    }

    public ZoneOffset zone() {
        return ZoneOffset.ofTotalSeconds(offsetMinutes * 60);
    }

    /** Each part has a fixed width. */
    private static boolean isPunctuated(Line line, int at) {
        return line.byteAt(at + 13) == ':' && (line.byteAt(at + 23) == '+' || line.byteAt(at + 23) == '-');
    }
}
