package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.text.ClockTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads a time column that holds clock times: ISO 8601, with "T" or a space, or a time of day alone. */
final class ClockColumn {
    /** The length of a date in some local form, from "1/2/26" to one in words. */
    private static final int SHORTEST_DATE = 6;

    private static final int LONGEST_DATE = 30;

    private final ClockTime clock = new ClockTime();
    private boolean hasOffset;
    private @Nullable ZoneOffset zone;
    private double lastTimeOfDay;
    private int midnights;
    private boolean ignoredDates;

    /** Seconds from the epoch, or from the first midnight if there is no date; NaN if the cell is no clock time. */
    double read(String cell) {
        Line text = Line.of(cell);
        if ((clock.readDate(text, '-') || clock.readDate(text, '/'))
                && (text.skip('T') || text.skip(' '))
                && readRestAsTime(text)) {
            zone = zone == null && hasOffset ? clock.offset() : zone;
            return clock.epochSeconds();
        }
        for (int space = cell.lastIndexOf(' ', LONGEST_DATE);
                space >= SHORTEST_DATE;
                space = cell.lastIndexOf(' ', space - 1)) {
            if (readRestAsTime(Line.of(cell.substring(space + 1)))) {
                ignoredDates = true;
                return sinceFirstMidnight();
            }
        }
        text.moveTo(0);
        return readRestAsTime(text) ? sinceFirstMidnight() : Double.NaN;
    }

    private boolean readRestAsTime(Line text) {
        if (!clock.readTime(text) || !(clock.seconds() < 60)) {
            return false;
        }
        text.skip(' ');
        hasOffset = clock.readOffset(text);
        return text.atEnd() || (!hasOffset && clock.readHalfOfDay(text) && text.atEnd());
    }

    private double sinceFirstMidnight() {
        double seconds = clock.secondOfDay();
        midnights += lastTimeOfDay - seconds > ClockTime.SECONDS_A_DAY / 2.0 ? 1 : 0;
        lastTimeOfDay = seconds;
        return seconds + (double) midnights * ClockTime.SECONDS_A_DAY;
    }

    /** Whether dates were passed over because, like 03/02/2026, they mean different days in different places. */
    boolean ignoredDates() {
        return ignoredDates;
    }

    @Nullable
    ZoneOffset zone() {
        return zone;
    }
}
