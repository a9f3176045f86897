package dev.pauseline.model;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.RuntimeFamily;

/** Builds small runs whose figures can be worked out by hand. */
public final class Runs {
    public static final double MB = 1 << 20;

    private Runs() {}

    /** A run from the JVM's start. */
    public static TimelineBuilder of(Collector collector, double seconds) {
        return of(Format.UNIFIED_LOG, collector, seconds);
    }

    /** Without time stamps if the seconds are NaN. */
    public static TimelineBuilder of(Format format, Collector collector, double seconds) {
        TimelineBuilder run = new TimelineBuilder("gc.log", format);
        run.jvm().collector(collector);
        run.coverage()
                .runtime(
                        collector == Collector.D
                                ? RuntimeFamily.D
                                : collector == Collector.OPENJ9 ? RuntimeFamily.OPENJ9 : RuntimeFamily.HOTSPOT);
        if (!Double.isNaN(seconds)) {
            run.stamp(0);
            run.stamp(seconds);
        }
        return run;
    }

    public static EventDraft pause(EventKind kind, String cause, double start, double seconds) {
        EventDraft pause = new EventDraft();
        pause.kind = kind;
        pause.name = "Pause " + kind.label();
        pause.cause = cause;
        pause.start = start;
        pause.duration = seconds;
        return pause;
    }

    public static EventDraft young(double start, double seconds) {
        return pause(EventKind.YOUNG, "Allocation Failure", start, seconds);
    }

    /** In a heap of 1000 MB. */
    public static EventDraft withHeap(EventDraft pause, double beforeMb, double afterMb) {
        pause.heap()
                .set(HeapField.USED_BEFORE, beforeMb * MB)
                .set(HeapField.USED_AFTER, afterMb * MB)
                .set(HeapField.CAPACITY, 1000 * MB);
        return pause;
    }

    public static void safepoint(TimelineBuilder run, String operation, double start, double seconds) {
        run.add(start, new Sample<>(SafepointField.class).label(operation).set(SafepointField.SECONDS, seconds));
    }
}
