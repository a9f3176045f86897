package dev.pauseline.parsers.overlay;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the time stamps of one column as seconds since 1970, or as the seconds that a column without a clock counts. */
final class Stamps {
    /** 2001 and 2100. A number of seconds, milliseconds or less between them is taken for a clock time. */
    static final double LEAST_EPOCH_SECONDS = 1e9;

    private static final double MOST_EPOCH_SECONDS = 4.1e9;
    private static final int DAY = 86_400;
    private static final int SPREADSHEET_DAYS_TO_1970 = 25_569;
    private static final List<String> ORDERS = List.of("dmy", "mdy");
    private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
    private static final String DATE =
            "(?:[a-z]{3,9},? )?(?<a>\\d{1,4}|[a-z]{3,9})(?<sep>[-/. ]) ?(?<b>\\d{1,2}|[a-z]{3,9})(?:[-/. ]|, |\\. )(?<c>\\d{1,4})";
    private static final Pattern DATE_ALONE = Pattern.compile(DATE, Pattern.CASE_INSENSITIVE);
    private static final Pattern CLOCK = Pattern.compile(
            "\\[?(?:" + DATE + "(?:[t_:]|,? +| @ ))?(?<h>\\d{1,2}):(?<m>\\d\\d)(?::(?<s>\\d\\d(?:[.,]\\d+)?))?"
                    + "[ \u202f]?(?<half>[ap]m)? ?(?<zone>z|(?:utc|gmt)?[-+]\\d\\d?(?::?\\d\\d)?|utc|gmt)?(?: utc|\\[[\\w/+-]+]| [a-z]{3,4})?]?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern ROUNDED_EPOCH = Pattern.compile("\\d[.,]\\d{0,6}[eE]\\+?(09|9|12|15|18)");

    private enum Kind {
        CLOCK,
        EPOCH,
        SPREADSHEET_DAYS,
        COUNTED
    }

    private final Reading reading;
    private final Kind kind;
    private final Numbers numbers;
    private final double secondsEach;
    private final @Nullable ZoneId zone;
    private boolean dayFirst;
    private boolean lacksZone;
    private double resolution = 60;

    /** Most stamps differ from the one before only in their seconds, which saves reading the rest. */
    private String beforeSeconds = "\n";

    private String afterSeconds = "";
    private double minute;

    /** For stamps that have no date. */
    private double previous = Double.NaN;

    /** The sample's first cell is one that {@link #isClock} or a number. */
    Stamps(Heading heading, List<String> sample, char delimiter, Reading reading) throws IOException {
        this.reading = reading;
        numbers = new Numbers(sample, delimiter, reading);
        zone = zone(heading, reading);
        String first = sample.get(0);
        if (sample.stream().allMatch(cell -> ROUNDED_EPOCH.matcher(cell).matches())) {
            throw reading.refusal(
                    "has time stamps such as " + first + ", which a spreadsheet has rounded. Use the original file");
        }
        double number = CLOCK.matcher(first).matches() ? Double.NaN : numbers.read(first);
        double epochUnit = epochUnit(number);
        if (Double.isNaN(number)) {
            kind = Kind.CLOCK;
            dayFirst = isDayFirst(sample);
        } else if (!Double.isNaN(epochUnit)) {
            kind = Kind.EPOCH;
        } else {
            kind = isNearRun((number - SPREADSHEET_DAYS_TO_1970) * DAY)
                            && heading.unit().isEmpty()
                            && number % 1 != 0
                    ? Kind.SPREADSHEET_DAYS
                    : Kind.COUNTED;
        }
        secondsEach = kind == Kind.EPOCH
                ? epochUnit
                : heading.unit().map(ValueUnit::factor).orElse(1.0);
    }

    static boolean isClock(String cell) {
        return CLOCK.matcher(cell).matches()
                || ROUNDED_EPOCH.matcher(cell).matches()
                || (cell.matches("\\d{10,19}([.,]\\d+)?|\\d\\.\\d+[eE]\\+?\\d+")
                        && !Double.isNaN(epochUnit(Double.parseDouble(cell.replace(',', '.')))));
    }

    static boolean isDate(String cell) {
        Matcher date = DATE_ALONE.matcher(cell);
        return date.matches()
                && date.group("c").length() != 3
                && (date.group("a").length() == 4
                        || date.group("c").length() == 4
                        || date.group("sep").equals("/"));
    }

    static boolean isTimeOfDay(String cell) {
        Matcher clock = CLOCK.matcher(cell);
        return clock.matches() && clock.group("a") == null;
    }

    /** To the microsecond, which is as much as a double holds of a time since 1970. */
    static double since(long zero, double time) {
        return Math.rint((time - (double) zero) * 1e6) / 1e6;
    }

    private static double epochUnit(double number) {
        for (double unit : new double[] {1, 1e-3, 1e-6, 1e-9}) {
            if (number * unit > LEAST_EPOCH_SECONDS && number * unit < MOST_EPOCH_SECONDS) {
                return unit;
            }
        }
        return Double.NaN;
    }

    private static @Nullable ZoneId zone(Heading heading, Reading reading) throws OverlayQuestion {
        Optional<String> answer = reading.answer(Setting.ZONE);
        if (answer.isEmpty()) {
            return heading.words().contains("utc") && !heading.text().matches("(?i).*utc ?[-+].*")
                    ? ZoneOffset.UTC
                    : null;
        }
        try {
            return ZoneId.of(
                    answer.get().contains("/") ? answer.get() : answer.get().toUpperCase(Locale.ROOT));
        } catch (DateTimeException unknown) {
            throw reading.question(
                    "\"" + answer.get() + "\" is no time zone.",
                    Setting.ZONE,
                    List.of("UTC", "+02:00", "Europe/Berlin"));
        }
    }

    private boolean isNearRun(double epochSeconds) {
        return !Double.isNaN(epochSeconds)
                && reading.runClock()
                        .filter(run -> run.isNear(new TimeRange(epochSeconds, epochSeconds), 3 * DAY))
                        .isPresent();
    }

    /** 01/02/2026 is settled by the user, by a day above 12, or by the date of the run. */
    private boolean isDayFirst(List<String> sample) throws OverlayQuestion {
        int chosen = reading.chosen(Setting.DATES, ORDERS);
        Matcher first = CLOCK.matcher(sample.get(0));
        if (chosen >= 0
                || !first.matches()
                || first.group("a") == null
                || first.group("sep").equals(".")) {
            return chosen != 1;
        }
        for (String cell : sample) {
            Matcher clock = CLOCK.matcher(cell);
            if (clock.matches()
                    && clock.group("a") != null
                    && date(clock, true).isPresent() != date(clock, false).isPresent()) {
                return date(clock, true).isPresent();
            }
        }
        if (sample.stream()
                .map(CLOCK::matcher)
                .filter(clock -> clock.matches() && clock.group("a") != null)
                .allMatch(clock -> date(clock, true).equals(date(clock, false)))) {
            return true;
        }
        boolean dayFits = date(first, true)
                .filter(date -> isNearRun((double) date.toEpochDay() * DAY))
                .isPresent();
        boolean monthFits = date(first, false)
                .filter(date -> isNearRun((double) date.toEpochDay() * DAY))
                .isPresent();
        if (dayFits == monthFits) {
            throw reading.question(
                    "in \"" + sample.get(0) + "\", which comes first, the day or the month?", Setting.DATES, ORDERS);
        }
        reading.assumed(
                "The dates were read with the " + (dayFits ? "day" : "month") + " first, which fits the run.",
                Setting.DATES);
        return dayFits;
    }

    private static Optional<LocalDate> date(Matcher clock, boolean dayFirst) {
        String a = clock.group("a");
        String b = clock.group("b");
        int c = Integer.parseInt(clock.group("c"));
        try {
            if (a.matches("\\d{4}")) {
                return Optional.of(LocalDate.of(Integer.parseInt(a), month(b), c));
            }
            boolean monthFirst = Character.isLetter(a.charAt(0)) || (!dayFirst && Character.isDigit(b.charAt(0)));
            return Optional.of(LocalDate.of(
                    c < 100 ? 2000 + c : c, month(monthFirst ? a : b), Integer.parseInt(monthFirst ? b : a)));
        } catch (DateTimeException | NumberFormatException noDate) {
            return Optional.empty();
        }
    }

    private static int month(String text) {
        if (Character.isDigit(text.charAt(0))) {
            return Integer.parseInt(text);
        }
        int at = MONTHS.indexOf(text.substring(0, 3).toLowerCase(Locale.ROOT));
        return at % 3 == 0 ? at / 3 + 1 : 0;
    }

    boolean hasClock() {
        return kind != Kind.COUNTED;
    }

    /** Whether some stamp was read as UTC for want of a zone. */
    boolean lacksZone() {
        return lacksZone;
    }

    /** By how much a stamp may have been cut: a second or a minute if none had more digits, and else 0. */
    double resolutionSeconds() {
        return resolution;
    }

    /** NaN if the cell holds no time. */
    double read(String cell) throws IOException {
        if (kind == Kind.CLOCK) {
            return clock(cell);
        }
        double number = numbers.read(cell);
        if (Double.isNaN(number)
                || !numbers.suffix().isEmpty()
                || (kind == Kind.EPOCH && epochUnit(number) != secondsEach)) {
            return Double.NaN;
        } else if (kind == Kind.SPREADSHEET_DAYS) {
            resolution = 0;
            long millis = Math.round((number - SPREADSHEET_DAYS_TO_1970) * DAY * 1e3);
            return local(LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC));
        }
        boolean whole = secondsEach == 1 && cell.indexOf('.') < 0 && cell.indexOf(',') < 0;
        resolution = Math.min(resolution, whole ? 1 : 0);
        return number * secondsEach;
    }

