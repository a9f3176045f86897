package dev.pauseline.parsers.live.merging;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.parsers.formats.capture.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Holds JMX's notifications back while JFR gives the same collections exactly, some seconds later. Those that JFR
 * never gives, as when the JVM dies between two downloads, go on after all.
 */
final class RecordedPauses {
    /** Notifications and the offset of their clock are each rounded to the millisecond. */
    private static final double ROUNDING = 0.003;

    private final Consumer<Entry.Notification> out;
    private final List<Entry.Notification> held = new ArrayList<>();

    /** From the first pause of each recording to its last. */
    private final CoveredTimes covered = new CoveredTimes(ROUNDING);

    private boolean holding;
    private boolean anyPause;
    private double settled;

    RecordedPauses(Consumer<Entry.Notification> out) {
        this.out = out;
    }

    void begin(double since) {
        holding = true;
        anyPause = false;
        settled = since;
    }

    boolean isHolding() {
        return holding;
    }

    void recorded(EventDraft event) {
        if (event.kind.isPause()) {
            boolean first = !anyPause;
            if (first) {
                covered.beginStretch();
                anyPause = true;
            }
            double end = event.start + event.duration;
            covered.include(event.start, end);
            settled = Math.max(settled, end);
            if (first) {
                // What came before it must not wait for the end of a long download.
                settle();
            }
        }
    }

    void notified(Entry.Notification gc) {
        held.add(gc);
        if (!holding) {
            end();
        }
    }

    /** After a download. */
    void settle() {
        held.stream()
                .filter(gc -> gc.start() <= settled)
                .filter(this::isMissing)
                .forEach(out);
        held.removeIf(gc -> gc.start() <= settled);
    }

    void end() {
        holding = false;
        held.stream().filter(this::isMissing).forEach(out);
        held.clear();
    }

    private boolean isMissing(Entry.Notification gc) {
        return !covered.covers(gc);
    }
}
