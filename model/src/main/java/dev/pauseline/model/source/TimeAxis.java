package dev.pauseline.model.source;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/**
 * What the times of a run mean.
 *
 * @param origin the clock time at 0, where known
 * @param zone the zone in which the source wrote its clock times
 */
public record TimeAxis(Kind kind, Optional<Instant> origin, Optional<ZoneOffset> zone) {
    public enum Kind {
        /** Seconds since the JVM started. */
        UPTIME,
        /** Seconds since the first time stamp, for a source that has no uptime. */
        ELAPSED,
        /** The pause's number, from 0, for a source without time stamps. There are no rates on this axis. */
        SEQUENCE
    }

    public boolean isTimed() {
        return kind != Kind.SEQUENCE;
    }

    /** Where something that lasts this long ends. Without time stamps, that is where it starts. */
    public double end(double start, double seconds) {
        return isTimed() ? start + seconds : start;
    }

    public Optional<Instant> instantAt(double time) {
        return origin.map(start -> start.plusNanos(Math.round(time * 1e9)));
    }

    /** Rounded to the millisecond. */
    public Optional<Instant> millisecondAt(double time) {
        return instantAt(time + 0.0005).map(at -> at.truncatedTo(ChronoUnit.MILLIS));
    }

    public Optional<Double> timeAt(Instant instant) {
        return origin.map(start -> Duration.between(start, instant))
                .map(elapsed -> elapsed.toSeconds() + elapsed.toNanosPart() / 1e9);
    }

    /** With uptime 0 at this moment. */
    public TimeAxis startingAt(OffsetDateTime start) {
        return new TimeAxis(kind, Optional.of(start.toInstant()), Optional.of(start.getOffset()));
    }
}
