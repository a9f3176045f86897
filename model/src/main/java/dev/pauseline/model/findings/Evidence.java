package dev.pauseline.model.findings;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.model.stats.PausedTime;
import dev.pauseline.model.stats.RunStart;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One range of a run as the rules see it, with what several of them need worked out once. */
public final class Evidence {
    /** Time paused in the worst minute, in percent, from which it counts as harm. */
    public static final double HARMFUL_PAUSED_PERCENT = 10;

    private static final double G1_GOAL_SECONDS = 0.2;
    private static final double Z_LIMIT_SECONDS = 0.03;
    private static final double USUAL_LIMIT_SECONDS = 0.4;

    /** Collectors without a goal print MaxGCPauseMillis as the largest number that they can hold. */
    private static final double LONGEST_REAL_GOAL_SECONDS = 3600;

    private static final double WINDOW_SECONDS = 60;

    /** In less than a minute of log, a few pauses make a large share that means nothing. */
    private static final int FEWEST_PAUSES_IN_SHORT_RANGE = 10;

    public final RunStatistics statistics;
    public final Timeline timeline;
    public final Jvm jvm;
    public final Events pauses;
    public final Heap heap;
    public final TimeRange range;

    /** The range after warm-up. */
    public final TimeRange settled;

    public final FullCollections fullCollections;

    /** The minute after warm-up with the most time paused. */
    public final Optional<PausedTime.Window> worstWindow;

    private final double warmUpEnd;
    private final double goalSeconds;
    private @Nullable LiveTrend liveTrend;
    private @Nullable HeapNeed heapNeed;

    public Evidence(RunStatistics statistics) {
        this.statistics = statistics;
        timeline = statistics.timeline();
        jvm = timeline.jvm();
        pauses = timeline.pauses();
        heap = timeline.heap();
        range = statistics.range();
        warmUpEnd = RunStart.warmUpEnd(timeline);
        goalSeconds = goalOrUsualLimit();
        settled = new TimeRange(warmUpEnd, Double.POSITIVE_INFINITY).clippedTo(range);
        fullCollections = new FullCollections(timeline, rows(EventKind.FULL));
        worstWindow = worstWindow(
                settled.from() > range.from() ? new PausedTime(timeline, settled) : statistics.pausedTime(), settled);
    }

    /** The worst minute of a stretch, or all of a shorter one. */
    public Optional<PausedTime.Window> worstWindow(PausedTime paused, TimeRange stretch) {
        double longestSeen = timeline.coverage().longestSeenSeconds(stretch);
        if (longestSeen < Math.min(WINDOW_SECONDS, stretch.length())) {
            // Every minute holds a gap, which would count as time without pauses.
            Optional<PausedTime.Window> seen = paused.worst(longestSeen)
                    .filter(window -> pauses.overlapping(window.range()).count() >= FEWEST_PAUSES_IN_SHORT_RANGE);
            if (seen.isPresent()) {
                return seen;
            }
        }
        Optional<PausedTime.Window> worst = paused.worst(Math.min(WINDOW_SECONDS, stretch.length()));
        boolean tooLittle =
                stretch.length() < WINDOW_SECONDS && pauses.overlapping(stretch).count() < FEWEST_PAUSES_IN_SHORT_RANGE;
        return tooLittle ? Optional.empty() : worst;
    }

    public boolean uses(Collector collector) {
        return jvm.uses(collector);
    }

    public boolean isHotSpot() {
        return timeline.coverage().runtime() == RuntimeFamily.HOTSPOT;
    }

    public boolean usesConcurrentCollector() {
        return jvm.collector().isPresent() && jvm.collector().get().isConcurrent();
    }

    /** Whether young objects are collected in pauses of their own. An unnamed collector is one of these. */
    public boolean hasYoungPauses() {
        return !uses(Collector.Z) && !uses(Collector.SHENANDOAH) && !uses(Collector.EPSILON);
    }

    public boolean isTimed() {
        return timeline.axis().isTimed();
    }

    /** These seconds as a share of the time that was seen of a stretch; NaN if none was. */
    public double percentOfTime(double seconds, TimeRange stretch) {
        double seen = timeline.coverage().seenSeconds(stretch);
        return isTimed() && seen > 0 ? Math.min(100, 100 * seconds / seen) : Double.NaN;
    }

