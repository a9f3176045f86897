package dev.pauseline.app.chart.lanes.plot;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.RuntimeFamily;
import java.util.Arrays;

/** Which lanes can apply to which runtime. */
public final class Runtimes {
    private Runtimes() {}

    public static boolean uses(Timeline timeline, Collector... collectors) {
        return Arrays.stream(collectors).anyMatch(timeline.jvm()::uses);
    }

    /** Epsilon never collects. */
    public static boolean reportsPauses(Timeline timeline) {
        return timeline.coverage().pauses() != Coverage.Pauses.TOTALS && !uses(timeline, Collector.EPSILON);
    }

    public static boolean isHotSpot(Timeline timeline) {
        return timeline.coverage().runtime() == RuntimeFamily.HOTSPOT;
    }

    /** Whether it copies young objects in pauses. A log that names no collector comes from one that does. */
    public static boolean scavenges(Timeline timeline) {
        return reportsPauses(timeline) && !uses(timeline, Collector.Z, Collector.SHENANDOAH);
    }
}