    private double clock(String cell) throws IOException {
        if (cell.startsWith(beforeSeconds) && cell.endsWith(afterSeconds)) {
            int end = cell.length() - afterSeconds.length();
            int markAt = beforeSeconds.length() + 2;
            double seconds = Numbers.plain(
                    cell, beforeSeconds.length(), end, markAt < end && cell.charAt(markAt) == ',' ? ',' : '.');
            if (seconds < 61 && end >= markAt) {
                resolution = Math.min(resolution, end > markAt ? 0 : 1);
                return minute + seconds;
            }
        }
        Matcher clock = CLOCK.matcher(cell);
        try {
            return clock.matches() ? clock(cell, clock) : Double.NaN;
        } catch (DateTimeException noSuchTime) {
            return Double.NaN;
        }
    }

    private double clock(String cell, Matcher clock) throws IOException {
        int hour = Integer.parseInt(clock.group("h"));
        if (clock.group("half") != null) {
            hour = hour % 12 + (clock.group("half").equalsIgnoreCase("pm") ? 12 : 0);
        }
        LocalTime time = LocalTime.of(hour, Integer.parseInt(clock.group("m")));
        Optional<LocalDate> date = clock.group("a") == null ? Optional.of(dateOf(time)) : date(clock, dayFirst);
        if (date.isEmpty()) {
            return Double.NaN;
        }
        LocalDateTime at = date.get().atTime(time);
        minute = clock.group("zone") == null ? local(at) : (double) at.toEpochSecond(offset(clock.group("zone")));
        String seconds = clock.group("s");
        if (seconds == null) {
            beforeSeconds = "\n";
            return minute;
        }
        beforeSeconds = cell.substring(0, clock.start("s"));
        afterSeconds = cell.substring(clock.end("s"));
        resolution = Math.min(resolution, seconds.length() > 2 ? 0 : 1);
        return minute + Double.parseDouble(seconds.replace(',', '.'));
    }

