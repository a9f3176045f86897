package dev.pauseline.parsers.formats.druntime;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a time column that holds clock times: ISO 8601, with "T" or a space, or a time of day alone. */
final class ClockTimes {
    private static final int SECONDS_A_DAY = 86_400;
    private static final Pattern CLOCK = Pattern.compile("(?:(\\d{4})[-/](\\d\\d)[-/](\\d\\d)[T ]|(?<local>.{6,30}) )?"
            + "(\\d{1,4}):([0-5]\\d):([0-5]\\d(?:[.,]\\d+)?) ?(?:(Z|[-+]\\d\\d(?::?\\d\\d)?)|(?<half>[AP])M)?");

    private @Nullable ZoneOffset zone;
    private double lastTimeOfDay;
    private int midnights;
    private boolean ignoredDates;

    /** Seconds from the epoch, or from the first midnight if there is no date; NaN if the cell is no clock time. */
    double read(String cell) {
        Matcher clock = CLOCK.matcher(cell);
        if (!clock.matches()) {
            return Double.NaN;
        }
        String half = clock.group("half");
        int hours = half == null ? number(clock, 5) : number(clock, 5) % 12 + (half.equals("P") ? 12 : 0);
        double seconds = hours * 3600.0
                + number(clock, 6) * 60
                + Double.parseDouble(clock.group(7).replace(',', '.'));
        if (clock.group(1) == null) {
            ignoredDates |= clock.group("local") != null;
            midnights += lastTimeOfDay - seconds > SECONDS_A_DAY / 2.0 ? 1 : 0;
            lastTimeOfDay = seconds;
            return seconds + (double) midnights * SECONDS_A_DAY;
        }
        try {
            ZoneOffset offset = clock.group(8) == null ? null : ZoneOffset.of(clock.group(8));
            zone = zone == null ? offset : zone;
            long day = LocalDate.of(number(clock, 1), number(clock, 2), number(clock, 3))
                    .toEpochDay();
            return (double) day * SECONDS_A_DAY + seconds - (offset == null ? 0 : offset.getTotalSeconds());
        } catch (DateTimeException e) {
            return Double.NaN;
        }
    }

    /** Whether dates were passed over because, like 03/02/2026, they mean different days in different places. */
    boolean ignoredDates() {
        return ignoredDates;
    }

    @Nullable
    ZoneOffset zone() {
        return zone;
    }

    private static int number(Matcher clock, int group) {
        return Integer.parseInt(clock.group(group));
    }
}
