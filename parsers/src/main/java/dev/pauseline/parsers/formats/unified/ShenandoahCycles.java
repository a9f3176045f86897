package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.parsers.formats.hotspot.ShenandoahLines;
import dev.pauseline.parsers.spi.Line;
import org.jspecify.annotations.Nullable;

/** Shenandoah logs no line for a whole cycle. One is the phases and pauses that share a GC id, after a trigger. */
final class ShenandoahCycles implements Section {
    private final JvmBuilder jvm;
    private final PendingEvents pending;
    private String trigger = "";
    private @Nullable EventDraft cycle;
    private boolean young;
    private boolean old;

    ShenandoahCycles(JvmBuilder jvm, PendingEvents pending) {
        this.jvm = jvm;
        this.pending = pending;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'T' || initial == 'F';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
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

    void notePhase(EventDraft phase, Headline headline) {
        // Older releases give the heap around every phase, but only a cleanup frees anything.
        if (headline.hasHeap() && phase.name.startsWith("Concurrent cleanup")) {
            headline.heap().storeIn(phase.heap());
        } else if (headline.hasHeap()) {
            phase.sample(OccupancyField.class)
                    .set(OccupancyField.USED, headline.heap().after())
                    .set(OccupancyField.CAPACITY, headline.heap().capacity());
        }
        if (jvm.collector() == Collector.SHENANDOAH && !phase.name.startsWith("Concurrent uncommit")) {
            join(phase);
        }
    }

    void notePause(EventDraft pause) {
        if (jvm.collector() != Collector.SHENANDOAH) {
            return;
        }
        if (pause.kind != EventKind.FULL && pause.kind != EventKind.DEGENERATED) {
            pause.cause = join(pause).cause;
            return;
        }
        if (cycle != null && pause.kind == EventKind.DEGENERATED && !pause.name.contains("Outside of Cycle")) {
            cycle.flags.add(EventFlag.ABORTED);
        }
        endCycle();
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
