package dev.pauseline.model.compare;

import dev.pauseline.model.compare.Comparison.FindingChange;
import dev.pauseline.model.compare.Comparison.Status;
import dev.pauseline.model.compare.Reason.Weight;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what speaks for and against the other run, and gives each its weight. */
final class Reasons {
    /** A start-up or a pasted fragment has no slices to speak of. */
    static final double SHORTEST_SECONDS = 2;

    /** @param least the smallest change that counts, in the figure's unit */
    private record Criterion(Figure figure, Weight weight, double least) {}

    /** The gravest first. A change of less is lost in the rounding of logs, or is one that no request would notice. */
    private static final List<Criterion> CRITERIA = List.of(
            new Criterion(Figure.STALLED_SHARE, Weight.COST, 1),
            new Criterion(Figure.FULL, Weight.COST, 0),
            new Criterion(Figure.PAUSED, Weight.COST, 0.06),
            new Criterion(Figure.GC_CPU, Weight.COST, 0.1),
            new Criterion(Figure.COLLECTIONS, Weight.COST, 0),
            new Criterion(Figure.P99, Weight.SHAPE, 0.001),
            new Criterion(Figure.MAX, Weight.SHAPE, 0.01),
            new Criterion(Figure.P50, Weight.SHAPE, 0.001));

    /** The larger of two costs must be this many times the smaller. */
    private static final double LEAST_RATIO = 1.25;

    /** In place of that, for a run of under a minute: other work on the machine can outlast it, and slow all its slices. */
    private static final double SHORT_RUN_RATIO = 1.5;

    /** That work stretches times more than it holds back allocation, so it takes this to prove a change in one. */
    private static final double SHORT_RUN_TIME_RATIO = 2;

    /** And this, where no CPU times show whether GC threads were waiting. */
    private static final double SHORT_RUN_BLIND_RATIO = 3;

    private static final Optional<String> BUSY_MACHINE = Optional.of("is no more than a busy machine can do");

    /** One pause this long, and so many times the longest of the other run, may be chance, but users notice it. */
    private static final double SPIKE_SECONDS = 0.1;

    private static final double SPIKE_RATIO = 3;

    /** Where a run ends decides one collection more or less, and chance another. */
    private static final int FEWEST_MORE_COLLECTIONS = 3;

    private static final Set<Trouble> OF_THE_MACHINE = Set.of(Trouble.STARVED_THREADS, Trouble.KERNEL_TIME);

    private final ComparedRun base;
    private final ComparedRun other;
    private final double shorterSeconds;
    private final List<Reason> all = new ArrayList<>();
    private boolean hasWeighedCosts;

    Reasons(ComparedRun base, ComparedRun other, List<FindingChange> findings) {
        this.base = base;
        this.other = other;
        shorterSeconds = Math.min(base.seenSeconds(), other.seenSeconds());
        weighFailures();
        CRITERIA.forEach(this::weigh);
        findings.forEach(this::weigh);
        weighSignsOfTrouble();
    }

    List<Reason> all() {
        return all;
    }

    List<Reason> of(Weight weight) {
        return all.stream().filter(reason -> reason.weight() == weight).toList();
    }

    /** False if the runs share no figure of cost, as when one has no time stamps. */
    boolean hasWeighedCosts() {
        return hasWeighedCosts;
    }

    private void weighFailures() {
        if (base.failure().isPresent() != other.failure().isPresent()) {
            boolean isNew = other.failure().isPresent();
            Trouble failure = base.failure().or(other::failure).orElseThrow().trouble();
            all.add(new Reason(Weight.FAILURE, isNew, named(failure) + (isNew ? " is new" : " is gone")));
        }
    }

    private void weigh(Criterion criterion) {
        Figure figure = criterion.figure();
        Change change = Change.of(figure, base, other);
        if (Double.isNaN(change.base() + change.other())
                || !figure.whyNotJudged(base.settled(), other.settled()).isEmpty()) {
            return;
        }
        hasWeighedCosts |= figure == Figure.PAUSED;
        if (change.larger() - change.smaller() <= criterion.least() || !change.reaches(LEAST_RATIO)) {
            return;
        }
        String clause = figure.words() + (change.rose() ? " rose from " : " fell from ")
                + figure.quantity().format(change.base()) + " to "
                + figure.quantity().format(change.other());
        boolean isTail = figure == Figure.P99 || figure == Figure.MAX;
        Weight weight = isTail && (base.missesGoal() || other.missesGoal()) ? Weight.COST : criterion.weight();
        Optional<String> objection = objectionTo(figure, change);
        if (objection.isEmpty()) {
            all.add(new Reason(weight, change.rose(), clause));
        } else if (cannotBeDismissed(figure, weight, change)) {
            all.add(new Reason(Weight.DOUBT, change.rose(), clause + ", which " + objection.get()));
        }
    }

    /** Whether a change that is not proven is still too plain or too large to call the runs the same. */
    private boolean cannotBeDismissed(Figure figure, Weight weight, Change change) {
        boolean isLarge = change.reaches(leastRatio(SHORT_RUN_RATIO));
        if (weight == Weight.SHAPE) {
            return figure == Figure.P99 ? isLarge : change.reaches(SPIKE_RATIO) && change.larger() >= SPIKE_SECONDS;
        }
        return switch (figure) {
            case COLLECTIONS -> true;
            case FULL -> !isOfFewCollections(change, Figure.HOUR);
            default -> change.isClear() || isLarge;
        };
    }

