package dev.pauseline.model.diagnosis.sizing;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.LiveSet;
import dev.pauseline.model.diagnosis.evidence.LiveTrend;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.StallField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How much heap a run's live data and allocation call for, before the limits of its machine.
 *
 * @param live the largest reading of the live data
 * @param oldCollections how many readings there were; with none, {@code live} is only what young collections left
 * @param heapBytes the maximum heap, or the largest that was seen if the source does not give one
 * @param heapIsMaximum whether the source gives that maximum
 * @param leastBytes the live data with the room that it needs
 * @param limitedBy what decided that room
 * @param growing whether the live data keeps rising, so that no size lasts
 */
public record HeapNeed(
        LiveSet.Point live,
        int oldCollections,
        double heapBytes,
        boolean heapIsMaximum,
        double leastBytes,
        Room limitedBy,
        boolean growing) {
    /** A smaller step than this is not worth a restart. */
    private static final double LEAST_STEP = 1.2;

    private static final double TOLERABLE_PAUSED_PERCENT = 5;
    private static final double SMALLEST_HEAP_BYTES = 32 << 20;

    /** Logs round sizes down to this. */
    private static final double SMALLEST_LIVE_BYTES = 1 << 20;

    /** What the heap needs room for, beside its live data. */
    public enum Room {
        /** As much again, so that an old collection frees at least as much as it has to trace. */
        LIVE_DATA,
        /** What would keep pauses to a twentieth of the time, and at most one second's allocation. */
        ALLOCATION,
        /** What is allocated during two concurrent cycles. */
        CYCLES,
        /** One and a half times the room that ZGC or Shenandoah had when they ran out of it. */
        STALLS,
        /** The young generation, which has fixed bounds, and half as much again as the live data in the old one. */
        YOUNG_GENERATION
    }

    static @Nullable HeapNeed of(Evidence evidence) {
        List<LiveSet.Point> readings = readings(evidence);
        List<LiveSet.Point> bounds = readings.isEmpty() ? LiveSet.upperBounds(evidence, LiveTrend.STEPS) : List.of();
        if (readings.isEmpty() && bounds.isEmpty()) {
            return null;
        }
        LiveSet.Point live = readings.isEmpty() ? bounds.get(bounds.size() - 1) : largest(evidence, readings);
        double heap = evidence.shape.heapBytes();
        if (!(heap > 0)) {
            return null;
        }
        Room largest = Room.LIVE_DATA;
        double most = 0;
        for (Room room : Room.values()) {
            double bytes = bytesOf(room, evidence, live, heap);
            if (bytes > most) {
                largest = room;
                most = bytes;
            }
        }
        return new HeapNeed(
                live,
                readings.size(),
                heap,
                evidence.timeline.jvm().number(JvmFact.MAX_HEAP).isPresent(),
                Math.max(SMALLEST_HEAP_BYTES, live.allBytes() + most),
                largest,
                evidence.liveTrend().growth().isPresent());
    }

    /**
     * A cycle leaves garbage behind, the more so the fuller the heap. Where full collections measured the worst times,
     * cycles count only by their median since the last of those.
     */
    private static LiveSet.Point largest(Evidence evidence, List<LiveSet.Point> readings) {
        Comparator<LiveSet.Point> bySize = Comparator.comparingDouble(LiveSet.Point::allBytes);
        List<LiveSet.Point> exact =
                readings.stream().filter(LiveSet.Point::exact).collect(Collectors.toCollection(ArrayList::new));
        if (exact.isEmpty()
                && !evidence.setup.hasYoungPauses()
                && !evidence.timeline.heap().readings().has(HeapField.LIVE)) {
            // What a cycle of ZGC or Shenandoah leaves includes all that was allocated while it ran.
            return LiveTrend.floors(readings, false).stream().max(bySize).orElseThrow();
        } else if (exact.isEmpty()
                || evidence.fullCollections.fromPressure().length == 0
                || evidence.liveTrend().growth().isPresent()) {
            return Collections.max(readings, bySize);
        }
        double lastExact = exact.get(exact.size() - 1).time();
        List<LiveSet.Point> since = readings.stream()
                .filter(point -> point.time() > lastExact)
                .sorted(bySize)
                .toList();
        if (!since.isEmpty()) {
            exact.add(since.get(since.size() / 2));
        }
        return Collections.max(exact, bySize);
    }

    /** Readings from the first quarter of a run alone say little of the rest. */
    private static List<LiveSet.Point> readings(Evidence evidence) {
        List<LiveSet.Point> settled = evidence.liveTrend().settled();
        boolean stale = !settled.isEmpty()
                && settled.get(settled.size() - 1).time()
                        < evidence.time.range.from() + evidence.time.range.length() / 4;
        return stale && !LiveSet.upperBounds(evidence, 1).isEmpty() ? List.of() : settled;
    }

    /** Zero or NaN where it does not apply. */
    private static double bytesOf(Room room, Evidence evidence, LiveSet.Point live, double heap) {
        double rate = evidence.statistics.figures().allocationBytesPerSecond().orElse(Double.NaN);
        return switch (room) {
            case LIVE_DATA -> live.allBytes();
            case ALLOCATION -> {
                double pausedPercent =
                        100 - evidence.statistics.figures().throughputPercent().orElse(Double.NaN);
                double roomNow = evidence.statistics.tally(HeapField.CAPACITY).mean() - live.allBytes();
                yield Math.min(rate, roomNow * pausedPercent / TOLERABLE_PAUSED_PERCENT);
            }
            // Young cycles go on freeing memory while an old one runs.
            case CYCLES -> 2 * evidence.census.bytesAllocatedIn(EventKind.YOUNG_CYCLE);
            case STALLS -> wasOutrun(evidence) ? 1.5 * (heap - live.allBytes()) : 0;
            case YOUNG_GENERATION ->
                live.oldOnly() && live.percent() > 50 ? heap - live.limit() + live.allBytes() / 2 : 0;
        };
    }

    /** Whether threads had to wait for ZGC or Shenandoah to free memory. */
    private static boolean wasOutrun(Evidence evidence) {
        return !evidence.setup.hasYoungPauses()
                && (evidence.statistics.tally(StallField.SECONDS).count() > 0
                        || evidence.statistics.stalledPercent().orElse(0) >= PauseCost.HARMFUL_PAUSED_PERCENT
                        || evidence.census.rows(EventKind.DEGENERATED).length > 0
                        || evidence.fullCollections.fromPressure().length > 0);
    }

    public double liveBytes() {
        return Math.max(SMALLEST_LIVE_BYTES, live.allBytes());
    }

    /** Only a full collection leaves nothing but live data. */
    public boolean isUpperBound() {
        return !live.exact();
    }

    /** Whether the live data filled the heap, so that the application may have wanted more. */
    public boolean isCapped() {
        return LiveTrend.isExhausted(live);
    }

    /** Whether growing live data has taken so much of the heap that it is the reason for any shortage. */
    public boolean isLeaking() {
        return growing && live.percent() >= 50;
    }

    /** Whether the run needs so little that the smallest size worth giving decides. */
    public boolean isTiny() {
        return leastBytes == SMALLEST_HEAP_BYTES;
    }

    /** Beyond this, more heap buys little. */
    public double mostBytes() {
        return 2 * leastBytes;
    }

    /** The middle of the range, or its top if the heap is near the middle already. Zero if more heap is no cure. */
    public double worthTrying() {
        double middle = (leastBytes + mostBytes()) / 2;
        double size = middle >= LEAST_STEP * heapBytes ? middle : mostBytes();
        return isLeaking() || size < LEAST_STEP * heapBytes ? 0 : size;
    }
}
