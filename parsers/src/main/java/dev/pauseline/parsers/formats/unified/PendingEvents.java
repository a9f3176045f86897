package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The latest finished events and samples, on their way into the timeline. HotSpot prints a pause's CPU times, and some
 * sizes, after the line that ends it, and other threads' lines can come between.
 */
final class PendingEvents {
    private static final int CAPACITY = 16;

    private final TimelineBuilder timeline;
    private final @Nullable EventDraft[] events = new EventDraft[CAPACITY];
    private final @Nullable Sample<?>[] samples = new Sample<?>[CAPACITY];
    private final double[] times = new double[CAPACITY];
    private int oldest;
    private int size;

    PendingEvents(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    void add(EventDraft event) {
        events[nextSlot()] = event;
    }

    void add(double time, Sample<?> sample) {
        int slot = nextSlot();
        samples[slot] = sample;
        times[slot] = time;
    }

    /** Keeps the samples of an event that never ended. */
    void salvage(EventDraft event) {
        flush();
        timeline.salvage(event);
    }

    @Nullable
    EventDraft lastPause() {
        int slot = slotOfLastPause();
        return slot < 0 ? null : events[slot];
    }

    @Nullable
    EventDraft lastWithHeap() {
        for (int i = size - 1; i >= 0; i--) {
            EventDraft event = events[slot(i)];
            if (event != null && event.hasHeap()) {
                return event;
            }
        }
        return null;
    }

    @Nullable
    EventDraft lastCycle(double gcId) {
        for (int i = size - 1; i >= 0; i--) {
            EventDraft event = events[slot(i)];
            if (event != null && event.kind == EventKind.CYCLE && event.gcId == gcId) {
                return event;
            }
        }
        return null;
    }

    void removeLastPause() {
        int slot = slotOfLastPause();
        if (slot >= 0) {
            events[slot] = null;
        }
    }

    void flush() {
        while (size > 0) {
            commitOldest();
        }
    }

    private int slotOfLastPause() {
        for (int i = size - 1; i >= 0; i--) {
            EventDraft event = events[slot(i)];
            if (event != null && event.kind.isPause()) {
                return slot(i);
            }
        }
        return -1;
    }

    private int nextSlot() {
        if (size == CAPACITY) {
            commitOldest();
        }
        return slot(size++);
    }

    private int slot(int index) {
        return (oldest + index) % CAPACITY;
    }

    private void commitOldest() {
        EventDraft event = events[oldest];
        Sample<?> sample = samples[oldest];
        if (event != null) {
            timeline.add(event);
        } else if (sample != null) {
            timeline.add(times[oldest], sample);
        }
        events[oldest] = null;
        samples[oldest] = null;
        oldest = slot(1);
        size--;
    }
}
