package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.stats.EventsByType;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.stats.Trigger;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Concurrent marking that loses the race against allocation, takes very long, or never rests. */
final class LateMarkingRule {
    static final Rule RULE = new Rule(
            "late-marking", "Marking is late or slow", "heap", Rule.Scope.JVM_COLLECTIONS, LateMarkingRule::check);

    private static final double SLOW_SECONDS = 30;
    private static final double SHORTEST_INTERVAL_SECONDS = 15;
    private static final int FEWEST_BACK_TO_BACK = 5;
    private static final double LEAST_WAIT_SECONDS = 0.02;
    private static final double MOSTLY_LIVE_SHARE = 0.8;

    private static final Set<Trigger> OUTSIDE_TRIGGERS =
            Set.of(Trigger.PERIODIC, Trigger.REQUEST, Trigger.CODE_CACHE, Trigger.METASPACE);

    private final Evidence evidence;
    private final Events pauses;
    private final Occurrences overtaken;
    private final Occurrences backToBack;
    private final Tally intervals = new Tally();
    private int cycleCount;

    private LateMarkingRule(Evidence evidence) {
        this.evidence = evidence;
        this.pauses = evidence.pauses;
        this.overtaken = new Occurrences(evidence);
        this.backToBack = new Occurrences(evidence);
    }

    private static Verdict check(Evidence evidence) {
        if (!evidence.usesConcurrentCollector()) {
            return Verdict.Clear.NOT_APPLICABLE;
        }
        LateMarkingRule rule = new LateMarkingRule(evidence);
        // ZGC and Shenandoah are built to run cycle after cycle; their lost races are "collector-outrun".
        if (evidence.hasYoungPauses()) {
            rule.followCycles();
        }
        return rule.verdict();
    }

    private void followCycles() {
        int[] fromPressure = evidence.fullCollections.fromPressure();
        EventKind closing = evidence.uses(Collector.G1) ? EventKind.CLEANUP : EventKind.REMARK;
        double started = Double.NaN;
        double ended = Double.NaN;
        for (int row : milestones(closing)) {
            EventType type = pauses.type(row);
            if (type.kind() == EventKind.FULL) {
                boolean marking = !Double.isNaN(started) && Double.isNaN(ended) && !wasUndone(started, row);
                if ((marking || type.has(EventFlag.CONCURRENT_MODE_FAILURE))
                        && Arrays.binarySearch(fromPressure, row) >= 0
                        && !freedLittle(row)
                        && !evidence.fullCollections.isFromFragmentation(row)) {
                    overtaken.addPause(row, pauses.duration(row));
                }
                started = Double.NaN;
            } else if (startsCycle(type)) {
                cycleStarts(row, started, ended);
                started = pauses.start(row);
                ended = Double.NaN;
            } else if (type.kind() == closing) {
                ended = pauses.end(row);
            }
        }
    }

    /** The pauses that start, end or overtake a cycle. */
    private int[] milestones(EventKind closing) {
        EventsByType byType = evidence.statistics.pausesByType();
        List<EventType> types = new ArrayList<>();
        for (EventType type : byType.types()) {
            if (startsCycle(type) || type.kind() == closing || type.kind() == EventKind.FULL) {
                types.add(type);
            }
        }
        return byType.rows(types);
    }

    private static boolean startsCycle(EventType type) {
        return type.kind() == EventKind.INITIAL_MARK || type.has(EventFlag.STARTS_CYCLE);
    }

    /** Then live data filled the heap, and no cycle could have helped. */
    private boolean freedLittle(int row) {
        int reading = pauses.heapRow(row, evidence.heap);
        return reading >= 0 && evidence.heap.usedAfter(reading) > MOSTLY_LIVE_SHARE * evidence.heap.usedBefore(reading);
    }

    /** G1 takes a cycle back at once if the pause that began it freed enough. */
    private boolean wasUndone(double started, int fullRow) {
        Events concurrent = evidence.timeline.concurrent();
        int next = concurrent.firstFrom(started);
        for (; next < concurrent.size() && concurrent.end(next) <= pauses.start(fullRow); next++) {
            if (concurrent.type(next).name().contains("Undo")) {
                return true;
            }
        }
        return false;
    }

    private void cycleStarts(int row, double lastStarted, double lastEnded) {
        double now = pauses.start(row);
        cycleCount++;
        // A cycle that a timer, a request or metadata started says nothing of the heap's occupancy.
        boolean fromOutside = OUTSIDE_TRIGGERS.contains(Trigger.of(pauses.type(row)));
        if (evidence.isTimed()
                && !fromOutside
                && now - lastStarted < SHORTEST_INTERVAL_SECONDS
                && now - lastEnded < lastEnded - lastStarted
                && !evidence.isWarmingUp(now)) {
            backToBack.addPause(row, lastStarted - now);
            intervals.add(now - lastStarted);
        }
    }

