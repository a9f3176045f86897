package dev.pauseline.model.compare;

import dev.pauseline.model.compare.Comparison.FindingChange;
import dev.pauseline.model.compare.Comparison.Status;
import dev.pauseline.model.compare.Reason.Weight;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what speaks for and against the other run, and gives each its weight. */
final class Reasons {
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

    /** More collections are no cost if the time paused fell by so many times the factor by which they rose. */
    private static final double OUTWEIGHING_FACTOR = 3;

    private static final Set<Trouble> OF_THE_MACHINE = Set.of(Trouble.STARVED_THREADS, Trouble.KERNEL_TIME);

    /** What these find does not hang on how long anything took. Any other is a warning for the time that it cost. */
    private static final Set<Trouble> OF_MEMORY = Set.of(
            Trouble.JVM_CRASH,
            Trouble.OUT_OF_MEMORY,
            Trouble.MEMORY_LIMIT,
            Trouble.LIVE_SET_GROWTH,
            Trouble.NATIVE_MEMORY_GROWTH,
            Trouble.METASPACE_PRESSURE,
            Trouble.FULL_GC,
            Trouble.EVACUATION_FAILURE);

    private final ComparedRun base;
    private final ComparedRun other;
    private final Noise noise;
    private final List<Reason> all = new ArrayList<>();
    private final Map<Figure, Change> proven = new EnumMap<>(Figure.class);
    private boolean hasWeighedCosts;

    Reasons(ComparedRun base, ComparedRun other, List<FindingChange> findings) {
        this.base = base;
        this.other = other;
        noise = new Noise(base, other);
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
        if (change.larger() - change.smaller() <= criterion.least() || !change.reaches(Noise.LEAST_RATIO)) {
            return;
        }
        String clause = figure.words() + (change.rose() ? " rose from " : " fell from ")
                + figure.quantity().format(change.base()) + " to "
                + figure.quantity().format(change.other());
        Weight weight = weightOf(criterion, change);
        Optional<String> objection = noise.objectionTo(figure, change);
        if (objection.isEmpty()) {
            all.add(new Reason(weight, change.rose(), clause));
            proven.put(figure, change);
        } else if (noise.cannotBeDismissed(figure, weight, change)) {
            all.add(new Reason(Weight.DOUBT, change.rose(), clause + ", which " + objection.get()));
        }
    }

    private Weight weightOf(Criterion criterion, Change change) {
        return switch (criterion.figure()) {
            case P99, MAX -> base.missesGoal() || other.missesGoal() ? Weight.COST : criterion.weight();
            case COLLECTIONS -> {
                Change paused = proven.get(Figure.PAUSED);
                boolean outweighed = paused != null
                        && paused.rose() != change.rose()
                        && paused.reaches(OUTWEIGHING_FACTOR * change.larger() / change.smaller());
                yield outweighed ? Weight.SHAPE : criterion.weight();
            }
            default -> criterion.weight();
        };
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
                    + Wording.asClause(change.base().orElseThrow().severity().label()) + " to "
                    + Wording.asClause(change.other().orElseThrow().severity().label());
        }
        Optional<String> objection = objectionTo(change, graver, isWorse);
        all.add(
                decidesGoal ? 0 : all.size(),
                new Reason(
                        objection.isEmpty() ? Weight.COST : Weight.DOUBT,
                        isWorse,
                        clause + objection.map(why -> ", which " + why).orElse("")));
    }

    /** Two runs that are nearly alike can lie on either side of the line between two severities. */
    private static boolean liesNearItsThreshold(FindingChange change) {
        if (OF_MEMORY.contains(change.trouble()) || change.status() != Status.REMAINS) {
            return false;
        }
        Measurement was = change.base().orElseThrow().measurement();
        Measurement is = change.other().orElseThrow().measurement();
        return was.quantity() == is.quantity()
                && Math.max(was.value(), is.value()) < Noise.LEAST_RATIO * Math.min(was.value(), is.value());
    }

    private Optional<String> objectionTo(FindingChange change, Finding graver, boolean isWorse) {
        if (change.status() == Status.UNKNOWN) {
            return Optional.of("only one of the inputs could show");
        } else if ((isWorse ? other : base).isOverWithWarmUp(graver)) {
            return Optional.of("concerns only warm-up");
        } else if (OF_THE_MACHINE.contains(change.trouble())) {
            return Optional.of("may be the machine's doing");
        } else if (graver.severity() == Severity.CRITICAL || OF_MEMORY.contains(change.trouble())) {
            return Optional.empty();
        }
        // A warning puts a threshold on a time, so it is as noisy as that time.
        if (change.trouble() == Trouble.LONG_PAUSES) {
            return noise.objectionToPauses(Change.of(Figure.MAX, base, other));
        }
        boolean isBorneOut = proven.values().stream().anyMatch(figure -> figure.rose() == isWorse);
        return isBorneOut || !noise.isOfShortRuns() ? Optional.empty() : Noise.BUSY_MACHINE;
    }

    private void weighSignsOfTrouble() {
        Optional<Doubt> was = base.signOfTrouble();
        Optional<Doubt> is = other.signOfTrouble();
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
