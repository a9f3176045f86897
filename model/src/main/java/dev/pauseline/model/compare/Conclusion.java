package dev.pauseline.model.compare;

import dev.pauseline.model.compare.Reason.Weight;
import dev.pauseline.model.diagnosis.Doubt;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a comparison comes to, in one sentence. The weightiest {@link Reasons} that there are decide it. */
public record Conclusion(Outcome outcome, String sentence) {
    /** Of the other run against the base. */
    public enum Outcome {
        BETTER,
        WORSE,
        MIXED,
        SAME,
        UNKNOWN
    }

    /** More do not fit in a sentence. */
    private static final int MOST_REASONS = 2;

    /** A run that is this many times shorter had far less chance to meet a full collection or a long pause. */
    private static final double MUCH_SHORTER = 5;

    static Conclusion of(ComparedRun base, ComparedRun other, List<Comparison.FindingChange> findings) {
        if (base.failure().isPresent() && other.failure().isPresent()) {
            return unknown("both runs crashed or ran out of memory");
        }
        Reasons reasons = new Reasons(base, other, findings);
        for (Weight weight : List.of(Weight.FAILURE, Weight.COST)) {
            if (!reasons.of(weight).isEmpty()) {
                return decided(reasons, weight, base, other);
            }
        }
        Optional<String> doubt = thinness("the other run", other)
                .or(() -> thinness("the base", base))
                .or(() -> reasons.of(Weight.DOUBT).stream().map(Reason::clause).findFirst());
        if (doubt.isPresent()) {
            return unknown(doubt.get());
        } else if (!reasons.hasWeighedCosts()) {
            return new Conclusion(Outcome.UNKNOWN, "The runs have too little in common to say which is better.");
        }
        return reasons.of(Weight.SHAPE).isEmpty()
                ? new Conclusion(Outcome.SAME, "Neither run is clearly better in the figures that both have.")
                : decided(reasons, Weight.SHAPE, base, other);
    }

    private static Conclusion decided(Reasons reasons, Weight weight, ComparedRun base, ComparedRun other) {
        List<Reason> deciding = reasons.of(weight);
        Optional<Reason> gain =
                deciding.stream().filter(reason -> !reason.isWorse()).findFirst();
        Optional<Reason> loss = deciding.stream().filter(Reason::isWorse).findFirst();
        String when = weight != Weight.FAILURE && (base.leavesWarmUpOut() || other.leavesWarmUpOut())
                ? " after warm-up: "
                : ": ";
        if (gain.isPresent() && loss.isPresent()) {
            return new Conclusion(
                    Outcome.MIXED,
                    "The other run is both better and worse" + when + gain.get().clause() + ", but "
                            + loss.get().clause() + ".");
        }
        boolean isWorse = loss.isPresent();
        ComparedRun winner = isWorse ? base : other;
        String name = isWorse ? "the base" : "the other run";
        ComparedRun loser = isWorse ? other : base;
        Optional<String> byDefault = winsByDefault(name, winner, loser)
                .or(() -> damage(name, winner).filter(any -> weight != Weight.FAILURE));
        if (byDefault.isPresent()) {
            return unknown(deciding.get(0).clause() + ", but " + byDefault.get());
        }
        Optional<String> against = shortness(name, winner, loser)
                .or(() -> reasons.all().stream()
                        .filter(reason -> reason.isWorse() != isWorse && weight != Weight.FAILURE)
                        .map(Reason::clause)
                        .findFirst());
        return new Conclusion(
                isWorse ? Outcome.WORSE : Outcome.BETTER,
                "The other run is " + (isWorse ? "worse" : "better") + when
                        + deciding.stream()
                                .limit(MOST_REASONS)
                                .map(Reason::clause)
                                .collect(Collectors.joining(", and "))
                        + against.map(clause -> "; but " + clause).orElse("") + ".");
    }

    /** Why a run may look better only for having been short. */
    private static Optional<String> winsByDefault(String name, ComparedRun winner, ComparedRun loser) {
        if (loser.failure().isPresent() && winner.mayLeak() && winner.seenSeconds() < loser.seenSeconds()) {
            return Optional.of(name + " was shorter, and its memory was growing too");
        }
        Optional<String> shortness = shortness(name, winner, loser);
        return winner.thinness()
                .filter(doubt -> doubt.kind() == Doubt.Kind.TOO_LITTLE)
                .filter(doubt -> shortness.isPresent() || winner.seenSeconds() < Noise.SHORTEST_SECONDS)
                .flatMap(doubt -> shortness.or(() -> thinness(name, winner)));
    }

    /** A log that has lost pauses flatters its run. */
    private static Optional<String> damage(String name, ComparedRun winner) {
        return winner.diagnosis().damage().map(doubt -> "in " + name + ", " + doubt.seen());
    }

    static Optional<String> shortness(String name, ComparedRun winner, ComparedRun loser) {
        double seconds = Figure.LENGTH.of(winner.whole());
        double longer = Figure.LENGTH.of(loser.whole());
        return longer > MUCH_SHORTER * seconds
                ? Optional.of(name + " lasted only " + Units.duration(seconds) + ", against " + Units.duration(longer))
                : Optional.empty();
    }

    private static Optional<String> thinness(String name, ComparedRun run) {
        return run.thinness().map(doubt -> "in " + name + ", " + doubt.seen());
    }

    private static Conclusion unknown(String why) {
        return new Conclusion(Outcome.UNKNOWN, "There is no telling which is better: " + why + ".");
    }
}
