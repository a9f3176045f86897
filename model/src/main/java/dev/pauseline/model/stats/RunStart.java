package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.TimeAxis;

/** Whether a run's data begins with the start of its JVM, and how long that JVM was warming up. */
public final class RunStart {
    /** A log of JDK 8 has no time stamp before its first collection, which a large heap can put off this long. */
    private static final double FIRST_COLLECTION_SECONDS = 60;

    private static final double WARM_UP_SHARE = 0.1;
    private static final double LONGEST_WARM_UP_SECONDS = 300;

    private RunStart() {}

    /** False for a rotated part, a late recording, and any source that cannot tell. */
    public static boolean isIncluded(Timeline timeline) {
        Events pauses = timeline.pauses();
        if (!pauses.isEmpty() && !Double.isNaN(pauses.gcId(0))) {
            return pauses.gcId(0) == 0;
        }
        return timeline.axis().kind() == TimeAxis.Kind.UPTIME && timeline.span().from() < FIRST_COLLECTION_SECONDS;
    }

    /** The first tenth of the JVM's life, five minutes at most. It lies before the span of a log that starts late. */
    public static double warmUpEnd(Timeline timeline) {
        TimeRange span = timeline.span();
        if (timeline.axis().kind() == TimeAxis.Kind.UPTIME) {
            return Math.min(LONGEST_WARM_UP_SECONDS, WARM_UP_SHARE * span.to());
        }
        boolean startsLate = !timeline.pauses().isEmpty() && timeline.pauses().gcId(0) > 0;
        return span.from() + (startsLate ? 0 : Math.min(LONGEST_WARM_UP_SECONDS, WARM_UP_SHARE * span.length()));
    }
}
