package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.build.TimelineBuilder;
import java.time.Instant;

/** The time axis of one run: uptime if its first event has one, else seconds since that event's date. */
final class Clock {
    /** Threads that take a stamp and print it later are out of order by less than this. */
    private static final double DISORDER_SECONDS = 1;

    private static final double ROUNDING_SECONDS = 0.01;
    /** A clock that is set forward by more than this is rarer than a restart. */
    private static final double CLOCK_STEP_SECONDS = 60;

    private final TimelineBuilder timeline;
    private boolean byDate;
    private double first = Double.NaN;
    private double now = Double.NaN;
    private double latest = Double.NaN;
    private double latestPauseStart = Double.NaN;
    /** The clock time at 0 by the latest stamp that has both; over weeks it drifts. */
    private double epochAtZero = Double.NaN;

    Clock(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    /** The time of the stamp read last; NaN in a log that has had none. */
    double now() {
        return now;
    }

    double first() {
        return first;
    }

    boolean hasUptime() {
        return !Double.isNaN(now) && !byDate;
    }

    void advance(Stamp stamp) {
        if (!stamp.hasTime()) {
            return;
        }
        double epoch = stamp.epochSeconds();
        if (Double.isNaN(now) && Double.isNaN(stamp.uptime())) {
            byDate = true;
            epochAtZero = epoch;
            timeline.withoutUptime();
        }
        double time =
                byDate || Double.isNaN(stamp.uptime()) ? Math.rint((epoch - epochAtZero) * 1e3) / 1e3 : stamp.uptime();
        if (Double.isNaN(time) || lostItsHead(stamp)) {
            return;
        }
        if (!Double.isNaN(epoch)) {
            if (!byDate) {
                epochAtZero = epoch - time;
            }
            if (!timeline.hasOrigin()) {
                long zero = stamp.date().epochMillis() - Math.round(time * 1e3);
                timeline.origin(Instant.ofEpochMilli(zero), stamp.date().zone());
            }
        }
        first = Double.isNaN(first) ? time : first;
        now = time;
        latest = Double.isNaN(latest) ? time : Math.max(latest, time);
        timeline.stamp(time);
    }

    void pauseStarted() {
        latestPauseStart = now;
    }

    /** Whether an event with this stamp must be another JVM's. After a header, less evidence will do. */
    boolean isAnotherRun(Stamp stamp, boolean startsPause, boolean afterHeader) {
        if (byDate) {
            return afterHeader && stamp.epochSeconds() < epochAtZero + latest - DISORDER_SECONDS;
        }
        double uptime = stamp.uptime();
        if (!afterHeader && lostItsHead(stamp)) {
            return false;
        }
        if (uptime < latest - (afterHeader ? ROUNDING_SECONDS : DISORDER_SECONDS)
                || (startsPause && uptime < latestPauseStart - ROUNDING_SECONDS)) {
            return true;
        }
        // The uptime rises, but the date says that this JVM started after the other's last event.
        double shift = stamp.epochSeconds() - uptime - epochAtZero;
        return shift > Math.max(latest, afterHeader ? DISORDER_SECONDS : CLOCK_STEP_SECONDS);
    }

    /** In a dated log, an uptime that has no date and lies far back has lost its first digits with the date. */
    private boolean lostItsHead(Stamp stamp) {
        return !Double.isNaN(epochAtZero)
                && Double.isNaN(stamp.epochSeconds())
                && stamp.uptime() < latest - DISORDER_SECONDS;
    }
}
