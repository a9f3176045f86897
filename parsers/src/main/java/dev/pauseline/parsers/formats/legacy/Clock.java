package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.formats.hotspot.ClockSteps;
import java.time.Instant;

/** The time axis of one run: uptime if its first event has one, else seconds since that event's date. */
final class Clock {
    /** Threads that take a stamp and print it later are out of order by less than this. */
    private static final double DISORDER_SECONDS = 1;

    static final double ROUNDING_SECONDS = 0.01;

    /** A wait of this many times the longest so far is out of character. */
    static final int UNUSUAL_WAIT_FACTOR = 10;

    /** A clock that is set forward by more than this is rarer than a restart. */
    private static final double CLOCK_STEP_SECONDS = 60;

    private final TimelineBuilder timeline;
    private final ClockSteps steps;
    private boolean byDate;
    private double first = Double.NaN;
    private double now = Double.NaN;
    private double latest = Double.NaN;
    private double latestPauseStart = Double.NaN;
    private double longestWait;
    /** The clock time at 0 by the latest stamp that has both; over weeks it drifts. */
    private double epochAtZero = Double.NaN;

    Clock(TimelineBuilder timeline) {
        this.timeline = timeline;
        this.steps = new ClockSteps(timeline.diagnostics());
    }

    /** The time of the stamp read last; NaN in a log that has had none. */
    double now() {
        return now;
    }

    double first() {
        return first;
    }

    double latest() {
        return latest;
    }

    /** The longest time between two stamps. */
    double longestWait() {
        return longestWait;
    }

    /** By how much the JVM that wrote this stamp started later than this run's. NaN without both date and uptime. */
    double startsLaterBy(Stamp stamp) {
        return byDate ? Double.NaN : stamp.epochSeconds() - stamp.uptime() - epochAtZero;
    }

    /** Whether an event with this stamp, or with none, is unlikely to be the run's next. */
    boolean isOutOfSequence(Stamp stamp) {
        if (Double.isNaN(now) || !stamp.hasTime()) {
            return Double.isNaN(now) == stamp.hasTime();
        }
        double time = byDate || Double.isNaN(stamp.uptime())
                ? stamp.epochSeconds() - epochAtZero + steps.seconds()
                : stamp.uptime();
        double shift = startsLaterBy(stamp);
        if (!(time >= latest - DISORDER_SECONDS) || Math.abs(shift) > DISORDER_SECONDS) {
            return true;
        }
        return Double.isNaN(shift) && time - latest > Math.max(CLOCK_STEP_SECONDS, UNUSUAL_WAIT_FACTOR * longestWait);
    }

    boolean hasUptime() {
        return !Double.isNaN(now) && !byDate;
    }

    void advance(Stamp stamp, long line) {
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
        if (byDate) {
            time = steps.mend(time, line);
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
        longestWait = time - latest > longestWait ? time - latest : longestWait;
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
            return afterHeader && stamp.epochSeconds() < epochAtZero + latest - steps.seconds() - DISORDER_SECONDS;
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
        return startsLaterBy(stamp) > Math.max(latest, afterHeader ? DISORDER_SECONDS : CLOCK_STEP_SECONDS);
    }

    /** In a dated log, an uptime that has no date and lies far back has lost its first digits with the date. */
    private boolean lostItsHead(Stamp stamp) {
        return !Double.isNaN(epochAtZero)
                && Double.isNaN(stamp.epochSeconds())
                && stamp.uptime() < latest - DISORDER_SECONDS;
    }
}