    /** The day that puts a time of day nearest to the row before, or for the first row, to the run's start. */
    private LocalDate dateOf(LocalTime time) throws RefusedInputException {
        if (Double.isNaN(previous)) {
            TimeRange run = reading.runClock()
                    .filter(range -> range.length() < DAY)
                    .orElseThrow(() -> reading.refusal(
                            "has times of day without a date, and the run does not tell which day is meant"));
            ZoneId assumed = Objects.requireNonNullElse(zone, reading.runZone());
            previous = run.middle()
                    + assumed.getRules()
                            .getOffset(Instant.ofEpochSecond((long) run.from()))
                            .getTotalSeconds();
            reading.note("The times have no date, so that of the run was taken.");
        }
        long day = Math.round((previous - time.toSecondOfDay()) / DAY);
        previous = (double) (day * DAY + time.toSecondOfDay());
        return LocalDate.ofEpochDay(day);
    }

    private static ZoneOffset offset(String text) {
        String signed = text.replaceFirst("(?i)^(utc|gmt|z)", "").replaceFirst("^([-+])(\\d:)", "$10$2");
        return signed.isEmpty() ? ZoneOffset.UTC : ZoneOffset.of(signed);
    }

    /** In the hour that comes twice as summer time ends, the one nearer to the row before is meant. */
    private double local(LocalDateTime at) {
        lacksZone |= zone == null;
        ZonedDateTime earlier = at.atZone(Objects.requireNonNullElse(zone, ZoneOffset.UTC));
        ZonedDateTime later = earlier.withLaterOffsetAtOverlap();
        boolean second =
                Math.abs((double) later.toEpochSecond() - minute) < Math.abs((double) earlier.toEpochSecond() - minute);
        Instant instant = (second ? later : earlier).toInstant();
        return (double) instant.getEpochSecond() + instant.getNano() / 1e9;
    }
}
