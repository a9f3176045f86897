package dev.pauseline.parsers.text;

import dev.pauseline.parsers.spi.Line;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.Locale;

/**
 * Reads the parts of a clock time, as in "2026-03-01", "14:32:07.830" and "+01:00". Each source puts together those
 * that it writes. A part that is not at the cursor leaves the cursor where it was. One instance serves time after time.
 */
public final class ClockTime {
    public static final int SECONDS_A_DAY = 86_400;

    /** A spreadsheet counts days from the end of 1899. */
    public static final int SPREADSHEET_DAY_OF_1970 = 25_569;

    private static final int MOST_OFFSET_MINUTES = 18 * 60;
    private static final int MOST_HOUR_DIGITS = 4;

    private int year;
    private int month;
    private int day;
    private int hour;
    private int minute;
    private double seconds;
    private int offsetMinutes;
    private int knownMonth = -1;
    private long firstDayOfKnownMonth;

    public static long epochMillisOfSpreadsheetDays(double days) {
        return Math.round((days - SPREADSHEET_DAY_OF_1970) * (SECONDS_A_DAY * 1e3));
    }

    /** From 1, by the first three letters of its English name; 0 if it is no month. */
    public static int monthNamed(String name) {
        int at = "janfebmaraprmayjunjulaugsepoctnovdec"
                .indexOf(name.substring(0, 3).toLowerCase(Locale.ROOT));
        return at % 3 == 0 ? at / 3 + 1 : 0;
    }

    /** The year, month and day, with this character between them. They may yet be no date of the calendar. */
    public boolean readDate(Line line, char separator) {
        int at = line.position();
        if (line.byteAt(at + 4) != separator || line.byteAt(at + 7) != separator) {
            return false;
        }
        year = digits(line, at, 4);
        month = digits(line, at + 5, 2);
        day = digits(line, at + 8, 2);
        return (year | month | day) >= 0 && moved(line, at + 10);
    }

    /** Hours and minutes, and any seconds. The hours can pass a day, as a spreadsheet writes a duration. */
    public boolean readTime(Line line) {
        int at = line.position();
        int colon = at;
        while (colon - at < MOST_HOUR_DIGITS && Line.isDigit(line.byteAt(colon))) {
            colon++;
        }
        hour = digits(line, at, colon - at);
        minute = digits(line, colon + 1, 2);
        if (colon == at || line.byteAt(colon) != ':' || minute < 0 || minute > 59) {
            return false;
        }
        line.moveTo(colon + 3);
        seconds = Double.NaN;
        if (digits(line, colon + 4, 2) >= 0 && !Line.isDigit(line.byteAt(colon + 6)) && line.skip(':')) {
            seconds = line.decimal();
        }
        return true;
    }

    /** "AM" or "PM", which corrects the hour that was read. */
    public boolean readHalfOfDay(Line line) {
        int half = line.peek();
        if ((half != 'A' && half != 'P') || line.byteAt(line.position() + 1) != 'M') {
            return false;
        }
        hour = hour % 12 + (half == 'P' ? 12 : 0);
        return moved(line, line.position() + 2);
    }

    /** "Z", "+01", "+0100" or "+01:00". Without one, the time counts as UTC. */
    public boolean readOffset(Line line) {
        offsetMinutes = 0;
        int sign = line.peek();
        if (sign != '+' && sign != '-') {
            return line.skip('Z');
        }
        int afterHours = line.position() + 3;
        int minutesAt = line.byteAt(afterHours) == ':' ? afterHours + 1 : afterHours;
        int hours = digits(line, afterHours - 2, 2);
        int minutes = digits(line, minutesAt, 2);
        int total = hours * 60 + Math.max(0, minutes);
        if (hours < 0 || minutes > 59 || total > MOST_OFFSET_MINUTES) {
            return false;
        }
        offsetMinutes = sign == '-' ? -total : total;
        return moved(line, minutes < 0 ? afterHours : minutesAt + 2);
    }

    boolean isCalendarDate() {
        return month >= 1 && month <= 12 && day >= 1 && day <= Month.of(month).length(Year.isLeap(year));
    }

    public int hour() {
        return hour;
    }

    public int minute() {
        return minute;
    }

    /** Within the minute; NaN if the time has none. */
    public double seconds() {
        return seconds;
    }

    /** NaN if the time has no seconds. */
    public double secondOfDay() {
        return hour * 3600.0 + minute * 60 + seconds;
    }

    /** NaN if the date is not in the calendar, or the time has no seconds. */
    public double epochSeconds() {
        return isCalendarDate() ? (double) epochDay() * SECONDS_A_DAY + secondOfDay() - offsetMinutes * 60 : Double.NaN;
    }

    public int offsetMinutes() {
        return offsetMinutes;
    }

    public ZoneOffset offset() {
        return ZoneOffset.ofTotalSeconds(offsetMinutes * 60);
    }

    private long epochDay() {
        if (knownMonth != year * 12 + month) {
            knownMonth = year * 12 + month;
            firstDayOfKnownMonth = LocalDate.of(year, month, 1).toEpochDay();
        }
        return firstDayOfKnownMonth + day - 1;
    }

    private static boolean moved(Line line, int position) {
        line.moveTo(position);
        return true;
    }

    /** Negative if any of them is no digit. */
    private static int digits(Line line, int from, int count) {
        int value = 0;
        for (int i = from; i < from + count; i++) {
            int character = line.byteAt(i);
            if (!Line.isDigit(character)) {
                return -1;
            }
            value = value * 10 + character - '0';
        }
        return value;
    }
}
