package dev.pauseline.model.diagnosis.remedies;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.diagnosis.evidence.OwnGoal;
import dev.pauseline.model.diagnosis.evidence.Setup;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.text.Units;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The one way to the user's goal that all remedies of a run agree on. It goes by the pauses that the collector makes
 * when all is well; the others have findings and remedies of their own.
 */
final class GoalPlan {
    /** G1 plans a pause to take as long as it is told, and many then take somewhat longer. */
    private static final double G1_AIM_SHARE = 2.0 / 3;

    /** A pause shrinks less than its young generation does, so that is cut by twice the gap. */
    private static final double YOUNG_AIM_SHARE = 0.5;

    /** Below this, tuning closes only a small gap: waking the workers and scanning the roots take what they take. */
    private static final double SHORTEST_TUNABLE_SECONDS = 0.01;

    private static final double SMALL_GAP = 2;

    /** The remark pause of a real application takes tens of milliseconds, so a change to G1 promises no less. */
    private static final double SHORTEST_FOR_G1_SECONDS = 0.05;

    /** G1's smallest young generation by default, and the smallest that it can be given, in percent of the heap. */
    private static final int USUAL_LEAST_YOUNG_PERCENT = 5;

    private static final int LEAST_YOUNG_PERCENT = 1;

    /** A young generation that fills sooner promotes the objects of running requests, which brings full collections. */
    private static final double SHORTEST_INTERVAL_SECONDS = 0.2;

    /** From here on both ZGC and Shenandoah scan the threads' stacks while the application runs. */
    private static final int CONCURRENT_STACKS_JDK = 17;

    /** These take as long however small the young generation is. */
    private static final List<PhaseCategory> FIXED_WORK = List.of(PhaseCategory.ROOTS, PhaseCategory.STRING_DEDUP);

    private final Evidence evidence;
    private final Setup setup;
    private final Events pauses;
    private final OwnGoal goal;

    /** Whether young and mixed pauses miss the goal by themselves. */
    private final boolean youngMisses;

    /** Whether full collections do, under a collector that has no other way to collect its old objects. */
    private final boolean fullMisses;

    /** Whether the pauses of a concurrent cycle do. */
    private final boolean cycleMisses;

    GoalPlan(Evidence evidence, OwnGoal goal) {
        this.evidence = evidence;
        this.goal = goal;
        setup = evidence.setup;
        pauses = evidence.timeline.pauses();
        youngMisses = missedBy(this::isYoung);
        fullMisses = !setup.usesConcurrentCollector()
                && missedBy(row -> pauses.kind(row) == EventKind.FULL && evidence.fullCollections.isFromPressure(row));
        cycleMisses = missedBy(row -> !List.of(EventKind.YOUNG, EventKind.MIXED, EventKind.FULL, EventKind.DEGENERATED)
                .contains(pauses.kind(row)));
    }

    private boolean missedBy(IntPredicate kind) {
        return goal.isMissedBy(Arrays.stream(goal.over()).filter(kind).toArray());
    }

    private boolean isYoung(int row) {
        return (pauses.kind(row) == EventKind.YOUNG || pauses.kind(row) == EventKind.MIXED)
                && !pauses.type(row).failedToCopy();
    }

    /** How many times too long the young pauses are. Below 1, they have room to grow. */
    double youngGap() {
        return goal.decidingSeconds(
                        Arrays.stream(goal.judged()).filter(this::isYoung).toArray())
                / goal.seconds();
    }

    /** For MaxGCPauseMillis. */
    long aimMillis() {
        return Math.max(1, Math.round(1000 * G1_AIM_SHARE * goal.seconds()));
    }

    boolean isMissed() {
        return goal.isMissed();
    }

    /** Whether only ZGC or Shenandoah is likely to meet it. */
    boolean rulesOutG1() {
        return whyTuningFails().isPresent() && !suitsG1();
    }

    private boolean suitsG1() {
        return fullMisses && goal.seconds() >= SHORTEST_FOR_G1_SECONDS && setup.accepts(Flag.USE_G1_GC);
    }

    void advise(Advice advice) {
        Optional<String> obstacle = whyTuningFails();
        if (!setup.hasYoungPauses()) {
            adviseOnConcurrentCollector(advice);
        } else if (suitsG1()) {
            advice.changeToG1(obstacle.orElseThrow()
                            + ". Change to G1, without any -Xmn, at the price of some throughput")
                    .changeToZ("If that is not enough, change");
        } else if (obstacle.isPresent()) {
            advice.changeToZ(obstacle.get() + ". Change");
            shrinkYoung(advice, "Or, to come closer with this collector, ");
        } else if (youngMisses) {
            shrinkYoung(advice, "For shorter but more frequent pauses, ");
            advice.changeToZ("If that is not enough, change");
        }
        if (cycleMisses) {
            advice.set(
                    "To shorten the remark, empty the young generation first", Flag.CMS_SCAVENGE_BEFORE_REMARK, true);
        }
    }

