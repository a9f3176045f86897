package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.spi.Token;
import java.time.Instant;

/** Turns a run's local time stamps into the timeline's seconds. */
final class LocalClock {
    private static final Token INTERVAL_MS = Tag.attribute("intervalms");

    /** Daylight saving moves a clock by a multiple of this. */
    private static final double SHIFT_STEP_SECONDS = 1800;

    private static final double LARGEST_SHIFT_SECONDS = 7200;

    private final TimelineBuilder timeline;
    private double originMillis = Double.NaN;
    private double lastStopTime = Double.NaN;

    LocalClock(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    /** The tag's time, which also widens the run's span; NaN if it has none. */
    double stamp(Tag tag) {
        double time = timeOf(tag);
        timeline.stamp(time);
        return time;
    }

    /**
     * As {@link #stamp}, for an "exclusive-start". Its interval since the last one comes from a steady clock, which
     * shows up a change to or from daylight saving time.
     */
    double stampStop(Tag tag) {
        double jump = timeOf(tag) - lastStopTime - tag.seconds(INTERVAL_MS);
        double shift = Math.rint(jump / SHIFT_STEP_SECONDS) * SHIFT_STEP_SECONDS;
        if (Math.abs(jump - shift) < 1 && Math.abs(shift) <= LARGEST_SHIFT_SECONDS) {
            originMillis += shift * 1e3;
        }
        lastStopTime = stamp(tag);
        return lastStopTime;
    }

    private double timeOf(Tag tag) {
        double millis = Math.rint(tag.timestamp() * 1e3);
        if (Double.isNaN(originMillis) && !Double.isNaN(millis)) {
            originMillis = millis;
            timeline.origin(Instant.ofEpochMilli((long) millis), null);
            // Only the first header of all is written as the JVM starts.
            if (!tag.name().equals("initialized") || tag.number(Tag.ID) != 1) {
                timeline.withoutUptime();
            }
        }
        return (millis - originMillis) / 1e3;
    }
}
