package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.formats.hotspot.ClockSteps;
import dev.pauseline.parsers.spi.Line;
import java.time.Instant;

/** Puts the lines of one run on its time axis, by the best of the decorations that its first stamped line has. */
final class RunClock {
    /** A lone nanosecond stamp that starts later than this cannot be told from System.nanoTime(). */
    private static final double LATEST_START_UP_SECONDS = 60;

    private enum Source {
        NONE,
        UPTIME,
        CLOCK,
        NANOSECONDS
    }

    private final TimelineBuilder timeline;
    private final ClockSteps steps;
    private Source source = Source.NONE;
    private double originMillis = Double.NaN;
    private double firstNanoSeconds;

    RunClock(TimelineBuilder timeline) {
        this.timeline = timeline;
        this.steps = new ClockSteps(timeline.diagnostics());
    }

    /** The line's time, to which the run's span is widened. NaN if it has none. */
    double timeOf(Line line, Stamps stamps) {
        if (source == Source.NONE) {
            choose(line, stamps);
        }
        double time = switch (source) {
            case NONE -> Double.NaN;
            case UPTIME -> uptime(line, stamps);
            case CLOCK -> steps.mend((stamps.epochMillis(line) - originMillis) / 1e3, line.number());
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
}
