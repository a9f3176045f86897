package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.parsers.spi.Line;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Reads HotSpot's clock time, as in "2026-03-01T14:32:07.830+0100". One instance serves stamp after stamp. */
public final class DateStamp {
    /** The characters in a stamp. */
    public static final int LENGTH = "2026-03-01T14:32:07.830+0100".length();

    private static final int MAX_OFFSET_MINUTES = 18 * 60;

    private int knownMonth = -1;
    private long firstDayOfKnownMonth;
    private long epochMillis;
    private int offsetMinutes;

    /** Moves past a stamp at the cursor, if a whole one is there. */
    public boolean read(Line line) {
        int at = line.position();
        byte[] text = line.buffer();
        if (line.end() - at < LENGTH || !isPunctuated(text, at)) {
            return false;
        }
        int year = digits(text, at, 4);
        int month = digits(text, at + 5, 2);
        int day = digits(text, at + 8, 2);
        int hour = digits(text, at + 11, 2);
        int minute = digits(text, at + 14, 2);
        int second = digits(text, at + 17, 2);
        int millis = digits(text, at + 20, 3);
        int zone = digits(text, at + 24, 4);
        int offset = zone / 100 * 60 + zone % 100;
        boolean inRange = month >= 1 && month <= 12 && day >= 1 && day <= 31 && hour < 24 && minute < 60 && second < 61;
        if ((year | hour | minute | second | millis | zone) < 0 || !inRange || offset > MAX_OFFSET_MINUTES) {
            return false;
        }
        offsetMinutes = text[at + 23] == '-' ? -offset : offset;
        long minutes = ((firstDayOf(year, month) + day - 1) * 24 + hour) * 60 + minute - offsetMinutes;
        epochMillis = (minutes * 60 + second) * 1000 + millis;
        line.moveTo(at + LENGTH);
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

    private static boolean isPunctuated(byte[] text, int at) {
        return text[at + 4] == '-'
                && text[at + 7] == '-'
                && text[at + 10] == 'T'
                && text[at + 13] == ':'
                && text[at + 16] == ':'
                && (text[at + 19] == '.' || text[at + 19] == ',')
                && (text[at + 23] == '+' || text[at + 23] == '-');
    }

    private long firstDayOf(int year, int month) {
        if (knownMonth != year * 12 + month) {
            knownMonth = year * 12 + month;
            firstDayOfKnownMonth = LocalDate.of(year, month, 1).toEpochDay();
        }
        return firstDayOfKnownMonth;
    }

    /** Negative if any of them is no digit. */
    private static int digits(byte[] text, int from, int count) {
        int value = 0;
        for (int i = from; i < from + count; i++) {
            if (!Line.isDigit(text[i])) {
                return -1;
            }
            value = value * 10 + text[i] - '0';
        }
        return value;
    }
}
