package dev.pauseline.parsers.druntime;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a time column that holds clock times: ISO 8601, with "T" or a space, or a time of day alone. */
final class ClockTimes {
    private static final int SECONDS_A_DAY = 86_400;
    private static final Pattern CLOCK = Pattern.compile("(?:(\\d{4})[-/](\\d\\d)[-/](\\d\\d)[T ])?"
            + "(\\d{1,4}):([0-5]\\d):([0-5]\\d(?:[.,]\\d+)?) ?(Z|[-+]\\d\\d(?::?\\d\\d)?)?");

    private @Nullable ZoneOffset zone;
    private double lastTimeOfDay;
    private int midnights;

    /** Seconds from the epoch, or from the first midnight if there is no date; NaN if the cell is no clock time. */
    double read(String cell) {
        Matcher clock = CLOCK.matcher(cell);
        if (!clock.matches()) {
            return Double.NaN;
        }
        double seconds = number(clock, 4) * 3600.0
                + number(clock, 5) * 60
                + Double.parseDouble(clock.group(6).replace(',', '.'));
        if (clock.group(1) == null) {
            midnights += lastTimeOfDay - seconds > SECONDS_A_DAY / 2.0 ? 1 : 0;
            lastTimeOfDay = seconds;
            return seconds + (double) midnights * SECONDS_A_DAY;
        }
        try {
            ZoneOffset offset = clock.group(7) == null ? null : ZoneOffset.of(clock.group(7));
            zone = zone == null ? offset : zone;
            long day = LocalDate.of(number(clock, 1), number(clock, 2), number(clock, 3)).toEpochDay();
            return (double) day * SECONDS_A_DAY + seconds - (offset == null ? 0 : offset.getTotalSeconds());
        } catch (DateTimeException e) {
            return Double.NaN;
        }
    }

    @Nullable
    ZoneOffset zone() {
        return zone;
    }

    private static int number(Matcher clock, int group) {
        return Integer.parseInt(clock.group(group));
    }
}