    private Optional<String> objectionTo(Figure figure, Change change) {
        if (!change.isClear() || shorterSeconds < SHORTEST_SECONDS) {
            return Optional.of("is within the noise of the runs");
        }
        return switch (figure) {
            case COLLECTIONS, FULL -> objectionToCount(change, figure == Figure.FULL ? Figure.HOUR : Figure.MINUTE);
            case PAUSED, P99, MAX, P50 -> objectionToPauses(change);
            default -> change.reaches(leastRatio(SHORT_RUN_TIME_RATIO)) ? Optional.empty() : BUSY_MACHINE;
        };
    }

    private double leastRatio(double inShortRuns) {
        return shorterSeconds < PauseCost.WINDOW_SECONDS ? inShortRuns : LEAST_RATIO;
    }

    private Optional<String> objectionToCount(Change rate, double periodSeconds) {
        if (isOfFewCollections(rate, periodSeconds)) {
            return Optional.of("rests on too few collections");
        }
        return rate.reaches(leastRatio(SHORT_RUN_RATIO)) ? Optional.empty() : BUSY_MACHINE;
    }

    private boolean isOfFewCollections(Change rate, double periodSeconds) {
        return (rate.larger() - rate.smaller()) * shorterSeconds / periodSeconds < FEWEST_MORE_COLLECTIONS;
    }

    private Optional<String> objectionToPauses(Change time) {
        double workingShare = (time.rose() ? other : base).workingShare();
        double ratio = leastRatio(Double.isNaN(workingShare) ? SHORT_RUN_BLIND_RATIO : SHORT_RUN_TIME_RATIO);
        if (!time.reaches(ratio)) {
            return BUSY_MACHINE;
        }
        return workingShare * time.larger() < ratio * time.smaller()
                ? Optional.of("may be the machine's doing, as GC threads were waiting for a CPU")
                : Optional.empty();
    }

    private void weigh(FindingChange change) {
        Optional<Finding> was = change.base().filter(Finding::isHarmful);
        Optional<Finding> is = change.other().filter(Finding::isHarmful);
        if (was.map(Finding::severity).equals(is.map(Finding::severity)) || liesNearItsThreshold(change)) {
            return;
        }
        boolean isWorse = was.isEmpty()
                || (is.isPresent() && is.get().severity().compareTo(was.get().severity()) < 0);
        Finding graver = (isWorse ? is : was).orElseThrow();
        String clause = named(change.trouble()) + (isWorse ? " is new" : " is gone");
        boolean decidesGoal = graver.variant() == Variant.GOAL_MISSED && base.missesGoal() != other.missesGoal();
        if (decidesGoal) {
            clause = "only " + (isWorse ? "the other run" : "the base") + " misses your goal of "
                    + Units.duration(base.diagnosis().goal().orElseThrow().seconds());
        } else if (change.status() == Status.REMAINS) {
            clause = named(change.trouble()) + " went from "
                    + change.base().orElseThrow().severity().id() + " to "
                    + change.other().orElseThrow().severity().id();
        }
        Optional<String> objection = objectionTo(change, graver, isWorse ? other : base);
        all.add(
                decidesGoal ? 0 : all.size(),
                new Reason(
                        objection.isEmpty() ? Weight.COST : Weight.DOUBT,
                        isWorse,
                        clause + objection.map(why -> ", which " + why).orElse("")));
    }

    /** Two runs that are nearly alike can lie on either side of the line between two severities. */
    private static boolean liesNearItsThreshold(FindingChange change) {
        if (change.trouble() != Trouble.TIME_PAUSED || change.status() != Status.REMAINS) {
            return false;
        }
        Measurement was = change.base().orElseThrow().measurement();
        Measurement is = change.other().orElseThrow().measurement();
        return Math.max(was.value(), is.value()) < LEAST_RATIO * Math.min(was.value(), is.value());
    }

    private Optional<String> objectionTo(FindingChange change, Finding graver, ComparedRun itsRun) {
        if (change.status() == Status.UNKNOWN) {
            return Optional.of("only one of the inputs could show");
        } else if (itsRun.isOverWithWarmUp(graver)) {
            return Optional.of("concerns only warm-up");
        } else if (OF_THE_MACHINE.contains(change.trouble())) {
            return Optional.of("may be the machine's doing");
        }
        // These two only put a threshold on a figure, so they are as noisy as it is.
        return switch (change.trouble()) {
            case LONG_PAUSES -> objectionToPauses(Change.of(Figure.MAX, base, other));
            case TIME_PAUSED -> {
                Change paused = Change.of(Figure.PAUSED, base, other);
                yield paused.isClear() || shorterSeconds < PauseCost.WINDOW_SECONDS
                        ? objectionToPauses(paused)
                        : Optional.empty();
            }
            default -> Optional.empty();
        };
    }

    private void weighSignsOfTrouble() {
        Optional<Doubt> was = base.diagnosis().doubt().filter(Doubt::isSignOfTrouble);
        Optional<Doubt> is = other.diagnosis().doubt().filter(Doubt::isSignOfTrouble);
        if (was.isPresent() != is.isPresent()) {
            all.add(new Reason(
                    Weight.DOUBT,
                    is.isPresent(),
                    (is.isPresent() ? "in the other run, " : "in the base, ")
                            + is.or(() -> was).orElseThrow().seen()));
        }
    }

    private static String named(Trouble trouble) {
        return "the finding \"" + trouble.title() + "\"";
    }
}
