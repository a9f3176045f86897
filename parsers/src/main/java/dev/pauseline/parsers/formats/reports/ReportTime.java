package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.text.ClockTime;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A clock time as the shell's "date" or a fatal error log prints it.
 *
 * @param instant read as UTC if the zone is not known
 * @param zone empty if there is none, or if its name is shared, as "IST" and "CST" are
 */
record ReportTime(Instant instant, Optional<ZoneOffset> zone) {
    private static final int LONGEST_LINE = 100;
    private static final Pattern EPOCH = Pattern.compile("\\W*(1\\d{9}(?:\\.\\d+)?)\\W*");
    private static final Pattern ISO = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T _]\\d\\d:\\d\\d:\\d\\d.*");

    static Optional<ReportTime> in(String line) {
        if (line.length() > LONGEST_LINE) {
            return Optional.empty();
        }
        Matcher epoch = EPOCH.matcher(line);
        if (epoch.matches()) {
            return of(Double.parseDouble(epoch.group(1)), Optional.of(ZoneOffset.UTC));
        }
        Matcher iso = ISO.matcher(line);
        return iso.find() ? ofIso(Line.of(iso.group())) : ofWords(line);
    }

    private static Optional<ReportTime> ofIso(Line text) {
        ClockTime time = new ClockTime();
        time.readDate(text, '-');
        text.moveTo(text.position() + 1);
        time.readTime(text);
        text.skipSpaces();
        Optional<ZoneOffset> zone = zoneNamed(text.rest().split(" ", 2)[0]);
        return of(time.epochSeconds() - zone.map(ZoneOffset::getTotalSeconds).orElse(0), zone);
    }

    /** "Wed Dec 30 05:04:04 UTC 2026". The order of the words depends on the system and the locale. */
    private static Optional<ReportTime> ofWords(String line) {
        ClockTime time = new ClockTime();
        boolean timed = false;
        int year = 0;
        int month = 0;
        int day = 0;
        Optional<ZoneOffset> zone = Optional.empty();
        for (String word : line.split("[ ,]+", -1)) {
            if (word.matches("\\d{4}")) {
                year = Integer.parseInt(word);
            } else if (word.matches("\\d\\d?\\.?")) {
                day = Integer.parseInt(word.replace(".", ""));
            } else if (word.matches("\\d\\d?:\\d\\d:\\d\\d")) {
                timed = time.readTime(Line.of(word));
            } else if (word.matches("(?i)[ap]m")) {
                time.readHalfOfDay(Line.of(word.toUpperCase(Locale.ROOT)));
            } else if (word.length() == 3 && ClockTime.monthNamed(word) > 0) {
                month = ClockTime.monthNamed(word);
            } else if (zone.isEmpty()) {
                zone = zoneNamed(word);
            }
        }
        if (!timed || year == 0 || month == 0 || !YearMonth.of(year, month).isValidDay(day)) {
            return Optional.empty();
        }
        long midnight = LocalDate.of(year, month, day).atStartOfDay().toEpochSecond(zone.orElse(ZoneOffset.UTC));
        return of((double) midnight + time.secondOfDay(), zone);
    }

    private static Optional<ReportTime> of(double epochSeconds, Optional<ZoneOffset> zone) {
        return Double.isNaN(epochSeconds)
                ? Optional.empty()
                : Optional.of(new ReportTime(Instant.ofEpochMilli(Math.round(epochSeconds * 1e3)), zone));
    }

    private static Optional<ZoneOffset> zoneNamed(String word) {
        ClockTime time = new ClockTime();
        Line offset = Line.of(
                switch (word) {
                    case "UTC", "GMT", "WET" -> "Z";
                    case "CET", "WEST" -> "+01";
                    case "CEST", "EET" -> "+02";
                    case "EEST", "MSK" -> "+03";
                    case "HKT", "SGT" -> "+08";
                    case "JST", "KST" -> "+09";
                    case "AEST" -> "+10";
                    case "AEDT" -> "+11";
                    case "EDT" -> "-04";
                    case "EST", "CDT" -> "-05";
                    case "MDT" -> "-06";
                    case "MST", "PDT" -> "-07";
                    case "PST" -> "-08";
                    default -> word;
                });
        return time.readOffset(offset) && offset.atEnd() ? Optional.of(time.offset()) : Optional.empty();
    }

    /** Ties a run's axis to the clock, where this time lies so many seconds after its 0. */
    void anchor(TimelineBuilder run, double seconds) {
        run.origin(instant.minusMillis(Math.round(seconds * 1e3)), zone.orElse(null));
        if (zone.isEmpty()) {
            run.diagnostics()
                    .warn(new Diagnostics.Problem(
                            ProblemKind.INEXACT, "the time zone is not known, so clock times are shown as written"));
        }
    }
}
