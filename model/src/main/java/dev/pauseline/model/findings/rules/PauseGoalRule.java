package dev.pauseline.model.findings.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.findings.Evidence;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Occurrences;
import dev.pauseline.model.findings.Rule;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Verdict;
import dev.pauseline.model.findings.Wording;
import dev.pauseline.model.findings.advice.Advice;
import dev.pauseline.model.findings.advice.Flag;
import dev.pauseline.model.findings.advice.HeapLimits;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.Set;

/** More than one pause in a hundred is over the goal, or a single one is far beyond it. */
final class PauseGoalRule {
    static final Rule RULE =
            new Rule("pause-goal-missed", "Long pauses", "phases", Rule.Scope.ANY_RUNTIME, PauseGoalRule::check);

    private static final double ANY_PAUSE_SECONDS = 1;

    /** Older logs show the collection of a generation as a phase, which says nothing new about the pause. */
    private static final Set<String> GENERATIONS = Set.of("DefNew", "ParNew", "Tenured", "CMS", "Pause Full");

    private PauseGoalRule() {}

    private static Verdict check(Evidence evidence) {
        if (!evidence.statistics.figures().knowsPauses()) {
            return new Verdict.Lacking("the times of pauses");
        }
        KeyFigures figures = evidence.statistics.figures();
        double goal = evidence.goalSeconds();
        double singleLimit = Math.max(ANY_PAUSE_SECONDS, 2 * goal);
        double p99 = figures.percentileSeconds(99).orElse(0);
        double longest = figures.maxPauseSeconds().orElse(0);
        if (p99 <= goal && longest <= singleLimit) {
            return Verdict.Clear.PASSED;
        }
        Events pauses = evidence.pauses;
        Occurrences over = new Occurrences(evidence);
        Rows rows = pauses.overlapping(evidence.statistics.reach());
        for (int row = rows.from(); row < rows.to(); row++) {
            if (pauses.duration(row) > goal) {
                over.addPause(row, pauses.duration(row));
            }
        }
        boolean isGoal = evidence.uses(Collector.G1) || !Double.isNaN(evidence.statedGoalSeconds());
        Finding finding = new Finding(
                        RULE,
                        Severity.WARNING,
                        Units.count(over.count()) + " of " + Units.count(figures.pauseCount(), "pause")
                                + " took longer than " + (isGoal ? "the goal of " : "") + Units.duration(goal) + ". "
                                + describe(evidence, over.worstRow()),
                        p99 > goal
                                ? new Measurement("99th percentile pause", p99, goal, Quantity.SECONDS)
                                : new Measurement("Longest pause", longest, singleLimit, Quantity.SECONDS),
                        over.episode(),
                        advice(evidence, over.worstRow()))
                .withGist((over.count() == 1 ? "a pause took " : "pauses took up to ") + Units.duration(longest));
        return pauses.phaseRows(over.worstRow()).isEmpty() ? finding.inLane("pauses") : finding;
    }

    private static String describe(Evidence evidence, int row) {
        EventType type = evidence.pauses.type(row);
        String text = "The longest, " + Units.duration(evidence.pauses.duration(row)) + ", was "
                + (type.kind() == EventKind.OTHER_PAUSE ? type.name() : Wording.pause(type.kind()))
                + (type.cause().isEmpty() || type.kind() != EventKind.FULL ? "" : " (" + type.cause() + ")");
        PhaseBreakdown breakdown = new PhaseBreakdown(evidence.timeline);
        double[] seconds = breakdown.split(row);
        int largest = 0;
        for (int segment = 0; segment < seconds.length; segment++) {
            largest = seconds[segment] > seconds[largest] ? segment : largest;
        }
        return largest == breakdown.otherSegment()
                        || GENERATIONS.contains(breakdown.segments().get(largest))
                ? text + "."
                : text + "; its largest phase was " + breakdown.segments().get(largest) + ", with "
                        + Units.duration(seconds[largest]) + ".";
    }

    private static Advice advice(Evidence evidence, int row) {
        Advice advice = evidence.advice();
        EventType type = evidence.pauses.type(row);
        if (type.failedToCopy() || type.kind() == EventKind.DEGENERATED) {
            advice.moreHeap("The collector ran out of free space. Give the heap more room");
        } else if (type.kind() == EventKind.FULL) {
            advice.say("A full collection takes as long as the live data is large, so remove its cause");
            return evidence.usesConcurrentCollector()
                    ? advice
                    : advice.changeToG1("If pauses matter more than throughput, change to G1");
        } else if (type.kind() == EventKind.YOUNG || type.kind() == EventKind.MIXED) {
            youngAdvice(evidence, advice);
        } else if (type.kind() == EventKind.REMARK) {
            advice.set("Empty the young generation before the remark", Flag.CMS_SCAVENGE_BEFORE_REMARK, true);
        }
        return advice.say("Select the pause to see which phase grew, and whether its threads had the CPU");
    }

    private static void youngAdvice(Evidence evidence, Advice advice) {
        if (!evidence.uses(Collector.G1)) {
            double half = new HeapLimits(evidence.jvm).fit(evidence.youngBytes() / 2);
            advice.option(
                    "A smaller young generation has less to copy in each pause",
                    "-Xmn" + (half > 0 ? Advice.size(half) : "<size>"));
        } else if (advice.fixesYoungSize()) {
            advice.say("Remove -Xmn, NewSize and NewRatio: a fixed young size keeps G1 from meeting its goal");
        } else {
            advice.capG1Young("If copying takes longest, cap the young generation");
        }
    }
}
