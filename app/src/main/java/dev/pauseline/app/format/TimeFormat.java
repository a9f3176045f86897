package dev.pauseline.app.format;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.text.Units;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/**
 * Prints the times of a run as uptime or clock time, and reads the ones that users type.
 *
 * @param dated whether a time of day could be on either of two days
 */
public record TimeFormat(TimeAxis axis, Mode mode, boolean dated) {
    public enum Mode {
        UPTIME,
        /** In the zone that the log was written in, or UTC if it names none. */
        CLOCK,
        UTC
    }

    private static final double DAY = 86_400;

    /** A clock mode falls back to uptime for a run whose start time is unknown. */
    public TimeFormat {
        mode = axis.origin().isPresent() ? mode : Mode.UPTIME;
    }

    /** Clock time where the run has it, since that is what a ticket speaks of. */
    public static TimeFormat of(Timeline timeline) {
        return of(timeline, Mode.CLOCK);
    }

    public static TimeFormat of(Timeline timeline, Mode mode) {
        return new TimeFormat(timeline.axis(), mode, timeline.span().length() > DAY / 2);
    }

    public TimeFormat(TimeAxis axis, Mode mode) {
        this(axis, mode, false);
    }

    public ZoneOffset zone() {
        return mode == Mode.UTC ? ZoneOffset.UTC : axis.zone().orElse(ZoneOffset.UTC);
    }

    /** "Uptime", "Time (UTC+02:00)" or "Pause number". */
    public String title() {
        if (mode != Mode.UPTIME) {
            return "Time (" + zoneName() + ")";
        }
        return switch (axis.kind()) {
            case UPTIME -> "Uptime";
            case ELAPSED -> "Time since the first stamp";
            case SEQUENCE -> "Pause number";
        };
    }

    private String zoneName() {
        return zone().equals(ZoneOffset.UTC) ? "UTC" : "UTC" + zone().getId();
    }

    /** To the millisecond: "14:32:05.120", "93.120 s", "2h 10m 05.120s" or "#41". */
    public String format(double time) {
        if (!axis.isTimed()) {
            return "#" + Units.count(time);
        }
        return toMillisecond(time)
                .map(at -> print(dated ? "MMM d HH:mm:ss.SSS" : "HH:mm:ss.SSS", at))
                .orElseGet(() -> uptime(time, 0.001));
    }

    /** A moment outside any run, in this machine's zone: "Mar 1 14:32:05". */
    public static String local(Instant moment) {
        return print("MMM d HH:mm:ss", moment.atZone(ZoneId.systemDefault()).toOffsetDateTime());
    }

    /** As {@link #format}, with the date and zone of a clock time. */
    public String formatInFull(double time) {
        return toMillisecond(time)
                .map(at -> print("yyyy-MM-dd HH:mm:ss.SSS ", at) + zoneName())
                .orElseGet(() -> format(time));
    }

    /** "2026-03-01 14:30:00 to 14:35:10 UTC", or "uptime 10 s to 95 s". */
    public String format(TimeRange range) {
        if (!axis.isTimed()) {
            return "pauses " + format(Math.ceil(range.from())) + " to " + format(Math.floor(range.to()));
        }
        Optional<OffsetDateTime> from = toMillisecond(range.from());
        Optional<OffsetDateTime> to = toMillisecond(range.to());
        if (from.isEmpty() || to.isEmpty()) {
            double step = range.length() < 60 ? 0.001 : 1;
            String prefix = axis.kind() == TimeAxis.Kind.UPTIME ? "uptime " : "";
            return prefix + uptime(range.from(), step) + " to " + uptime(range.to(), step);
        }
        String time = range.length() < 60 ? "HH:mm:ss.SSS" : "HH:mm:ss";
        boolean sameDay = from.get().toLocalDate().equals(to.get().toLocalDate());
        return print("yyyy-MM-dd " + time, from.get()) + " to " + print(sameDay ? time : "yyyy-MM-dd " + time, to.get())
                + " " + zoneName();
    }

    /** The label of a tick on an axis whose ticks are {@code step} apart. */
    public String tick(double time, double step) {
        if (!axis.isTimed()) {
            return Units.count(time);
        }
        Optional<OffsetDateTime> at = clock(time);
        if (at.isEmpty()) {
            return uptime(time, step);
        }
        if (step >= DAY || (step >= 60 && at.get().toLocalTime().toSecondOfDay() == 0)) {
            return print("MMM d", at.get());
        }
        return print(step >= 60 ? "HH:mm" : step >= 1 ? "HH:mm:ss" : "HH:mm:ss." + "S".repeat(places(step)), at.get());
    }

    /** What to add to a time so that round values of the sum are round on the clock. */
    public double tickOffset() {
        return clock(0).map(at -> at.toLocalTime().toNanoOfDay() / 1e9).orElse(0.0);
    }

    /**
     * The time that a user means by "90s", "2h10m", "14:32" or "2026-03-01T14:32Z". A time of day is the first such
     * moment in the span, or else the one nearest to it.
     *
     * @throws IllegalArgumentException with a sentence for the user
     */
    public double parse(String text, TimeRange span) {
        return TypedTime.parse(text, this, span);
    }

    /** A pattern cuts digits off, where an uptime is rounded. */
    private Optional<OffsetDateTime> toMillisecond(double time) {
        return clock(time + 0.0005);
    }

    private Optional<OffsetDateTime> clock(double time) {
        // Half a microsecond, so that a time a rounding error short of a tick prints as that tick.
        return mode == Mode.UPTIME
                ? Optional.empty()
                : axis.instantAt(time + 5e-7).map(at -> at.atOffset(zone()));
    }

    private static String print(String pattern, OffsetDateTime at) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(at);
    }

    private static int places(double step) {
        return (int) Math.max(0, Math.min(6, Math.ceil(-Math.log10(step) - 1e-9)));
    }

    private static String uptime(double time, double step) {
        int places = places(step);
        long perSecond = Math.round(Math.pow(10, places));
        long ticks = Math.round(Math.abs(time) * perSecond);
        long whole = ticks / perSecond;
        String sign = time < 0 && ticks > 0 ? "-" : "";
        String fraction = places == 0
                ? ""
                : "." + Long.toString(perSecond + ticks % perSecond).substring(1);
        if (whole == 0 || (step < 15 && whole < 600) || whole < 60) {
            return sign + whole + fraction + " s";
        }
        StringBuilder text = new StringBuilder();
        appendUnit(text, whole / 86_400, "d");
        if (step < DAY) {
            appendUnit(text, whole / 3600 % 24, "h");
        }
        if (step < 3600) {
            appendUnit(text, whole / 60 % 60, "m");
        }
        if (step < 60) {
            appendUnit(text, whole % 60, fraction + "s");
        }
        return sign + text;
    }

    private static void appendUnit(StringBuilder text, long value, String unit) {
        if (!text.isEmpty()) {
            text.append(value < 10 ? " 0" : " ").append(value).append(unit);
        } else if (value > 0) {
            text.append(value).append(unit);
        }
    }
}
