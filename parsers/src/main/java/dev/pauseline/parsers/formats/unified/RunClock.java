package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Units;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.spi.Line;
import java.time.Instant;

/** Puts the lines of one run on its time axis, by the best of the decorations that its first stamped line has. */
final class RunClock {
    /** A lone nanosecond stamp that starts later than this cannot be told from System.nanoTime(). */
    private static final double LATEST_START_UP_SECONDS = 60;

    private static final double CLOCK_STEP_SECONDS = 5;

    private enum Source {
        NONE,
        UPTIME,
        CLOCK,
        NANOSECONDS
    }

    private final TimelineBuilder timeline;
    private Source source = Source.NONE;
    private double originMillis = Double.NaN;
    private double firstNanoSeconds;
    private double steppedSeconds;
    private double previous;
    private boolean behind;

    RunClock(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    /** The line's time, to which the run's span is widened. NaN if it has none. */
    double timeOf(Line line, Stamps stamps) {
        if (source == Source.NONE) {
            choose(line, stamps);
        }
        double time = switch (source) {
            case NONE -> Double.NaN;
            case UPTIME -> uptime(line, stamps);
            case CLOCK -> withoutSteps(line, (stamps.epochMillis(line) - originMillis) / 1e3 + steppedSeconds);
            case NANOSECONDS -> stamps.nanoSeconds() - firstNanoSeconds;
        };
        timeline.stamp(time);
        return time;
    }

    private void choose(Line line, Stamps stamps) {
        if (!Double.isNaN(stamps.uptime())) {
            source = Source.UPTIME;
        } else if (!Double.isNaN(stamps.nanoSeconds())) {
            source = Source.NANOSECONDS;
            if (stamps.nanoSeconds() > LATEST_START_UP_SECONDS) {
                firstNanoSeconds = stamps.nanoSeconds();
                timeline.withoutUptime();
            }
            setOrigin(line, stamps, stamps.nanoSeconds() - firstNanoSeconds);
        } else if (!Double.isNaN(stamps.epochMillis(line))) {
            source = Source.CLOCK;
            timeline.withoutUptime();
            setOrigin(line, stamps, 0);
        }
    }

    /** Decorators can be changed while the JVM runs. */
    private double uptime(Line line, Stamps stamps) {
        if (Double.isNaN(stamps.uptime())) {
            return (stamps.epochMillis(line) - originMillis) / 1e3;
        } else if (Double.isNaN(originMillis)) {
            setOrigin(line, stamps, stamps.uptime());
        }
        return stamps.uptime();
    }

    private void setOrigin(Line line, Stamps stamps, double time) {
        originMillis = Math.rint(stamps.epochMillis(line) - time * 1e3);
        if (!Double.isNaN(originMillis)) {
            timeline.origin(Instant.ofEpochMilli((long) originMillis), stamps.zone(line));
        }
    }

    /** Time must not run backwards on the axis. One stamp that does is taken for damage, and two for a clock reset. */
    private double withoutSteps(Line line, double time) {
        if (Double.isNaN(time)) {
            return time;
        }
        double step = previous - time;
        if (step <= CLOCK_STEP_SECONDS) {
            behind = false;
            previous = time;
        } else if (behind) {
            behind = false;
            steppedSeconds += step;
            String message = "the clock was set back by " + Units.duration(step)
                    + " and the log has no uptime, so later events are shown that much later than they are stamped";
            timeline.diagnostics().warn(line.number(), message);
        } else {
            behind = true;
        }
        return previous;
    }
}
