package dev.pauseline.app.format;

import dev.pauseline.model.TimeRange;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the times and durations that users type. */
public final class TypedTime {
    private static final Pattern PART = Pattern.compile("\\G\\s*(\\d+(?:[.,]\\d+)?)\\s*(ms|us|µs|min|d|h|m|s)");
    private static final Pattern NUMBER = Pattern.compile("#?(\\d+(?:\\.\\d+)?)");
    private static final Pattern CLOCK = Pattern.compile("(?:(\\d{4}-\\d\\d-\\d\\d)[t ]+)?(\\d\\d?):(\\d\\d)"
            + "(?::(\\d\\d(?:[.,]\\d{1,9})?))?\\s*(z|utc|(?:utc)?([+-]\\d\\d:?(?:\\d\\d)?))?");

    private TypedTime() {}

    /** The seconds in "200ms", "90s" or "2h10m"; absent for anything else, a bare number too. */
    public static OptionalDouble duration(String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        Matcher part = PART.matcher(text);
        double seconds = 0;
        int end = -1;
        while (part.find()) {
            double value = Double.parseDouble(part.group(1).replace(',', '.'));
            seconds += switch (part.group(2)) {
                case "d" -> value * 86_400;
                case "h" -> value * 3600;
                case "m", "min" -> value * 60;
                case "s" -> value;
                case "ms" -> value / 1e3;
                default -> value / 1e6;
            };
            end = part.end();
        }
        return end == text.length() ? OptionalDouble.of(seconds) : OptionalDouble.empty();
    }

    /** As {@link #duration}, with a sign if need be. Zero needs no unit. */
    public static OptionalDouble shift(String typed) {
        String text = typed.strip();
        String length = text.replaceFirst("^[-+\u2212]", "");
        double sign = text.matches("[-\u2212].*") ? -1 : 1;
        return length.equals("0")
                ? OptionalDouble.of(0)
                : duration(length).stream().map(seconds -> sign * seconds).findFirst();
    }

    static double parse(String typed, TimeFormat format, TimeRange span) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        Matcher number = NUMBER.matcher(text);
        if (number.matches()) {
            return Double.parseDouble(number.group(1));
        }
        if (!format.axis().isTimed()) {
            throw new IllegalArgumentException("This log has no time stamps. Give a pause number, such as 41.");
        }
        OptionalDouble uptime = duration(text);
        if (uptime.isPresent()) {
            return uptime.getAsDouble();
        }
        Matcher clock = CLOCK.matcher(text);
        try {
            if (clock.matches()) {
                return clockTime(clock, format, span);
            }
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("There is no such time as \"" + typed.strip() + "\".", e);
        }
        throw new IllegalArgumentException("\"" + typed.strip()
                + "\" is not a time. Give an uptime such as 90s or 2h10m, or a clock time such as 14:32.");
    }

    private static double clockTime(Matcher clock, TimeFormat format, TimeRange span) {
        Instant start = format.axis()
                .instantAt(span.from())
                .orElseThrow(() -> new IllegalArgumentException(
                        "This log has no clock times. Give an uptime such as 90s or 2h10m."));
        ZoneOffset zone = clock.group(5) == null
                ? format.zone()
                : clock.group(6) == null ? ZoneOffset.UTC : ZoneOffset.of(clock.group(6));
        double seconds =
                clock.group(4) == null ? 0 : Double.parseDouble(clock.group(4).replace(',', '.'));
        LocalTime time = LocalTime.of(Integer.parseInt(clock.group(2)), Integer.parseInt(clock.group(3)), (int) seconds)
                .plusNanos(Math.round(seconds % 1 * 1e9));
        LocalDate date = clock.group(1) == null ? start.atOffset(zone).toLocalDate() : LocalDate.parse(clock.group(1));
        double at = format.axis()
                .timeAt(OffsetDateTime.of(date, time, zone).toInstant())
                .orElseThrow();
        if (clock.group(1) != null) {
            return at;
        }
        // "14:32" means all of that minute, so a run that starts at 14:32:10 still has it on its first day.
        double reach = clock.group(4) == null ? 60 : 1;
        double earlier = at + reach > span.from() ? at - 86_400 : at;
        double later = earlier + 86_400;
        return later - span.to() <= span.from() - earlier ? later : earlier;
    }
}
