package dev.pauseline.parsers.overlay;

import dev.pauseline.parsers.text.ClockTime;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the time stamps of one column as seconds since 1970, or as the seconds that a column without a clock counts. */
final class RowTimes {
    /** 2001 and 2100. A number of seconds, milliseconds or less between them is taken for a clock time. */
    static final double LEAST_EPOCH_SECONDS = 1e9;

    private static final double MOST_EPOCH_SECONDS = 4.1e9;
    private static final Pattern ROUNDED_EPOCH = Pattern.compile("\\d[.,]\\d{0,6}[eE]\\+?(09|9|12|15|18)");

    private enum Kind {
        CLOCK,
        EPOCH,
        SPREADSHEET_DAYS,
        COUNTED
    }

    private final Kind kind;
    private final ColumnNumbers numbers;
    private final double secondsEach;
    private final WrittenTimes written;
    private double resolution = 1;

    /** The sample's first cell is one that {@link #isClock} or a number. */
    RowTimes(Heading heading, List<String> sample, char delimiter, OverlayContext context) throws IOException {

        numbers = new ColumnNumbers(sample, delimiter, context);
        written = new WrittenTimes(heading, sample, context);
        String first = sample.get(0);
        if (sample.stream().allMatch(cell -> ROUNDED_EPOCH.matcher(cell).matches())) {
            throw context.refusal(
                    "has time stamps such as " + first + ", which a spreadsheet has rounded. Use the original file");
        }
        double number = WrittenTimes.isTime(first) ? Double.NaN : numbers.read(first);
        double epochUnit = epochUnit(number);
        if (Double.isNaN(number)) {
            kind = Kind.CLOCK;

        } else if (!Double.isNaN(epochUnit)) {
            kind = Kind.EPOCH;
        } else {
            kind = context.isNearRun((number - ClockTime.SPREADSHEET_DAY_OF_1970) * ClockTime.SECONDS_A_DAY)
                            && heading.unit().isEmpty()
                            && sample.stream().anyMatch(RowTimes::hasFraction)
                    ? Kind.SPREADSHEET_DAYS
                    : Kind.COUNTED;
        }
        // Only in the heading of a value is "min" the least one.
        double otherwise = heading.words().contains("min") ? 60 : 1;
        secondsEach = kind == Kind.EPOCH
                ? epochUnit
                : heading.unit().map(ValueUnit::factor).orElse(otherwise);
    }

    static boolean isClock(String cell) {
        return WrittenTimes.isTime(cell)
                || ROUNDED_EPOCH.matcher(cell).matches()
                || (cell.matches("\\d{10,19}([.,]\\d+)?|\\d\\.\\d+[eE]\\+?\\d+")
                        && !Double.isNaN(epochUnit(Double.parseDouble(cell.replace(',', '.')))));
    }

    /** To the microsecond, which is as much as a double holds of a time since 1970. */
    static double since(long zero, double time) {
        return Math.rint((time - (double) zero) * 1e6) / 1e6;
    }

    private static boolean hasFraction(String cell) {
        return cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0;
    }

    private static double epochUnit(double number) {
        for (double unit : new double[] {1, 1e-3, 1e-6, 1e-9}) {
            if (number * unit > LEAST_EPOCH_SECONDS && number * unit < MOST_EPOCH_SECONDS) {
                return unit;
            }
        }
        return Double.NaN;
    }

    boolean hasClock() {
        return kind != Kind.COUNTED;
    }

    /** Whether some stamp was read as UTC for want of a zone. */
    boolean lacksZone() {
        return written.lacksZone();
    }

    /** By how much a stamp may have been cut: a second or a minute if none had more digits, and else 0. */
    double resolutionSeconds() {
        return kind == Kind.CLOCK ? written.resolutionSeconds() : resolution;
    }

    /** NaN if the cell holds no time. */
    double read(String cell) throws IOException {
        if (kind == Kind.CLOCK) {
            return written.read(cell);
        }
        double number = numbers.read(cell);
        if (Double.isNaN(number)
                || !numbers.suffix().isEmpty()
                || (kind == Kind.EPOCH && epochUnit(number) != secondsEach)) {
            return Double.NaN;
        } else if (kind == Kind.SPREADSHEET_DAYS) {
            resolution = 0;
            long millis = ClockTime.epochMillisOfSpreadsheetDays(number);
            return written.local(LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC));
        }
        boolean whole = secondsEach == 1 && !hasFraction(cell);
        resolution = Math.min(resolution, whole ? 1 : 0);
        return number * secondsEach;
    }
}
