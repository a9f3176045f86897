package dev.pauseline.parsers.wrappers;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.text.ClockTime;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out when a JVM started from the time stamps of its log's wrapper, for a log that has only uptime. */
public final class WrapperClock {

    private static final Pattern EPOCH_TIME = Pattern.compile("(\\d{10})\\.?(\\d{0,9})");
    private static final int LINES_BETWEEN_READINGS = 32;

    /** Seconds by which a line may be later than the quickest and still agree with it. */
    private static final double DELAY_SECONDS = 2;

    private final ClockTime clock = new ClockTime();
    private int linesUntilReading;
    private int readings;
    private int agreeing;
    private double earliestStart = Double.POSITIVE_INFINITY;
    private double firstStamp = Double.NaN;
    private double firstUptime = Double.NaN;
    private boolean keepsPace;
    private @Nullable ZoneOffset zone;

    public void observe(String stamp, Line line, LogFormat format) {
        if (--linesUntilReading > 0) {
            return;
        }
        LogFormat.Position position = format.positionOf(line).orElse(null);
        if (position == null || Double.isNaN(position.uptimeSeconds())) {
            return;
        }
        linesUntilReading = Math.min(readings, LINES_BETWEEN_READINGS);
        readings++;
        double sent = Double.isNaN(position.epochSeconds()) ? epochSeconds(stamp) : Double.NaN;
        if (!Double.isNaN(sent)) {
            add(sent, position.uptimeSeconds());
        }
    }

    /** A line is stamped some time after it is written, so the line that was quickest tells most. */
    private void add(double sent, double uptime) {
        if (Double.isNaN(firstStamp)) {
            firstStamp = sent;
            firstUptime = uptime;
        }
        double start = sent - uptime;
        agreeing = start < earliestStart - DELAY_SECONDS ? 0 : agreeing;
        earliestStart = Math.min(earliestStart, start);
        agreeing += start <= earliestStart + DELAY_SECONDS ? 1 : 0;
        // A log that was shipped in one go has stamps, but they are not of its events.
        keepsPace = sent > firstStamp && sent - firstStamp >= (uptime - firstUptime) / 2;
    }

    public void applyTo(TimelineBuilder run) {
        if (keepsPace && agreeing > readings / 2) {
            run.origin(Instant.ofEpochMilli(Math.round(earliestStart * 1000)), zone);
            run.jvm().infer(JvmFact.CLOCK_SOURCE, "Time stamps of the log's wrapper");
        }
    }

    /** NaN unless the text has a time with a zone. */
    double epochSeconds(String stamp) {
        Matcher epoch = EPOCH_TIME.matcher(stamp);
        if (epoch.matches()) {
            return Double.parseDouble(epoch.group(1) + "." + epoch.group(2));
        }
        Line text = Line.of(stamp);
        for (int at = 0; at < text.end(); at++) {
            text.moveTo(at);
            if (readWithZone(text)) {
                zone = clock.offset();
                return clock.hour() < 24 && clock.seconds() < 60 ? clock.epochSeconds() : Double.NaN;
            }
        }
        return Double.NaN;
    }

    /** A time without a zone could be off by hours, so it is not used. Two digits alone may be something else. */
    private boolean readWithZone(Line text) {
        if (!clock.readDate(text, '-') || !(text.skip('T') || text.skip(' ')) || !clock.readTime(text)) {
            return false;
        }
        text.skip(' ');
        int offsetAt = text.position();
        return clock.readOffset(text) && text.position() - offsetAt != "+01".length();
    }
}
