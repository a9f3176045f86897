package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.GcCpuField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.parsers.formats.hotspot.ShenandoahLines;
import dev.pauseline.parsers.formats.hotspot.ShenandoahPacing;
import dev.pauseline.parsers.formats.hotspot.ShenandoahSteps;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** Shenandoah logs no line for a whole cycle. One is the phases and pauses that share a GC id, after a trigger. */
final class ShenandoahCycles implements Section {
    private static final Token AT_END = Token.of("At end of ");
    private static final Token INTERRUPTED = Token.of("Interrupted ");
    private static final Token YOUNG_USED = Token.of(": Young generation used: ");
    private static final Token OLD_USED = Token.of(": Old generation used: ");
    private static final Token UTILISATION = Token.of(": GCU: ");
    private static final Token PERIOD = Token.of(" during period of ");

    private final TimelineBuilder timeline;
    private final JvmBuilder jvm;
    private final PendingEvents pending;
    private String trigger = "";
    private @Nullable EventDraft cycle;
    private boolean young;
    private boolean old;

    /** The cycle's latest cleanup, until it is known whether evacuation follows. */
    private @Nullable EventDraft undecidedCleanup;

    private boolean evacuated;

    ShenandoahCycles(TimelineBuilder timeline, PendingEvents pending) {
        this.timeline = timeline;
        this.jvm = timeline.jvm();
        this.pending = pending;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'T' || initial == 'F' || initial == 'A' || initial == ' ' || Line.isDigit(initial);
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (ShenandoahPacing.readRow(line, time, timeline)) {
            jvm.inferCollector(Collector.SHENANDOAH);
            return true;
        } else if (line.skip(AT_END)) {
            return readCpu(line, time) || readGeneration(line, prefix.gcId());
        }
        String cause = ShenandoahLines.trigger(line);
        Sample<FreeSpaceField> freeSet = cause == null ? ShenandoahLines.freeSet(line) : null;
        if (cause != null) {
            trigger = cause;
        } else if (freeSet != null) {
            pending.add(time, freeSet);
        } else {
            return false;
        }
        jvm.inferCollector(Collector.SHENANDOAH);
        return true;
    }

    /** "GCU: 28.4%, MU: 9.0% during period of 0.013s", where GCU is the GC threads' share of all CPUs. */
    private boolean readCpu(Line line, double time) {
        if (!line.skipPast(UTILISATION)) {
            return false;
        }
        double percent = line.decimal();
        double period = line.skipPast(PERIOD) ? line.seconds() : Double.NaN;
        double seconds = percent / 100 * period * jvm.number(JvmFact.CPUS);
        if (seconds >= 0) {
            timeline.add(time, new Sample<>(GcCpuField.class).set(GcCpuField.SECONDS, seconds));
        }
        return seconds >= 0;
    }

    private boolean readGeneration(Line line, double gcId) {
        boolean interrupted = line.startsWith(INTERRUPTED);
        boolean isYoung = line.skipPast(YOUNG_USED);
        double used = isYoung || line.skipPast(OLD_USED) ? line.size() : Double.NaN;
        EventDraft ended = pending.lastWithHeap();
        if (!interrupted
                && !Double.isNaN(used)
                && ended != null
                && ended.gcId == gcId
                && ended.heap().has(HeapField.USED_AFTER)) {
            ended.heap().set(isYoung ? HeapField.YOUNG_AFTER : HeapField.OLD_AFTER, used);
        }
        return !Double.isNaN(used);
    }

    /** Whether an event that is still pending may yet change. */
    boolean awaitsEvacuation() {
        return undecidedCleanup != null;
    }

    void notePhase(EventDraft phase, Headline headline) {
        // Older releases give the heap around every phase, but only a cleanup frees anything.
        if (headline.hasHeap() && ShenandoahSteps.isCleanup(phase)) {
            headline.heap().storeIn(phase.heap());
        } else if (headline.hasHeap()) {
            phase.sample(OccupancyField.class)
                    .set(OccupancyField.USED, headline.heap().after())
                    .set(OccupancyField.CAPACITY, headline.heap().capacity());
        }
        if (jvm.collector() == Collector.SHENANDOAH && !phase.name.startsWith("Concurrent uncommit")) {
            join(phase);
            placeCleanup(phase);
        }
    }

    private void placeCleanup(EventDraft phase) {
        if (ShenandoahSteps.isEvacuation(phase)) {
            evacuated = true;
            if (undecidedCleanup != null) {
                ShenandoahSteps.markMidCycle(undecidedCleanup);
            }
            undecidedCleanup = null;
        } else if (ShenandoahSteps.isCleanup(phase) && phase.name.contains("(Old)")) {
            // Old marking evacuates nothing, and leaves the young generation as full as it is.
            ShenandoahSteps.markMidCycle(phase);
        } else if (ShenandoahSteps.isCleanup(phase) && !evacuated) {
            undecidedCleanup = phase;
        } else if (phase.name.startsWith("Concurrent Final Roots")) {
            undecidedCleanup = null;
        }
    }

    void notePause(EventDraft pause) {
        if (jvm.collector() != Collector.SHENANDOAH) {
            return;
        }
        undecidedCleanup = null;
        if (pause.kind != EventKind.FULL && pause.kind != EventKind.DEGENERATED) {
            pause.cause = join(pause).cause;
            return;
        }
        if (cycle != null && pause.kind == EventKind.DEGENERATED && !pause.name.contains("Outside of Cycle")) {
            cycle.flags.add(EventFlag.ABORTED);
        }
        endCycle();
        ShenandoahSteps.applyUpgrade(pause);
        if (pause.cause.isEmpty()) {
            pause.cause = trigger;
        }
        trigger = "";
    }

    void endCycle() {
        // Without time stamps there is no telling how long it took.
        if (cycle != null && !Double.isNaN(cycle.duration)) {
            cycle.kind = young && !old ? EventKind.YOUNG_CYCLE : EventKind.CYCLE;
            pending.add(cycle);
        }
        cycle = null;
        undecidedCleanup = null;
        evacuated = false;
    }

    private EventDraft join(EventDraft event) {
        EventDraft joined = cycle;
        if (joined == null || joined.gcId != event.gcId) {
            endCycle();
            joined = new EventDraft();
            joined.name = "Concurrent Cycle";
            joined.cause = trigger;
            joined.gcId = event.gcId;
            joined.start = event.start;
            cycle = joined;
            trigger = "";
            young = false;
            old = false;
        }
        joined.duration = Math.max(0, event.start + event.duration - joined.start);
        joined.includeLine(event.firstLine());
        young |= event.name.contains("(Young)");
        old |= event.name.contains("(Old)") || event.name.contains("(Global)");
        return joined;
    }
}