    /** Whether all of the range lies in a gap. */
    public boolean isUnseen() {
        return range.length() > 0 && timeline.coverage().seenWithin(range).isEmpty();
    }

    public boolean isWarmingUp(double time) {
        return time < warmUpEnd;
    }

    /** Whether the source says why collections ran, which those before JDK 8 mostly do not. */
    public boolean statesCauses() {
        boolean anyYoung = false;
        for (EventType type : pauses.types()) {
            if (type.kind() == EventKind.YOUNG && !type.cause().isEmpty()) {
                return true;
            }
            anyYoung |= type.kind() == EventKind.YOUNG;
        }
        return !anyYoung;
    }

    /** The pauses in the range that are of these kinds. */
    public int[] rows(EventKind... kinds) {
        List<EventType> types = new ArrayList<>();
        for (EventType type : statistics.pausesByType().types()) {
            if (Arrays.asList(kinds).contains(type.kind())) {
                types.add(type);
            }
        }
        return statistics.pausesByType().rows(types);
    }

    public int[] rows(Trigger trigger) {
        List<EventType> types = new ArrayList<>();
        for (EventType type : statistics.pausesByType().types()) {
            if (collects(type) && Trigger.of(type) == trigger) {
                types.add(type);
            }
        }
        return statistics.pausesByType().rows(types);
    }

    public int[] rows(EventFlag flag) {
        List<EventType> types = new ArrayList<>();
        for (EventType type : statistics.pausesByType().types()) {
            if (type.has(flag)) {
                types.add(type);
            }
        }
        return statistics.pausesByType().rows(types);
    }

    /** The pauses in these rows that began after warm-up. */
    public Occurrences afterWarmUp(int[] rows) {
        Occurrences occurrences = new Occurrences(this);
        for (int row : rows) {
            if (!isWarmingUp(pauses.start(row))) {
                occurrences.addPause(row, pauses.duration(row));
            }
        }
        return occurrences;
    }

    /** The number of collections: pauses that collect, or for ZGC and Shenandoah, cycles. */
    public int collections() {
        return hasYoungPauses() ? collectionCount() : cycles(null).length;
    }

    /** Those of them that this set off. */
    public int collections(Trigger trigger) {
        return (hasYoungPauses() ? rows(trigger) : cycles(trigger)).length;
    }

    /** The number of young, mixed and full pauses. */
    public int collectionCount() {
        int count = 0;
        for (EventType type : statistics.pausesByType().types()) {
            count += collects(type) ? statistics.pausesByType().count(type) : 0;
        }
        return count;
    }

    private static boolean collects(EventType type) {
        return type.kind() == EventKind.YOUNG || type.kind() == EventKind.MIXED || type.kind() == EventKind.FULL;
    }

    /** The concurrent cycles in the range, young ones too. */
    public int[] cycles(@Nullable Trigger trigger) {
        List<EventType> types = new ArrayList<>();
        for (EventType type : statistics.concurrentByType().types()) {
            if (type.kind() != EventKind.CONCURRENT_PHASE && (trigger == null || Trigger.of(type) == trigger)) {
                types.add(type);
            }
        }
        return statistics.concurrentByType().rows(types);
    }

    /**
     * What the application allocates during a usual cycle of ZGC or Shenandoah, or one of the other kind if there is none
     * of this. Zero for other collectors, and if unknown.
     */
    public double bytesAllocatedIn(EventKind cycleKind) {
        if (hasYoungPauses()) {
            return 0;
        }
        Events cycles = timeline.concurrent();
        Tally all = new Tally();
        Tally ofKind = new Tally();
        for (int row : cycles(null)) {
            all.add(cycles.duration(row));
            ofKind.add(cycles.kind(row) == cycleKind ? cycles.duration(row) : Double.NaN);
        }
        double seconds = ofKind.count() > 0 ? ofKind.mean() : all.mean();
        return all.count() == 0
                ? 0
                : seconds * statistics.figures().allocationBytesPerSecond().orElse(0);
    }

    public double medianSeconds(int[] pauseRows) {
        double[] durations = new double[pauseRows.length];
        for (int i = 0; i < durations.length; i++) {
            durations[i] = pauses.duration(pauseRows[i]);
        }
        return new Percentiles(durations).at(50).orElse(Double.NaN);
    }

