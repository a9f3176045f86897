package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.Trigger;
import java.util.Arrays;
import java.util.IdentityHashMap;

/** The full collections of a range by why they ran. Where the source gives no cause, how full the heap was tells. */
public final class FullCollections {
    /** An old generation is collected once the next promotion may not fit, which is often well short of full. */
    private static final double FULL_OLD_SHARE = 0.75;

    /** The permanent generation is collected only when it is full, and its last bytes go unused. */
    private static final double FULL_PERMANENT_SHARE = 0.98;

    /** With only the whole heap logged: the young generation is empty by then, and is usually a third of it. */
    private static final double FULL_HEAP_SHARE = 0.55;

    private final Timeline timeline;
    private final double largestCapacity;
    private final int[] rows;
    private final Trigger[] triggers;
    private final int[] fromPressure;

    FullCollections(Timeline timeline, int[] rows) {
        this.timeline = timeline;
        Samples<HeapField> readings = timeline.heap().readings();
        int largest = rows.length == 0 ? -1 : readings.highest(HeapField.CAPACITY, readings.all());
        this.largestCapacity = largest < 0 ? Double.NaN : timeline.heap().capacity(largest);
        this.rows = rows;
        this.triggers = new Trigger[rows.length];
        IdentityHashMap<EventType, Trigger> stated = new IdentityHashMap<>();
        for (EventType type : timeline.pauses().types()) {
            stated.put(type, Trigger.of(type));
        }
        for (int i = 0; i < rows.length; i++) {
            Trigger trigger = stated.getOrDefault(timeline.pauses().type(rows[i]), Trigger.UNSTATED);
            triggers[i] = switch (trigger) {
                case UNSTATED -> inferred(rows[i]);
                case HUMONGOUS_ALLOCATION, GC_LOCKER -> Trigger.ALLOCATION;
                default -> trigger;
            };
        }
        fromPressure = by(Trigger.ALLOCATION);
    }

    private Trigger inferred(int row) {
        Heap heap = timeline.heap();
        int reading = timeline.pauses().heapRow(row, heap);
        // Shenandoah serves System.gc() with a concurrent cycle, and gives its full collections no cause.
        if (reading < 0 || timeline.jvm().uses(Collector.SHENANDOAH)) {
            return Trigger.ALLOCATION;
        }
        if (wasFull(heap, reading)) {
            return Trigger.ALLOCATION;
        }
        return heap.before(Space.METASPACE, reading) >= FULL_PERMANENT_SHARE * heap.capacity(Space.METASPACE, reading)
                ? Trigger.METASPACE
                : Trigger.UNSTATED;
    }

    /** Against the sizes that the collection before left, since a full one can resize the heap. */
    private boolean wasFull(Heap heap, int reading) {
        if (timeline.jvm().uses(Collector.G1)) {
            // G1 grows its heap as far as it may before it resorts to a full collection.
            return heap.usedBefore(reading) >= FULL_OLD_SHARE * largestCapacity;
        }
        int sized = reading > 0 && !Double.isNaN(heap.capacity(reading - 1)) ? reading - 1 : reading;
        double heapShare = heap.usedBefore(reading) / heap.capacity(sized);
        double oldShare = heap.before(Space.OLD, reading) / PromotionForecast.oldCapacity(heap, sized);
        return Double.isNaN(oldShare) ? heapShare >= FULL_HEAP_SHARE : oldShare >= FULL_OLD_SHARE;
    }

    public int[] fromPressure() {
        return fromPressure;
    }

    public boolean isFromPressure(int row) {
        return Arrays.binarySearch(fromPressure, row) >= 0;
    }

    public int[] requested() {
        return by(Trigger.REQUEST);
    }

    public int[] forMetaspace() {
        return by(Trigger.METASPACE);
    }

    /** Of those from pressure, the ones in which CMS failed to promote although all that was young would have fitted. */
    public boolean isFromFragmentation(int row) {
        Events pauses = timeline.pauses();
        Heap heap = timeline.heap();
        // The failure can be logged as a young pause of its own, just before.
        boolean failed = pauses.type(row).failedToCopy()
                || (row > 0
                        && pauses.kind(row - 1) == EventKind.YOUNG
                        && pauses.type(row - 1).failedToCopy());
        int reading = pauses.heapRow(row, heap);
        if (!failed || reading < 1 || !timeline.jvm().uses(Collector.CMS)) {
            return false;
        }
        double free = PromotionForecast.oldCapacity(heap, reading - 1) - heap.before(Space.OLD, reading);
        return free > heap.capacity(Space.YOUNG, reading - 1);
    }

    /** Those with no cause that ran while the heap had room. */
    public int[] unexplained() {
        return by(Trigger.UNSTATED);
    }

    public int[] by(Trigger trigger) {
        int[] found = new int[rows.length];
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            if (triggers[i] == trigger) {
                found[count++] = rows[i];
            }
        }
        return Arrays.copyOf(found, count);
    }
}
