package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Heap;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.stats.Trigger;
import java.util.Set;

/** Follows G1's or CMS's marking from the pause that starts a cycle to the one that ends or overtakes it. */
final class MarkingCycles {
    /** Cycles that start further apart leave the CPUs to the application in between. */
    static final double SHORTEST_INTERVAL_SECONDS = 15;

    /** If a full collection leaves this much, live data filled the heap, and no cycle could have helped. */
    private static final double MOSTLY_LIVE_SHARE = 0.8;

    /** A cycle that these started says nothing of the heap's occupancy. */
    private static final Set<Trigger> OUTSIDE_TRIGGERS =
            Set.of(Trigger.PERIODIC, Trigger.REQUEST, Trigger.CODE_CACHE, Trigger.METASPACE);

    private final Evidence evidence;
    private final Events pauses;
    private final Occurrences overtaken;
    private final Occurrences backToBack;
    private final Tally intervals = new Tally();
    private int count;
    private double started = Double.NaN;
    private double ended = Double.NaN;

    MarkingCycles(Evidence evidence) {
        this.evidence = evidence;
        pauses = evidence.timeline.pauses();
        overtaken = new Occurrences(evidence);
        backToBack = new Occurrences(evidence);
        // ZGC and Shenandoah are built to run cycle after cycle, and a race that they lose is another trouble.
        if (evidence.setup.hasYoungPauses()) {
            follow(evidence.setup.uses(Collector.G1) ? EventKind.CLEANUP : EventKind.REMARK);
        }
    }

    private void follow(EventKind closing) {
        for (int row : evidence.census.rowsWhere(
                type -> startsCycle(type) || type.kind() == closing || type.kind() == EventKind.FULL)) {
            if (pauses.kind(row) == EventKind.FULL) {
                fullCollection(row);
            } else if (startsCycle(pauses.type(row))) {
                cycleStarts(row);
            } else {
                ended = pauses.end(row);
            }
        }
    }

    private static boolean startsCycle(EventType type) {
        return type.kind() == EventKind.INITIAL_MARK || type.has(EventFlag.STARTS_CYCLE);
    }

    private void fullCollection(int row) {
        boolean marking = !Double.isNaN(started) && Double.isNaN(ended) && !wasUndone(row);
        if ((marking || pauses.type(row).has(EventFlag.CONCURRENT_MODE_FAILURE))
                && evidence.fullCollections.isFromPressure(row)
                && !freedLittle(row)
                && !evidence.fullCollections.isFromFragmentation(row)) {
            overtaken.addPause(row, pauses.duration(row));
        }
        started = Double.NaN;
    }

    private boolean freedLittle(int row) {
        Heap heap = evidence.timeline.heap();
        int reading = pauses.heapRow(row, heap);
        return reading >= 0 && heap.usedAfter(reading) > MOSTLY_LIVE_SHARE * heap.usedBefore(reading);
    }

    /** G1 takes a cycle back at once if the pause that began it freed enough. */
    private boolean wasUndone(int fullRow) {
        Events concurrent = evidence.timeline.concurrent();
        int next = concurrent.firstFrom(started);
        for (; next < concurrent.size() && concurrent.end(next) <= pauses.start(fullRow); next++) {
            if (concurrent.type(next).name().contains("Undo")) {
                return true;
            }
        }
        return false;
    }

    private void cycleStarts(int row) {
        double now = pauses.start(row);
        if (evidence.time.isTimed()
                && !OUTSIDE_TRIGGERS.contains(Trigger.of(pauses.type(row)))
                && now - started < SHORTEST_INTERVAL_SECONDS
                && now - ended < ended - started
                && !evidence.time.isWarmingUp(now)) {
            backToBack.addPause(row, started - now);
            intervals.add(now - started);
        }
        count++;
        started = now;
        ended = Double.NaN;
    }

    int count() {
        return count;
    }

    /** The full collections that ran while a cycle was marking, and freed what it would have. */
    Occurrences overtaken() {
        return overtaken;
    }

    /** The starts of cycles after a rest that was shorter than the cycle before. */
    Occurrences backToBack() {
        return backToBack;
    }

    double meanBackToBackSeconds() {
        return intervals.mean();
    }
}
