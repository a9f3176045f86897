package dev.pauseline.model.diagnosis.rules;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.Occurrences;
import dev.pauseline.model.diagnosis.evidence.OwnGoal;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Straggler;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** More than one pause in a hundred is over the user's goal or the collector's limit, or a single one is far beyond it. */
final class PauseGoalRule extends Rule {

    /** Older logs show the collection of a generation as a phase, which says nothing new about the pause. */
    private static final Set<String> GENERATIONS = Set.of("DefNew", "ParNew", "Tenured", "CMS", "Pause Full");

    private static final String MORE_SPACE = "The collector ran out of free space. Give the heap more room";
    private static final String REMOVE_THE_CAUSE =
            "A full collection takes as long as the live data is large, so remove its cause";
    private static final String SELECT =
            "Select the pause to see which phase grew, and whether its threads had the CPU";

    PauseGoalRule(Evidence evidence) {
        super(evidence, Scope.ANY_RUNTIME);
    }

    @Override
    List<Need> needsToLook() {
        return List.of(Need.PAUSE_TIMES);
    }

    @Override
    @Nullable
    Symptom find() {
        return cost.ownGoal().isPresent() ? against(cost.ownGoal().get()) : againstCollectorLimit();
    }

    private @Nullable Symptom against(OwnGoal goal) {
        boolean onlyAtStartUp = goal.over().length == 0;
        Occurrences over = occurrences(onlyAtStartUp ? goal.overAtStartUp() : goal.over());
        if (over.isEmpty()) {
            return null;
        }
        String which = onlyAtStartUp
                ? "While the JVM was starting, " + Units.count(over.count(), "pause")
                : Units.count(over.count()) + " of " + Units.count(goal.judged().length, "pause")
                        + (goal.judged().length < statistics.figures().pauseCount() ? " after start-up" : "");
        String text = which + " took longer than " + goal.phrase() + ". " + describe(over.worstRow());
        Measurement measurement =
                new Measurement("Longest pause", over.longestPause(), goal.seconds(), Quantity.SECONDS);
        Symptom symptom = new Symptom(warningIf(goal.isMissed()), text, measurement, episodeOf(over, goal))
                .withGist(over.ofLength("pause")
                        + (goal.overAtStartUp().length > 0 && !onlyAtStartUp ? " after start-up" : "") + " missed "
                        + goal.phrase())
                .inLane("pauses");
        if (goal.isMissed()) {
            return symptom.asVariant(Variant.GOAL_MISSED)
                    .advising(advice -> adviseTowardsGoal(advice, pauses.type(over.worstRow())));
        }
        return symptom.advising(advice -> advice.say(
                onlyAtStartUp ? "If start-up matters too, warm the application up before it takes requests" : SELECT));
    }

    /** Where most pauses miss the goal, the trouble is no moment of the run. */
    private Episode episodeOf(Occurrences over, OwnGoal goal) {
        int[] rows = goal.over();
        return 2 * rows.length > goal.judged().length
                ? over.episode().joinedWith(new TimeRange(pauses.start(rows[0]), over.end()))
                : over.episode();
    }

    private @Nullable Symptom againstCollectorLimit() {
        KeyFigures figures = statistics.figures();
        double goal = cost.goalSeconds();
        double singleLimit = cost.singleLimitSeconds();
        double p99 = figures.percentileSeconds(99).orElse(0);
        double longest = figures.maxPauseSeconds().orElse(0);
        if (p99 <= goal && longest <= singleLimit) {
            return null;
        }
        Rows rows = pauses.overlapping(statistics.sampledRange());
        Occurrences over = occurrences(IntStream.range(rows.from(), rows.to())
                .filter(row -> pauses.duration(row) > goal)
                .toArray());
        boolean isGoal = setup.uses(Collector.G1) || !Double.isNaN(cost.statedGoalSeconds());
        String text =
                Units.count(over.count()) + " of " + Units.count(figures.pauseCount(), "pause") + " took longer than "
                        + (isGoal ? "the goal of " : "") + Units.duration(goal) + ". " + describe(over.worstRow());
        Measurement measurement = p99 > goal
                ? new Measurement("99th percentile pause", p99, goal, Quantity.SECONDS)
                : new Measurement("Longest pause", longest, singleLimit, Quantity.SECONDS);
        boolean atStartUp = cost.belongToStartUp(over);
        Symptom symptom = new Symptom(
                        warningIf(!atStartUp),
                        text + (atStartUp ? " That was while the JVM was starting." : ""),
                        measurement,
                        over.episode())
                .withGist((over.count() == 1 ? "a pause took " : "pauses took up to ") + Units.duration(longest))
                .advising(advice -> advise(advice, pauses.type(over.worstRow())));
        return pauses.phaseRows(over.worstRow()).isEmpty() ? symptom.inLane("pauses") : symptom;
    }

    private String describe(int row) {
        EventType type = pauses.type(row);
        String text = "The longest, " + Units.duration(pauses.duration(row)) + ", was "
                + (type.kind() == EventKind.OTHER_PAUSE ? type.name() : Wording.pause(type.kind()))
                + (type.cause().isEmpty() || type.kind() != EventKind.FULL ? "" : " (" + type.cause() + ")");
        Optional<Straggler> straggler = Straggler.in(pauses, row);
        if (straggler.isPresent()) {
            return text + "; one worker spent " + Units.duration(straggler.get().seconds()) + " of it in "
                    + straggler.get().phase() + " while the others waited.";
        }
        PhaseBreakdown breakdown = new PhaseBreakdown(timeline);
        double[] seconds = breakdown.split(row);
        int largest = 0;
        for (int segment = 0; segment < seconds.length; segment++) {
            largest = seconds[segment] > seconds[largest] ? segment : largest;
        }
        String phase = breakdown.segments().get(largest);
        return largest == breakdown.otherSegment() || GENERATIONS.contains(phase)
                ? text + "."
                : text + "; its largest phase was " + phase + ", with " + Units.duration(seconds[largest]) + ".";
    }

    private void adviseTowardsGoal(Advice advice, EventType worst) {
        if (ranOutOfSpace(worst)) {
            advice.moreHeap(MORE_SPACE);
        }
        advice.towardsGoal().say(worst.kind() == EventKind.FULL ? REMOVE_THE_CAUSE : SELECT);
    }

    private static boolean ranOutOfSpace(EventType pause) {
        return pause.failedToCopy() || pause.kind() == EventKind.DEGENERATED;
    }

    private void advise(Advice advice, EventType worst) {
        if (ranOutOfSpace(worst)) {
            advice.moreHeap(MORE_SPACE);
        } else if (worst.kind() == EventKind.FULL) {
            advice.say(REMOVE_THE_CAUSE);
            if (!setup.usesConcurrentCollector()) {
                advice.changeToG1("If pauses matter more than throughput, change to G1");
            }
            return;
        } else if (worst.kind() == EventKind.YOUNG || worst.kind() == EventKind.MIXED) {
            advice.smallerYoungGeneration();
        } else if (worst.kind() == EventKind.REMARK) {
            advice.set("Empty the young generation before the remark", Flag.CMS_SCAVENGE_BEFORE_REMARK, true);
        }
        advice.say(SELECT);
    }
}
