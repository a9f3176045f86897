package dev.pauseline.app.chart.lanes;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import java.util.Arrays;

/** Which lanes can apply to which runtime. */
final class Runtimes {
    private Runtimes() {}

    static boolean uses(Timeline timeline, Collector... collectors) {
        return Arrays.stream(collectors).anyMatch(timeline.jvm()::uses);
    }

    /** D reports only totals, and Epsilon never collects. */
    static boolean reportsPauses(Timeline timeline) {
        return !uses(timeline, Collector.D, Collector.EPSILON);
    }

    static boolean isHotSpot(Timeline timeline) {
        return !uses(timeline, Collector.D, Collector.OPENJ9);
    }

    /** Whether it copies young objects in pauses. A log that names no collector comes from one that does. */
    static boolean scavenges(Timeline timeline) {
        return reportsPauses(timeline) && !uses(timeline, Collector.Z, Collector.SHENANDOAH);
    }
}