    private void adviseOnConcurrentCollector(Advice advice) {
        if (cycleMisses && setup.possibleJdks().oldest() < CONCURRENT_STACKS_JDK) {
            advice.option("Move to JDK 17 or later, where this collector no longer scans threads in its pauses");
        } else if (cycleMisses) {
            advice.say("This collector does next to no work in a pause, so look at the machine:"
                    + " a CPU limit, busy neighbours or swapping");
        }
    }

    /** A clause; empty if the goal is met, or a smaller young generation can meet it. */
    private Optional<String> whyTuningFails() {
        if (fullMisses) {
            return Optional.of("No setting shortens this collector's full collections");
        } else if (cycleMisses) {
            return Optional.of("The pauses of marking do not shrink with the young generation");
        } else if (!youngMisses) {
            return Optional.empty();
        }
        double fixed = fixedSeconds(longestYoung());
        if (goal.isExceededBy(fixed)) {
            return Optional.of("Work that no smaller young generation shortens, such as scanning roots, takes "
                    + Units.duration(fixed));
        } else if (evidence.cost.isPausedTooMuch()) {
            return Optional.of("Shorter pauses would come more often, and they already take too much of the time");
        } else if ((goal.seconds() < SHORTEST_TUNABLE_SECONDS && youngGap() > SMALL_GAP) || wantsTooLittleYoung()) {
            return Optional.of("Tuning is unlikely to make pauses " + Units.number(Math.ceil(youngGap()))
                    + " times shorter, down to " + Units.duration(goal.seconds()));
        }
        return Optional.empty();
    }

    private boolean wantsTooLittleYoung() {
        double rate = evidence.statistics.figures().allocationBytesPerSecond().orElse(0);
        return setup.uses(Collector.G1)
                ? wantedYoungPercent() < LEAST_YOUNG_PERCENT
                : wantedYoungBytes() < SHORTEST_INTERVAL_SECONDS * rate;
    }

    private int longestYoung() {
        return Arrays.stream(goal.over())
                .filter(this::isYoung)
                .boxed()
                .max(Comparator.comparingDouble(pauses::duration))
                .orElseThrow();
    }

    private double fixedSeconds(int row) {
        double[] seconds = new PhaseBreakdown(evidence.timeline).split(row);
        return FIXED_WORK.stream().mapToDouble(work -> seconds[work.ordinal()]).sum();
    }

    /** NaN if the source has no sizes. */
    private double wantedYoungBytes() {
        int reading = pauses.heapRow(longestYoung(), evidence.timeline.heap());
        // G1 gives the young generation another size for each pause.
        double collected = setup.uses(Collector.G1) && reading >= 0
                ? evidence.timeline.heap().before(Space.YOUNG, reading)
                : Double.NaN;
        return YOUNG_AIM_SHARE / youngGap() * (collected > 0 ? collected : evidence.shape.youngBytes());
    }

    private double wantedYoungPercent() {
        return 100 * wantedYoungBytes() / evidence.shape.heapBytes();
    }

    private void shrinkYoung(Advice advice, String opening) {
        if (!youngMisses || fullMisses) {
            return;
        } else if (!setup.uses(Collector.G1)) {
            advice.smallerYoungGeneration(opening + "shrink the young generation", wantedYoungBytes());
            return;
        }
        String aim = opening
                + (evidence.shape.hasFixedYoung()
                        ? "remove any -Xmn, NewSize or NewRatio that fixes the young size. Then "
                        : "")
                + "have G1 aim below your goal";
        double percent = wantedYoungPercent();
        if (Double.isNaN(percent)) {
            advice.set(aim, Flag.MAX_GC_PAUSE_MILLIS, aimMillis());
            return;
        }
        // After a quiet time G1 expects little to survive, so only a cap holds when the load comes back.
        long most = Math.max(LEAST_YOUNG_PERCENT, (long) percent);
        long least = Math.min(most, setup.whole(Flag.G1_NEW_SIZE_PERCENT, USUAL_LEAST_YOUNG_PERCENT));
        advice.option(aim + " and cap its young generation")
                .with(
                        Flag.MAX_GC_PAUSE_MILLIS,
                        Math.min(aimMillis(), Math.round(1000 * evidence.cost.collectorLimitSeconds())))
                .with(Flag.G1_MAX_NEW_SIZE_PERCENT, most)
                .with(Flag.G1_NEW_SIZE_PERCENT, least);
    }
}
