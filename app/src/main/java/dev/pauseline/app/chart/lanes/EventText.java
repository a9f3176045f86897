package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.Unit;
import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Units;
import java.util.stream.Collectors;

/** How charts name and describe an event. */
public final class EventText {
    private EventText() {}

    /** "GC(12) Pause Young (Normal)". */
    public static String title(Event event) {
        String name = event.type().name().isEmpty()
                ? event.kind().label()
                : event.type().name();
        return event.gcId().isPresent() ? "GC(" + event.gcId().getAsLong() + ") " + name : name;
    }

    /** A tooltip with the event's name, time and duration, to which a lane adds its own rows. */
    static Tip tip(LaneView view, Event event) {
        return new Tip(title(event), view.time(event.start())).add("Duration", Unit.SECONDS, event.durationSeconds());
    }

    static Tip fullTip(LaneView view, Event event) {
        Tip tip = tip(view, event).add("Cause", event.type().cause());
        Heap heap = view.timeline().heap();
        int row = view.timeline().heapRow(event.id());
        if (row >= 0) {
            tip.add("Heap", change(heap.usedBefore(row), heap.usedAfter(row)));
        }
        return tip.add(
                "Note", event.type().flags().stream().map(EventFlag::label).collect(Collectors.joining(", ")));
    }

    /** "54 MB → 12 MB", or nothing if neither is known. */
    static String change(double before, double after) {
        return Double.isNaN(before) && Double.isNaN(after) ? "" : Units.bytes(before) + " → " + Units.bytes(after);
    }
}