    private Verdict verdict() {
        if (!overtaken.isEmpty()) {
            return finding(
                            Severity.WARNING,
                            "The heap filled up before the concurrent cycle could finish, which forced "
                                    + Units.count(overtaken.count(), "full collection") + ".",
                            new Measurement("Cycles overtaken", (double) overtaken.count(), 0, Quantity.COUNT),
                            overtaken,
                            evidence.advice().earlierMarking().moreConcurrentThreads())
                    .withGist("the heap filled up before marking could finish");
        }
        Occurrences slow = slowMarking();
        if (!slow.isEmpty()) {
            return finding(
                            evidence.harmToHeap(slow),
                            "Concurrent marking took up to " + Units.duration(slow.worstScore())
                                    + ". No old memory is freed until it ends.",
                            new Measurement("Longest marking", slow.worstScore(), SLOW_SECONDS, Quantity.SECONDS),
                            slow,
                            evidence.advice().moreConcurrentThreads())
                    .withGist("concurrent marking took up to " + Units.duration(slow.worstScore()));
        } else if (backToBack.count() >= Math.max(FEWEST_BACK_TO_BACK, cycleCount / 10)) {
            return finding(
                            evidence.harmToHeap(backToBack),
                            Units.count(backToBack.count()) + " of " + Units.count(cycleCount, "marking cycle")
                                    + " began soon after the one before had ended. They take CPU, and free too little to get"
                                    + " below the occupancy that starts the next.",
                            new Measurement(
                                    "Mean time between their starts",
                                    intervals.mean(),
                                    SHORTEST_INTERVAL_SECONDS,
                                    Quantity.SECONDS),
                            backToBack,
                            evidence.advice())
                    .withGist("marking cycles ran back to back");
        }
        Occurrences waits = rootRegionWaits();
        if (waits.count() >= FEWEST_BACK_TO_BACK || waits.longestPause() > evidence.goalSeconds()) {
            return finding(
                            evidence.harm(waits),
                            Units.count(waits.count(), "pause")
                                    + " began before marking had scanned its root regions, the survivors of the pause before, and had to wait for that, up to "
                                    + Units.duration(waits.worstScore()) + ".",
                            new Measurement(
                                    "Longest root region wait",
                                    waits.worstScore(),
                                    LEAST_WAIT_SECONDS,
                                    Quantity.SECONDS),
                            waits,
                            evidence.advice().moreConcurrentThreads())
                    .withGist("pauses waited up to " + Units.duration(waits.worstScore())
                            + " for marking's root region scan")
                    .inLane("phases");
        }
        return evidence.isTimed() ? Verdict.Clear.PASSED : new Verdict.Lacking("time stamps");
    }

    /** The pauses of which that wait is a third or more. */
    private Occurrences rootRegionWaits() {
        Occurrences waits = new Occurrences(evidence);
        if (!evidence.uses(Collector.G1)) {
            return waits;
        }
        PhaseBreakdown breakdown = new PhaseBreakdown(evidence.timeline);
        for (int row : evidence.rows(EventKind.YOUNG, EventKind.MIXED)) {
            double wait = pauses.duration(row) < LEAST_WAIT_SECONDS
                    ? 0
                    : breakdown.split(row)[PhaseCategory.ROOT_REGION_WAIT.ordinal()];
            if (wait >= Math.max(LEAST_WAIT_SECONDS, pauses.duration(row) / 3)) {
                waits.addPause(row, wait);
            }
        }
        return waits;
    }

    private Occurrences slowMarking() {
        EventsByType byType = evidence.statistics.concurrentByType();
        List<EventType> marking = new ArrayList<>();
        for (EventType type : byType.types()) {
            String name = type.name().toLowerCase(Locale.ROOT);
            if (type.kind() == EventKind.CONCURRENT_PHASE && name.contains("mark") && !name.contains("from roots")) {
                marking.add(type);
            }
        }
        Events concurrent = evidence.timeline.concurrent();
        Occurrences slow = new Occurrences(evidence);
        for (int row : byType.rows(marking)) {
            if (concurrent.duration(row) >= SLOW_SECONDS) {
                slow.add(row, concurrent.start(row), concurrent.end(row), concurrent.id(row), concurrent.duration(row));
            }
        }
        return slow;
    }

    private static Finding finding(
            Severity severity, String text, Measurement measurement, Occurrences where, Advice advice) {
        return new Finding(
                RULE,
                severity,
                text,
                measurement,
                where.episode(),
                advice.moreHeap("Give the heap more room").say("Leave less to mark: a heap dump shows what is live"));
    }
}
