package dev.pauseline.model.diagnosis.evidence;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.EventsByType;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The collections of a range, by kind and by cause. Rows come in rising order. */
public final class Census {
    /** These also set off collections in a JVM that has nothing to do. */
    private static final Set<Trigger> IDLE_TRIGGERS =
            Set.of(Trigger.PERIODIC, Trigger.REQUEST, Trigger.METASPACE, Trigger.CODE_CACHE, Trigger.OTHER);

    private final RunStatistics statistics;
    private final Setup setup;

    Census(RunStatistics statistics, Setup setup) {
        this.statistics = statistics;
        this.setup = setup;
    }

    public int[] rows(EventKind... kinds) {
        return rowsWhere(type -> Arrays.asList(kinds).contains(type.kind()));
    }

    /** The young, mixed and full pauses that this set off. */
    public int[] rows(Trigger trigger) {
        return rowsWhere(type -> collects(type) && Trigger.of(type) == trigger);
    }

    public int[] rows(EventFlag flag) {
        return rowsWhere(type -> type.has(flag));
    }

    public int[] rowsWhere(Predicate<EventType> wanted) {
        return rows(statistics.pausesByType(), wanted);
    }

    /** Rows of the concurrent events. */
    public int[] concurrentWhere(Predicate<EventType> wanted) {
        return rows(statistics.concurrentByType(), wanted);
    }

    private static int[] rows(EventsByType byType, Predicate<EventType> wanted) {
        return byType.rows(byType.types().stream().filter(wanted).toList());
    }

    /** The concurrent cycles, young ones too. */
    public int[] cycles() {
        return concurrentWhere(Census::isCycle);
    }

    public int[] cycles(Trigger trigger) {
        return concurrentWhere(type -> isCycle(type) && Trigger.of(type) == trigger);
    }

    /** The number of collections: pauses that collect, or for ZGC and Shenandoah, cycles. */
    public int collections() {
        EventsByType pauses = statistics.pausesByType();
        return setup.hasYoungPauses()
                ? pauses.types().stream()
                        .filter(Census::collects)
                        .mapToInt(pauses::count)
                        .sum()
                : cycleCount();
    }

    /** When each began, or where a log has only what its cycles left in the heap, when each ended. */
    public double[] collectionStarts() {
        Timeline timeline = statistics.timeline();
        if (setup.hasYoungPauses()) {
            return Arrays.stream(rowsWhere(Census::collects))
                    .mapToDouble(timeline.pauses()::start)
                    .toArray();
        } else if (cycles().length > 0) {
            return Arrays.stream(cycles())
                    .mapToDouble(timeline.concurrent()::start)
                    .toArray();
        }
        Rows rows = timeline.heap().readings().within(statistics.sampledRange());
        return IntStream.range(rows.from(), rows.to())
                .mapToDouble(timeline.heap().readings()::time)
                .toArray();
    }

    /** Some logs show a cycle only by its pauses, and others only by what it left in the heap. */
    private int cycleCount() {
        int logged = cycles().length;
        if (logged > 0) {
            return logged;
        }
        int readings = statistics
                .timeline()
                .heap()
                .readings()
                .within(statistics.sampledRange())
                .count();
        return Math.max(readings, rows(EventKind.REMARK, EventKind.FULL).length);
    }

    /** Those of them that this set off. */
    public int collections(Trigger trigger) {
        return (setup.hasYoungPauses() ? rows(trigger) : cycles(trigger)).length;
    }

    /** Those of them in a stretch that allocation set off, rather than a timer or a request. */
    public long collectionsUnderLoad(TimeRange stretch) {
        Predicate<EventType> fromLoad = type -> !IDLE_TRIGGERS.contains(Trigger.of(type));
        Events events = setup.hasYoungPauses()
                ? statistics.timeline().pauses()
                : statistics.timeline().concurrent();
        int[] rows = setup.hasYoungPauses()
                ? rowsWhere(fromLoad.and(Census::collects))
                : concurrentWhere(fromLoad.and(Census::isCycle));
        return Arrays.stream(rows)
                .filter(row -> stretch.contains(events.start(row)))
                .count();
    }

    private static boolean collects(EventType type) {
        return type.kind() == EventKind.YOUNG || type.kind() == EventKind.MIXED || type.kind() == EventKind.FULL;
    }

    private static boolean isCycle(EventType type) {
        return type.kind() != EventKind.CONCURRENT_PHASE;
    }

    /** Whether the source says why collections ran, which those before JDK 8 mostly do not. */
    public boolean statesCauses() {
        List<EventType> young = statistics.timeline().pauses().types().stream()
                .filter(type -> type.kind() == EventKind.YOUNG)
                .toList();
        return young.isEmpty() || young.stream().anyMatch(type -> !type.cause().isEmpty());
    }

    public double medianSeconds(int[] pauseRows) {
        Events pauses = statistics.timeline().pauses();
        return new Percentiles(
                        Arrays.stream(pauseRows).mapToDouble(pauses::duration).toArray())
                .at(50)
                .orElse(Double.NaN);
    }

    /**
     * What the application allocates during a usual cycle of ZGC or Shenandoah, or one of the other kind if there is none
     * of this. Zero for other collectors, and if unknown.
     */
    public double bytesAllocatedIn(EventKind cycleKind) {
        int[] ofKind = concurrentWhere(type -> type.kind() == cycleKind);
        int[] rows = ofKind.length > 0 ? ofKind : cycles();
        if (setup.hasYoungPauses() || rows.length == 0) {
            return 0;
        }
        Tally seconds = new Tally();
        for (int row : rows) {
            seconds.add(statistics.timeline().concurrent().duration(row));
        }
        return seconds.mean() * statistics.figures().allocationBytesPerSecond().orElse(0);
    }
}