    /** The goal that the JVM was given, or NaN. */
    public double statedGoalSeconds() {
        double flag = advice().current(Flag.MAX_GC_PAUSE_MILLIS, 0) / 1000.0;
        double goal = jvm.number(JvmFact.PAUSE_GOAL).orElse(flag);
        boolean heeded = uses(Collector.G1) || uses(Collector.PARALLEL);
        return heeded && goal > 0 && goal < LONGEST_REAL_GOAL_SECONDS ? goal : Double.NaN;
    }

    /** A pause longer than this is long. */
    public double goalSeconds() {
        return goalSeconds;
    }

    private double goalOrUsualLimit() {
        double stated = statedGoalSeconds();
        if (!Double.isNaN(stated)) {
            return stated;
        } else if (uses(Collector.G1)) {
            return G1_GOAL_SECONDS;
        }
        return uses(Collector.Z) ? Z_LIMIT_SECONDS : USUAL_LIMIT_SECONDS;
    }

    /** Whether threads had to wait for ZGC or Shenandoah to free memory. */
    boolean wasOutrun() {
        return !hasYoungPauses()
                && (statistics.tally(StallField.SECONDS).count() > 0
                        || statistics.stalledPercent().orElse(0) >= HARMFUL_PAUSED_PERCENT
                        || rows(EventKind.DEGENERATED).length > 0
                        || fullCollections.fromPressure().length > 0);
    }

    public boolean isPausedTooMuch() {
        return worstWindow.isPresent() && worstWindow.get().pausedPercent() >= HARMFUL_PAUSED_PERCENT;
    }

    /** Whether the run was paused too much, and the pauses in these rows took a third or more of its worst minute's. */
    public boolean leadWorstWindow(int[] rows) {
        if (!isPausedTooMuch()) {
            return false;
        }
        PausedTime.Window worst = worstWindow.orElseThrow();
        double seconds = Arrays.stream(rows)
                .mapToDouble(row -> worst.range().overlap(pauses.start(row), pauses.end(row)))
                .sum();
        return seconds >= worst.pausedSeconds() / 3;
    }

    /** A warning if these pauses were long, or if they took a real part in a run that was paused too much. */
    public Severity harm(Occurrences occurrences) {
        boolean tookPart = isPausedTooMuch()
                && occurrences.totalPause() >= worstWindow.orElseThrow().pausedSeconds() / 10;
        return tookPart || occurrences.longestPause() > goalSeconds() ? Severity.WARNING : Severity.NOTE;
    }

    /** As {@link #harm}, for a trouble that leads to full collections: it is also a warning if there were some. */
    public Severity harmToHeap(Occurrences occurrences) {
        return fellBackToFull() ? Severity.WARNING : harm(occurrences);
    }

    /** Whether a collector that should need no full collections ran some for lack of room. */
    public boolean fellBackToFull() {
        return usesConcurrentCollector() && fullCollections.fromPressure().length > 0;
    }

    public Advice advice() {
        return new Advice(timeline, () -> heapNeed().map(HeapNeed::worthTrying).orElse(Double.NaN));
    }

    /** The maximum heap, or the largest that was seen if the source gives none. NaN if it has neither. */
    public double heapBytes() {
        return jvm.number(JvmFact.MAX_HEAP)
                .orElseGet(() -> statistics.tally(HeapField.CAPACITY).max());
    }

    /** The mean size of the young generation, or NaN. */
    public double youngBytes() {
        Tally sizes = new Tally();
        Rows rows = heap.readings().within(settled);
        for (int row = rows.from(); row < rows.to(); row++) {
            sizes.add(heap.capacity(Space.YOUNG, row));
        }
        return sizes.mean();
    }

    public LiveTrend liveTrend() {
        if (liveTrend == null) {
            liveTrend = new LiveTrend(this);
        }
        return liveTrend;
    }

    /** Empty if no collection told what it left in the heap. */
    public Optional<HeapNeed> heapNeed() {
        if (heapNeed == null) {
            heapNeed = HeapNeed.of(this);
        }
        return Optional.ofNullable(heapNeed);
    }
}
