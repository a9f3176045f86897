package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.parsers.formats.hotspot.ShenandoahSteps;
import org.jspecify.annotations.Nullable;

/** Joins Shenandoah's steps into cycles. A cycle that finds nothing to evacuate ends at its first cleanup. */
final class ShenandoahCycles {
    private final TimelineBuilder timeline;
    private @Nullable EventDraft cycle;
    private @Nullable Sample<FreeSpaceField> freeAtTrigger;
    private String trigger = "";
    private boolean marking;
    private boolean evacuated;
    private boolean cleanedUp;

    ShenandoahCycles(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    void triggered(String cause) {
        end();
        trigger = cause;
    }

    /** The line has no stamp. After a trigger it shows the heap as the next step finds it, however much later that is. */
    void freeSet(Sample<FreeSpaceField> sample) {
        if (trigger.isEmpty()) {
            timeline.add(Double.NaN, sample);
        } else {
            freeAtTrigger = sample;
        }
    }

    /** Takes each pause and concurrent phase just before it is added, and gives it its cause. */
    void step(EventDraft step) {
        if (freeAtTrigger != null) {
            step.attachAtStart(freeAtTrigger);
            freeAtTrigger = null;
        }
        boolean initialMark = step.kind == EventKind.INITIAL_MARK;
        if (step.kind == EventKind.DEGENERATED || step.kind == EventKind.FULL) {
            end();
            ShenandoahSteps.applyUpgrade(step);
            step.cause = step.cause.isEmpty() ? trigger : step.cause;
            trigger = "";
        } else if (step.name.equals("Concurrent reset") || (initialMark && (cycle == null || marking))) {
            end();
            begin(step);
        }
        if (cycle != null && !step.name.equals("Concurrent uncommit")) {
            cycle.duration = step.start + step.duration - cycle.start;
            cycle.includeLine(step.firstLine());
            marking |= initialMark;
            evacuated |= ShenandoahSteps.isEvacuation(step);
            cleanedUp = ShenandoahSteps.isCleanup(step) || step.name.equals("Concurrent reset bitmaps");
        } else if (cleanedUp) {
            end();
        }
    }

    /** Whether this step, not yet taken, is a cleanup that evacuation may follow. */
    boolean mayPrecedeEvacuation(EventDraft step) {
        return ShenandoahSteps.isCleanup(step) && !evacuated;
    }

    /** Adds the cycle if it is known to be over. */
    void settle() {
        if (cleanedUp && evacuated) {
            end();
        }
    }

    /** No more steps of this cycle will come. */
    void end() {
        if (cycle != null && cycle.duration >= 0) {
            if (!cleanedUp) {
                cycle.flags.add(EventFlag.ABORTED);
            }
            timeline.add(cycle);
        }
        cycle = null;
        marking = false;
        evacuated = false;
        cleanedUp = false;
    }

    private void begin(EventDraft first) {
        cycle = new EventDraft();
        cycle.kind = EventKind.CYCLE;
        cycle.name = "Concurrent Cycle";
        cycle.cause = trigger;
        cycle.start = first.start;
        cycle.gcId = first.gcId;
        trigger = "";
    }
}
