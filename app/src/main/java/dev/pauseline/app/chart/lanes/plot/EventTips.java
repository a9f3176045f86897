package dev.pauseline.app.chart.lanes.plot;

import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.format.EventText;
import dev.pauseline.model.Event;
import dev.pauseline.model.Heap;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;

/** The tooltips of events. */
public final class EventTips {
    private EventTips() {}

    /** A tooltip with the event's name, time and duration, to which a lane adds its own rows. */
    public static Tip tip(LaneView view, Event event) {
        return new Tip(EventText.title(event), view.time(event.start()))
                .add("Duration", Quantity.SECONDS, event.durationSeconds());
    }

    public static Tip fullTip(LaneView view, Event event) {
        Tip tip = tip(view, event).add("Cause", event.type().cause());
        Heap heap = view.timeline().heap();
        int row = view.timeline().heapRow(event.id());
        if (row >= 0) {
            tip.add("Heap", change(heap.usedBefore(row), heap.usedAtEnd(row)));
        }
        return tip.add("Marked", EventText.flags(event.type(), ", "));
    }

    /** "54 MB → 12 MB", or nothing if neither is known. */
    public static String change(double before, double after) {
        return Double.isNaN(before) && Double.isNaN(after) ? "" : Units.bytes(before) + " → " + Units.bytes(after);
    }
}
