package dev.pauseline.model.diagnosis.sizing;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.diagnosis.evidence.Climb;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.HeapShape;
import dev.pauseline.model.diagnosis.evidence.LiveReading;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.series.StallField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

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
        LiveReading live,
        int oldCollections,
        double heapBytes,
        boolean heapIsMaximum,
        double leastBytes,
        Room limitedBy,
        boolean growing) {
    /** Half of what counts as harm. */
    private static final double TOLERABLE_PAUSED_PERCENT = 5;

    /** Below this, the heap is a small part of the process, and saving on it gains nothing. */
    private static final double SMALLEST_HEAP_BYTES = 32 << 20;

    /** Logs round sizes down to this. */
    private static final double SMALLEST_LIVE_BYTES = 1 << 20;

    /** From here on the heap's size caps the live data. */
    private static final double CAPPED_PERCENT = 95;

    /** The lowest reading in each of so many parts of a run stands for that part. */
    private static final int PARTS = 5;

    /** Readings from this first share of a run alone say little of the rest. */
    private static final double STALE_SHARE = 0.25;

    /** A log does not show how much room was lacking, so this is a step to try. */
    private static final double ROOM_AFTER_STALLS_FACTOR = 1.5;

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
        /** As much again within the old generation, and the third of the heap that is young. */
        GENERATIONS,
        /** The same, with a young generation whose size is set. */
        SET_YOUNG_GENERATION
    }

    static Optional<HeapNeed> of(Evidence evidence) {

        List<LiveReading> readings = evidence.liveTrend().settled();
        Optional<LiveReading> ceiling = evidence.liveTrend().liveSet().lastCeiling();
        boolean stale = readings.isEmpty()
                || (readings.get(readings.size() - 1).time()
                                < evidence.time.range.from() + STALE_SHARE * evidence.time.range.length()
                        && ceiling.filter(last -> last.allBytes()
                                        > largest(evidence, readings).allBytes())
                                .isPresent());
        if (!(evidence.shape.heapBytes() > 0)) {
            return Optional.empty();
        }
        return stale
                ? ceiling.map(live -> of(evidence, live, 0))
                : Optional.of(of(evidence, largest(evidence, readings), readings.size()));
    }

    private static HeapNeed of(Evidence evidence, LiveReading live, int oldCollections) {
        Room largest = Room.LIVE_DATA;
        double most = 0;
        for (Room room : Room.values()) {
            double bytes = bytesOf(room, evidence, live);
            if (bytes > most) {
                largest = room;
                most = bytes;
            }
        }
        return new HeapNeed(
                live,
                oldCollections,
                evidence.shape.heapBytes(),
                evidence.shape.knowsMaximum(),
                Math.max(SMALLEST_HEAP_BYTES, live.allBytes() + most),
                largest,
                evidence.liveTrend().growth().isPresent());
    }

    /**
     * A cycle leaves garbage behind, the more so the fuller the heap. Where full collections measured the worst times,
     * cycles count only by their median since the last of those.
     */
    private static LiveReading largest(Evidence evidence, List<LiveReading> readings) {
        Comparator<LiveReading> bySize = Comparator.comparingDouble(LiveReading::allBytes);
        List<LiveReading> exact =
                new ArrayList<>(readings.stream().filter(LiveReading::exact).toList());
        boolean growing = evidence.liveTrend().growth().isPresent();
        if (!growing
                && readings.stream()
                        .allMatch(reading -> reading.source() == LiveReading.Source.WHOLLY_CONCURRENT_CYCLE)) {
            return Collections.max(Climb.thinned(readings, PARTS), bySize);
        } else if (growing || exact.isEmpty() || evidence.fullCollections.fromPressure().length == 0) {
            return Collections.max(readings, bySize);
        }
        double lastExact = exact.get(exact.size() - 1).time();
        List<LiveReading> since = readings.stream()
                .filter(reading -> reading.time() > lastExact)
                .sorted(bySize)
                .toList();
        if (!since.isEmpty()) {
            exact.add(since.get(since.size() / 2));
        }
        return Collections.max(exact, bySize);
    }

    /** Zero or NaN where it does not apply. */
    private static double bytesOf(Room room, Evidence evidence, LiveReading live) {
        HeapShape shape = evidence.shape;
        KeyFigures figures = evidence.statistics.figures();
        // CMS sizes its young generation by its threads, not by the heap.
        boolean setYoung = (evidence.setup.fixesYoungSize() || evidence.setup.uses(Collector.CMS))
                && live.oldOnly()
                && !shape.youngTakesTheHeap(live);
        return switch (room) {
            case LIVE_DATA -> live.allBytes();
            case ALLOCATION -> {
                double pausedPercent = 100 - figures.throughputPercent().orElse(Double.NaN);
                double roomNow = shape.capacity().mean() - live.allBytes();
                yield Math.min(
                        figures.allocationBytesPerSecond().orElse(Double.NaN),
                        roomNow * pausedPercent / TOLERABLE_PAUSED_PERCENT);
            }
            // Young cycles go on freeing memory while an old one runs.
            case CYCLES -> 2 * evidence.census.bytesAllocatedIn(EventKind.YOUNG_CYCLE);
            case STALLS -> wasOutrun(evidence) ? ROOM_AFTER_STALLS_FACTOR * (shape.heapBytes() - live.allBytes()) : 0;
            // With less, the old generation cannot take a whole young one, and every collection can become a full one.
            case GENERATIONS -> shape.hasFixedGenerations() && !setYoung ? 2 * live.allBytes() : 0;
            case SET_YOUNG_GENERATION -> setYoung ? live.allBytes() + shape.heapBytes() - live.limit() : 0;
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
        return live.exact() && live.percent() >= CAPPED_PERCENT;
    }

    /** Whether growing live data has taken so much of the heap that it is the reason for any shortage. */
    public boolean isLeaking() {
        return growing && live.percent() >= LiveReading.HALF_FULL_PERCENT;
    }

    /** Whether the run needs so little that the smallest size worth giving decides. */
    boolean isTiny() {
        return leastBytes == SMALLEST_HEAP_BYTES;
    }

    /** Beyond this, more heap buys little. */
    public double mostBytes() {
        return 2 * leastBytes;
    }

    /** The middle of the range. */
    public double bytesToTry() {
        return (leastBytes + mostBytes()) / 2;
    }
}
