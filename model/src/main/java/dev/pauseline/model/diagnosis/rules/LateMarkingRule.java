package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Concurrent marking that loses the race against allocation, takes very long, or never rests. */
final class LateMarkingRule extends Rule {
    /** A thread marks some hundred megabytes a second, so this is many gigabytes for each, or threads without a CPU. */
    private static final double SLOW_SECONDS = 30;

    /** Fewer can be one burst of the application. */
    private static final int FEWEST_REPEATS = 5;

    private static final int ONE_IN = 10;

    /** A wait for the root regions counts from this length, and this share of its pause. */
    private static final double LEAST_WAIT_SECONDS = 0.02;

    private static final double LEAST_WAIT_SHARE = 1.0 / 3;

    LateMarkingRule(Evidence evidence) {
        super(evidence, Scope.JVM_COLLECTIONS);
    }

    @Override
    boolean applies() {
        return setup.usesConcurrentCollector();
    }

    @Override
    List<Need> needsToPass() {
        return List.of(Need.TIME_STAMPS);
    }

    @Override
    @Nullable
    Symptom find() {
        MarkingCycles cycles = new MarkingCycles(evidence);
        if (!cycles.overtaken().isEmpty()) {
            return overtaken(cycles.overtaken());
        }
        Occurrences slow = slowMarking();
        if (!slow.isEmpty()) {
            return slow(slow);
        } else if (cycles.backToBack().count() >= Math.max(FEWEST_REPEATS, cycles.count() / ONE_IN)) {
            return backToBack(cycles);
        }
        Occurrences waits = rootRegionWaits();
        return waits.count() >= FEWEST_REPEATS || waits.longestPause() > cost.strictLimitSeconds()
                ? waiting(waits)
                : null;
    }

    private static Symptom overtaken(Occurrences full) {
        String text = "The heap filled up before the concurrent cycle could finish, which forced "
                + Units.count(full.count(), "full collection") + ".";
        return new Symptom(Severity.WARNING, text, full.counted("Cycles overtaken"), full.episode())
                .withGist("the heap filled up before marking could finish")
                .advising(advice -> lessToMark(advice.earlierMarking().moreConcurrentThreads()));
    }

    private Symptom slow(Occurrences slow) {
        String took = "concurrent marking took up to " + Units.duration(slow.worstScore());
        String text = Wording.capitalised(took) + ". No old memory is freed until it ends.";
        Measurement longest = new Measurement("Longest marking", slow.worstScore(), SLOW_SECONDS, Quantity.SECONDS);
        return new Symptom(warningIf(fellBackToFull()), text, longest, slow.episode())
                .withGist(took)
                .advising(advice -> lessToMark(advice.moreConcurrentThreads()));
    }

    private Symptom backToBack(MarkingCycles cycles) {
        Occurrences close = cycles.backToBack();
        String text = Units.count(close.count()) + " of " + Units.count(cycles.count(), "marking cycle")
                + " began soon after the one before had ended. They take CPU, and free too little to get"
                + " below the occupancy that starts the next.";
        Measurement interval = new Measurement(
                "Mean time between their starts",
                cycles.meanBackToBackSeconds(),
                MarkingCycles.SHORTEST_INTERVAL_SECONDS,
                Quantity.SECONDS);
        return new Symptom(warningIf(fellBackToFull() || cost.hurtUnderAnyGoal(close)), text, interval, close.episode())
                .withGist("marking cycles ran back to back")
                .advising(LateMarkingRule::lessToMark);
    }

    private Symptom waiting(Occurrences waits) {
        String longest = Units.duration(waits.worstScore());
        String text = Units.count(waits.count(), "pause") + " began before marking had scanned its root regions, the"
                + " survivors of the pause before, and had to wait for that, up to " + longest + ".";
        Measurement wait =
                new Measurement("Longest root region wait", waits.worstScore(), LEAST_WAIT_SECONDS, Quantity.SECONDS);
        return new Symptom(warningIf(cost.hurtUnderAnyGoal(waits)), text, wait, waits.episode())
                .withGist("pauses waited up to " + longest + " for marking's root region scan")
                .inLane("phases")
                .advising(advice -> lessToMark(advice.moreConcurrentThreads()));
    }

    private Occurrences rootRegionWaits() {
        Occurrences waits = occurrences();
        if (!setup.uses(Collector.G1)) {
            return waits;
        }
        PhaseBreakdown breakdown = new PhaseBreakdown(timeline);
        for (int row : census.rows(EventKind.YOUNG, EventKind.MIXED)) {
            double duration = pauses.duration(row);
            double wait =
                    duration < LEAST_WAIT_SECONDS ? 0 : breakdown.split(row)[PhaseCategory.ROOT_REGION_WAIT.ordinal()];
            if (wait >= Math.max(LEAST_WAIT_SECONDS, LEAST_WAIT_SHARE * duration)) {
                waits.addPause(row, wait);
            }
        }
        return waits;
    }

    private Occurrences slowMarking() {
        Occurrences slow = occurrences();
        for (int row : census.concurrentWhere(LateMarkingRule::isMarking)) {
            if (timeline.concurrent().duration(row) >= SLOW_SECONDS) {
                slow.addEvent(timeline.concurrent(), row);
            }
        }
        return slow;
    }

    /** G1's "Mark From Roots" is a part of its "Concurrent Mark", which is counted. */
    private static boolean isMarking(EventType type) {
        String name = type.name().toLowerCase(Locale.ROOT);
        return type.kind() == EventKind.CONCURRENT_PHASE && name.contains("mark") && !name.contains("from roots");
    }

    private static void lessToMark(Advice advice) {
        advice.moreHeap("Give the heap more room").say("Leave less to mark: a heap dump shows what is live");
    }
}
