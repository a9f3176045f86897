package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The latest finished events and samples, on their way into the timeline. HotSpot prints a pause's CPU times, and some
 * sizes, after the line that ends it, and other threads' lines can come between.
 */
final class PendingEvents {
    private static final int CAPACITY = 16;

    /** An event, or a sample with its time. */
    private record Pending(
            @Nullable EventDraft event,
            double time,
            @Nullable Sample<?> sample) {}

    private final TimelineBuilder timeline;
    private final List<Pending> waiting = new ArrayList<>();

    PendingEvents(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    void add(EventDraft event) {
        add(new Pending(event, Double.NaN, null));
    }

    void add(double time, Sample<?> sample) {
        add(new Pending(null, time, sample));
    }

    private void add(Pending pending) {
        if (waiting.size() == CAPACITY) {
            commitOldest();
        }
        waiting.add(pending);
    }

    /** Keeps the samples of an event that never ended. */
    void salvage(EventDraft event) {
        flush();
        timeline.salvage(event);
    }

    @Nullable
    EventDraft lastPause() {
        return last(event -> event.kind.isPause());
    }

    @Nullable
    EventDraft lastWithHeap() {
        return last(EventDraft::hasHeap);
    }

    @Nullable
    EventDraft lastCycle(double gcId) {
        return last(event -> event.kind == EventKind.CYCLE && event.gcId == gcId);
    }

    void remove(EventDraft event) {
        waiting.removeIf(pending -> pending.event() == event);
    }

    void flush() {
        while (!waiting.isEmpty()) {
            commitOldest();
        }
    }

    private @Nullable EventDraft last(Predicate<EventDraft> test) {
        for (int i = waiting.size() - 1; i >= 0; i--) {
            EventDraft event = waiting.get(i).event();
            if (event != null && test.test(event)) {
                return event;
            }
        }
        return null;
    }

    private void commitOldest() {
        Pending oldest = waiting.remove(0);
        if (oldest.event() != null) {
            timeline.add(oldest.event());
        } else if (oldest.sample() != null) {
            timeline.add(oldest.time(), oldest.sample());
        }
    }
}
