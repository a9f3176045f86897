package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.DiagnosticsBuilder;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.parsers.spi.ApplicationOutput;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** Hands each tag of one JVM's log to the part that it belongs to. */
final class OpenJ9Run {
    private static final Token SUCCESS = Tag.attribute("success");

    private final TimelineBuilder timeline;
    private final LocalClock clock;
    private final Header header;
    private final ConcurrentWork concurrent;
    private final Metronome metronome;
    private final MissingStops missing;
    private @Nullable ExclusiveStop stop;
    private boolean anyStopEnded;
    private boolean warnedOfOldFormat;

    OpenJ9Run(TimelineBuilder timeline) {
        this.timeline = timeline;
        timeline.coverage().runtime(RuntimeFamily.OPENJ9);
        this.clock = new LocalClock(timeline);
        this.header = new Header(timeline.jvm());
        this.concurrent = new ConcurrentWork(timeline);
        this.metronome = new Metronome(timeline, header);
        this.missing = new MissingStops(timeline);
        timeline.jvm().collector(Collector.OPENJ9);
    }

    DiagnosticsBuilder diagnostics() {
        return timeline.diagnostics();
    }

    Header header() {
        return header;
    }

    void readApplicationOutput(Line line) {
        ApplicationOutput.read(line, timeline);
    }

    TagOutcome read(Tag tag) {
        return switch (tag.name()) {
            case "initialized" -> TagOutcome.understoodIf(!Double.isNaN(clock.stamp(tag)));
            case "attribute" -> header.attribute(tag);
            case "vmarg" -> header.argument(tag);
            case "exclusive-start" -> {
                warnIfCut(ProblemKind.DAMAGED, "this pause has no end");
                concurrent.leaveStep();
                double start = clock.stampStop(tag);
                missing.started(tag, start);
                stop = new ExclusiveStop(tag.lineNumber(), start);
                yield TagOutcome.UNDERSTOOD;
            }
            case "exclusive-end" -> endStop(tag);
            case "cycle-start", "cycle-end" -> readCycle(tag);
            case "concurrent-end", "/concurrent-end", "concurrent-aborted" -> concurrent.read(tag);
            case "gc-op" -> readOperation(tag);
            case "gc-start", "gc-end" -> openStop(tag).read(tag);
            case "out-of-memory" -> outOfMemory(clock.stamp(tag), OutOfMemoryField.HEAP);
            case "af-end" ->
                tag.text(SUCCESS).equals("false") && stop != null && stop.isGlobal()
                        ? outOfMemory(Double.NaN, OutOfMemoryField.HEAP)
                        : readInStop(tag);
            // The warning before this one, "will attempt aggressive gc", throws nothing.
            case "warning" ->
                tag.text(Tag.DETAILS).contains("will fail on allocate")
                        ? outOfMemory(Double.NaN, OutOfMemoryField.OVERHEAD_LIMIT)
                        : readInStop(tag);
            case "af", "sys", "con" -> refuseOldFormat(tag);
            default -> metronome.isInOperation() ? metronome.read(tag) : readInStop(tag);
        };
    }

    private TagOutcome outOfMemory(double time, OutOfMemoryField what) {
        timeline.outOfMemory(time, what);
        return TagOutcome.UNDERSTOOD;
    }

    private TagOutcome readInStop(Tag tag) {
        return stop == null || concurrent.isInStep() ? TagOutcome.PASSED_OVER : stop.read(tag);
    }

    /** A rotated file can begin inside a pause, which still counts since its duration comes last. */
    private ExclusiveStop openStop(Tag tag) {
        concurrent.leaveStep();
        if (stop == null) {
            ProblemKind kind = anyStopEnded ? ProblemKind.DAMAGED : ProblemKind.BEGINS_MIDWAY;
            diagnostics().warn(tag.lineNumber(), kind, "the start of this pause is missing");
            stop = new ExclusiveStop(tag.lineNumber(), Double.NaN);
        }
        return stop;
    }

    private TagOutcome endStop(Tag tag) {
        double end = clock.stamp(tag);
        missing.ended(tag, end);
        anyStopEnded = true;
        double duration = tag.seconds(Tag.DURATION_MS);
        if (Double.isNaN(duration)) {
            return TagOutcome.NOT_UNDERSTOOD;
        }
        if (stop != null) {
            stop.end(tag.lineNumber(), end, duration, timeline);
            stop = null;
        }
        concurrent.applicationResumed();
        return TagOutcome.UNDERSTOOD;
    }

    private TagOutcome readCycle(Tag tag) {
        if (stop != null) {
            stop.read(tag);
        }
        return concurrent.readCycle(tag, clock.stamp(tag));
    }

    private TagOutcome readOperation(Tag tag) {
        if (Metronome.writes(tag)) {
            return metronome.begin(tag, clock.stamp(tag));
        }
        return concurrent.isInStep()
                ? concurrent.readStep(tag, clock.stamp(tag))
                : openStop(tag).read(tag);
    }

    private TagOutcome refuseOldFormat(Tag tag) {
        if (!warnedOfOldFormat) {
            diagnostics()
                    .warn(
                            tag.lineNumber(),
                            ProblemKind.UNREADABLE,
                            "this is the format of J9 2.4 and earlier, whose pauses are not read");
            warnedOfOldFormat = true;
        }
        return TagOutcome.NOT_UNDERSTOOD;
    }

    void finish() {
        warnIfCut(ProblemKind.CUT_SHORT, "the log ends inside a pause");
        stop = null;
        metronome.finish();
    }

    private void warnIfCut(ProblemKind kind, String message) {
        if (stop != null) {
            diagnostics().warn(stop.firstLine(), kind, message);
        }
    }
}
