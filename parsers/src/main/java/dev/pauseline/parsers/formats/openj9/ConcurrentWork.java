package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import java.util.EnumMap;
import java.util.Map;

/** Cycles during which the application ran, and the concurrent steps of them that the log times. */
final class ConcurrentWork {
    private static final class Cycle {
        final EventDraft event = new EventDraft();
        boolean concurrent;
    }

    private final TimelineBuilder timeline;

    /** At most one young and one global cycle are open at a time. */
    private final Map<EventKind, Cycle> open = new EnumMap<>(EventKind.class);

    private String step = "";

    ConcurrentWork(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    TagOutcome readCycle(Tag tag, double time) {
        if (tag.name().equals("cycle-start")) {
            String type = tag.text(Tag.TYPE);
            boolean young = type.equals("scavenge") || type.equals("partial gc");
            Cycle cycle = new Cycle();
            cycle.event.kind = young ? EventKind.YOUNG_CYCLE : EventKind.CYCLE;
            cycle.event.name = young ? "Concurrent Scavenge" : "Concurrent Global Cycle";
            cycle.event.gcId = tag.number(Tag.ID);
            cycle.event.start = time;
            cycle.event.includeLine(tag.lineNumber());
            open.put(cycle.event.kind, cycle);
        } else {
            double id = tag.number(Tag.CONTEXT);
            for (Cycle cycle : open.values()) {
                if (cycle.event.gcId == id && cycle.concurrent && time >= cycle.event.start) {
                    cycle.event.duration = time - cycle.event.start;
                    timeline.add(cycle.event);
                }
            }
            open.values().removeIf(cycle -> cycle.event.gcId == id);
        }
        return TagOutcome.understoodIf(!Double.isNaN(time));
    }

    void applicationResumed() {
        for (Cycle cycle : open.values()) {
            cycle.concurrent = true;
        }
    }

    TagOutcome read(Tag tag) {
        if (tag.name().equals("concurrent-aborted")) {
            Cycle cycle = open.get(EventKind.CYCLE);
            if (cycle != null) {
                cycle.event.flags.add(EventFlag.ABORTED);
            }
        } else {
            step = tag.name().equals("concurrent-end") ? tag.text(Tag.TYPE) : "";
        }
        return TagOutcome.UNDERSTOOD;
    }

    /** Whether the tags are inside a "concurrent-end", whose operation is no part of any pause around it. */
    boolean isInStep() {
        return !step.isEmpty();
    }

    void leaveStep() {
        step = "";
    }

    TagOutcome readStep(Tag operation, double endTime) {
        EventDraft phase = new EventDraft();
        phase.kind = EventKind.CONCURRENT_PHASE;
        phase.name = step;
        phase.gcId = operation.number(Tag.CONTEXT);
        phase.duration = operation.seconds(Tag.TIME_MS);
        phase.start = endTime - phase.duration;
        phase.includeLine(operation.lineNumber());
        if (Double.isNaN(phase.start)) {
            return TagOutcome.NOT_UNDERSTOOD;
        }
        timeline.add(phase);
        return TagOutcome.UNDERSTOOD;
    }
}
