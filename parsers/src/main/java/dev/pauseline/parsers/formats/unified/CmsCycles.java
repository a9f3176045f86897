package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import org.jspecify.annotations.Nullable;

/** CMS logs no line for a whole cycle. One runs from the initial mark to the reset, unless a full collection ends it. */
final class CmsCycles {
    private final JvmBuilder jvm;
    private final PendingEvents pending;
    private @Nullable EventDraft cycle;
    private boolean swept;

    CmsCycles(JvmBuilder jvm, PendingEvents pending) {
        this.jvm = jvm;
        this.pending = pending;
    }

    void notePause(EventDraft pause) {
        if (jvm.collector() != Collector.CMS) {
            return;
        }
        if (pause.kind == EventKind.INITIAL_MARK) {
            EventDraft begun = new EventDraft();
            begun.kind = EventKind.CYCLE;
            begun.name = "Concurrent Cycle";
            begun.gcId = pause.gcId;
            begun.start = pause.start;
            begun.includeLine(pause.firstLine());
            cycle = begun;
            swept = false;
        } else if (pause.kind == EventKind.FULL && cycle != null && !swept) {
            // The JVM says so only at debug level, and on the same grounds: the cycle was running, and nobody asked.
            if (pause.cause.equals("Allocation Failure")) {
                pause.flags.add(EventFlag.CONCURRENT_MODE_FAILURE);
            }
            cycle.flags.add(EventFlag.ABORTED);
            end(cycle, pause.start);
        }
    }

    void notePhase(EventDraft phase) {
        if (cycle != null && cycle.gcId == phase.gcId) {
            cycle.includeLine(phase.firstLine());
            swept |= phase.name.equals("Concurrent Sweep");
            if (phase.name.equals("Concurrent Reset")) {
                end(cycle, phase.start + phase.duration);
            }
        }
    }

    void finish() {
        cycle = null;
        swept = false;
    }

    private void end(EventDraft ended, double time) {
        ended.duration = Math.max(0, time - ended.start);
        if (!Double.isNaN(ended.duration)) {
            pending.add(ended);
        }
        finish();
    }
}
