package dev.pauseline.parsers.formats.unified;

import dev.pauseline.parsers.formats.hotspot.DateStamp;
import dev.pauseline.parsers.spi.Line;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The decorations of a line that tell the time. Each is NaN if not given. */
final class Stamps {
    /** Milliseconds beyond this, which is 31 years, count from 1970 and not from the JVM's start. */
    private static final double EPOCH_MILLIS_FROM = 1e12;

    private final DateStamp date = new DateStamp();
    private int dateAt = -1;
    private boolean dateIsRead;
    private double millisSince1970;
    private double uptime;
    private double nanoSeconds;

    boolean any() {
        return !Double.isNaN(uptime) || dateAt >= 0 || !Double.isNaN(millisSince1970) || !Double.isNaN(nanoSeconds);
    }

    /** Seconds since the JVM began. */
    double uptime() {
        return uptime;
    }

    /** A lone nanosecond stamp, in seconds. It is either the uptime or System.nanoTime(), whose zero is arbitrary. */
    double nanoSeconds() {
        return nanoSeconds;
    }

    /** The clock time. It is worked out only on request, since most logs have the uptime too. */
    double epochMillis(Line line) {
        return readDate(line) ? (double) date.epochMillis() : millisSince1970;
    }

    @Nullable
    ZoneOffset zone(Line line) {
        return readDate(line) ? date.zone() : null;
    }

    void clear() {
        dateAt = -1;
        dateIsRead = false;
        millisSince1970 = Double.NaN;
        uptime = Double.NaN;
        nanoSeconds = Double.NaN;
    }

    /** Local time comes before UTC, and is the one that names the zone. */
    void noteDate(int position) {
        dateAt = dateAt < 0 ? position : dateAt;
    }

    /** For the same stamps at another place in the buffer. */
    void moveBy(int distance) {
        dateAt += dateAt < 0 ? 0 : distance;
    }

    /** The unit is the first letter of "s", "ms" or "ns". */
    void note(double value, int unit) {
        if (unit == 's') {
            uptime = value;
        } else if (unit == 'm' && value >= EPOCH_MILLIS_FROM) {
            millisSince1970 = value;
        } else if (unit == 'm') {
            uptime = value / 1e3;
        } else if (unit == 'n' && Double.isNaN(nanoSeconds)) {
            nanoSeconds = value / 1e9;
        } else if (unit == 'n') {
            uptime = value / 1e9;
        }
    }

    private boolean readDate(Line line) {
        if (dateAt >= 0 && !dateIsRead) {
            int from = line.position();
            line.moveTo(dateAt);
            dateIsRead = date.read(line);
            line.moveTo(from);
        }
        return dateIsRead;
    }
}
