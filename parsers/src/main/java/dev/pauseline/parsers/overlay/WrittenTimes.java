package dev.pauseline.parsers.overlay;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.text.ClockTime;
import dev.pauseline.parsers.text.WrittenNumbers;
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

/** Reads the dates and times of day of one column, as people and programs write them, as seconds since 1970. */
final class WrittenTimes {
    private static final int DAY = ClockTime.SECONDS_A_DAY;

    private static final List<String> ORDERS = List.of("dmy", "mdy");

    private static final String DATE =
            "(?:[a-z]{3,9},? )?(?<a>\\d{1,4}|[a-z]{3,9})(?<sep>[-/. ]) ?(?<b>\\d{1,2}|[a-z]{3,9})(?:[-/. ]|, |\\. )(?<c>\\d{1,4})";
    private static final Pattern DATE_ALONE = Pattern.compile(DATE, Pattern.CASE_INSENSITIVE);
    private static final Pattern CLOCK = Pattern.compile(
            "\\[?(?:" + DATE + "(?:[t_:]|,? +| @ ))?(?<hm>\\d{1,2}:\\d\\d)(?::(?<s>\\d\\d(?:[.,]\\d+)?))?"
                    + "[ \u202f]?(?<half>[ap]m)? ?(?<zone>z|(?:utc|gmt)?[-+]\\d\\d?(?::?\\d\\d)?|utc|gmt)?(?: utc|\\[[\\w/+-]+]| [a-z]{3,4})?]?",
            Pattern.CASE_INSENSITIVE);

    private final ClockTime parts = new ClockTime();
    private final OverlayContext context;
    private final @Nullable ZoneId zone;
    private final boolean dayFirst;
    private boolean lacksZone;
    private double resolution = 60;

    /** Most stamps differ from the one before only in their seconds, which saves reading the rest. */
    private String beforeSeconds = "\n";

    private String afterSeconds = "";
    private double minute;

    /** For stamps that have no date. */
    private double previous = Double.NaN;

    WrittenTimes(Heading heading, List<String> sample, OverlayContext context) throws OverlayQuestion {
        this.context = context;
        zone = zone(heading, context);
        dayFirst = isDayFirst(sample);
    }

    static boolean isTime(String cell) {
        return CLOCK.matcher(cell).matches();
    }

    /** Whether some stamp was read as UTC for want of a zone. */
    boolean lacksZone() {
        return lacksZone;
    }

    /** A second or a minute if no stamp had more digits, and else 0. */
    double resolutionSeconds() {
        return resolution;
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

    private static @Nullable ZoneId zone(Heading heading, OverlayContext context) throws OverlayQuestion {
        Optional<String> answer = context.answer(Setting.ZONE);
        if (answer.isEmpty()) {
            return heading.words().contains("utc") && !heading.text().matches("(?i).*utc ?[-+].*")
                    ? ZoneOffset.UTC
                    : null;
        }
        try {
            return ZoneId.of(
                    answer.get().contains("/") ? answer.get() : answer.get().toUpperCase(Locale.ROOT));
        } catch (DateTimeException unknown) {
            throw context.question(
                    "\"" + answer.get() + "\" is no time zone.",
                    Setting.ZONE,
                    List.of("UTC", "+02:00", "Europe/Berlin"));
        }
    }

    /** 01/02/2026 is settled by the user, by a day above 12, or by the date of the run. */
    private boolean isDayFirst(List<String> sample) throws OverlayQuestion {
        int chosen = context.chosen(Setting.DATES, ORDERS);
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
                .filter(date -> context.isNearRun((double) date.toEpochDay() * DAY))
                .isPresent();
        boolean monthFits = date(first, false)
                .filter(date -> context.isNearRun((double) date.toEpochDay() * DAY))
                .isPresent();
        if (dayFits == monthFits) {
            throw context.question(
                    "in \"" + sample.get(0) + "\", which comes first, the day or the month?", Setting.DATES, ORDERS);
        }
        context.assumed(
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
        return Character.isDigit(text.charAt(0)) ? Integer.parseInt(text) : ClockTime.monthNamed(text);
    }

    /** NaN if the cell holds no time. */
    double read(String cell) throws IOException {
        if (cell.startsWith(beforeSeconds) && cell.endsWith(afterSeconds)) {
            int end = cell.length() - afterSeconds.length();
            int markAt = beforeSeconds.length() + 2;
            double seconds = WrittenNumbers.plain(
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
        Line text = upperCase(clock.group("hm") + Objects.toString(clock.group("half"), ""));
        if (!parts.readTime(text)) {
            return Double.NaN;
        }
        parts.readHalfOfDay(text);
        LocalTime time = LocalTime.of(parts.hour(), parts.minute());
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
            TimeRange run = context.runClock()
                    .filter(range -> range.length() < DAY)
                    .orElseThrow(() -> context.refusal(
                            "has times of day without a date, and the run does not tell which day is meant"));
            ZoneId assumed = Objects.requireNonNullElse(zone, context.runZone());
            previous = run.middle()
                    + assumed.getRules()
                            .getOffset(Instant.ofEpochSecond((long) run.from()))
                            .getTotalSeconds();
            context.note("The times have no date, so that of the run was taken.");
        }
        long day = Math.round((previous - time.toSecondOfDay()) / DAY);
        previous = (double) (day * DAY + time.toSecondOfDay());
        return LocalDate.ofEpochDay(day);
    }

    private ZoneOffset offset(String written) {
        Line text = upperCase(written.replaceFirst("(?i)^(utc|gmt)", "").replaceFirst("^([-+])(\\d(:|$))", "$10$2"));
        parts.readOffset(text);
        if (!text.atEnd()) {
            throw new DateTimeException(written + " is no offset");
        }
        return parts.offset();
    }

    private static Line upperCase(String text) {
        return Line.of(text.toUpperCase(Locale.ROOT));
    }

    /** In the hour that comes twice as summer time ends, the one nearer to the row before is meant. */
    double local(LocalDateTime at) {
        lacksZone |= zone == null;
        ZonedDateTime earlier = at.atZone(Objects.requireNonNullElse(zone, ZoneOffset.UTC));
        ZonedDateTime later = earlier.withLaterOffsetAtOverlap();
        boolean second =
                Math.abs((double) later.toEpochSecond() - minute) < Math.abs((double) earlier.toEpochSecond() - minute);
        Instant instant = (second ? later : earlier).toInstant();
        minute = (double) instant.getEpochSecond() + instant.getNano() / 1e9;
        return minute;
    }
}
