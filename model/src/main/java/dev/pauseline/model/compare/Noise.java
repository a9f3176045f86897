package dev.pauseline.model.compare;

import dev.pauseline.model.compare.Reason.Weight;
import dev.pauseline.model.diagnosis.evidence.PauseCost;
import java.util.Optional;

/** Says whether chance, or other work on the machine, can explain a change between two runs. */
final class Noise {
    /** A start-up or a pasted fragment has no slices to speak of. */
    static final double SHORTEST_SECONDS = 2;

    /** The larger of two costs must be this many times the smaller. */
    static final double LEAST_RATIO = 1.25;

    /** In place of that, for a run of under a minute: other work on the machine can outlast it, and slow all its slices. */
    private static final double SHORT_RUN_RATIO = 1.5;

    /** That work stretches times more than it holds back allocation, so it takes this to prove a change in one. */
    private static final double SHORT_RUN_TIME_RATIO = 2;

    /** And this, where no CPU times show whether GC threads were waiting. */
    private static final double SHORT_RUN_BLIND_RATIO = 5;

    /** Waiting for a CPU adds tens of milliseconds to a pause, so it does not explain a mean pause of this length. */
    private static final double BEYOND_SCHEDULING_SECONDS = 0.25;

    static final Optional<String> BUSY_MACHINE = Optional.of("is no more than a busy machine can do");

    /** One pause this long, and so many times the longest of the other run, may be chance, but users notice it. */
    private static final double SPIKE_SECONDS = 0.1;

    private static final double SPIKE_RATIO = 3;

    /** Where a run ends decides one collection more or less, and chance another. */
    private static final int FEWEST_MORE_COLLECTIONS = 3;

    private final ComparedRun base;
    private final ComparedRun other;
    private final double shorterSeconds;

    Noise(ComparedRun base, ComparedRun other) {
        this.base = base;
        this.other = other;
        shorterSeconds = Math.min(base.seenSeconds(), other.seenSeconds());
    }

    boolean isOfShortRuns() {
        return shorterSeconds < PauseCost.WINDOW_SECONDS;
    }

    /** Whether a change that is not proven is still too plain or too large to call the runs the same. */
    boolean cannotBeDismissed(Figure figure, Weight weight, Change change) {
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

    /** Why a change is not proven, as the end of a clause that begins with "which". Empty if it is. */
    Optional<String> objectionTo(Figure figure, Change change) {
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
        return isOfShortRuns() ? inShortRuns : LEAST_RATIO;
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

    Optional<String> objectionToPauses(Change time) {
        ComparedRun slower = time.rose() ? other : base;
        double workingShare = slower.workingShare();
        double ratio = slower.value(Figure.MEAN) >= BEYOND_SCHEDULING_SECONDS
                ? LEAST_RATIO
                : leastRatio(Double.isNaN(workingShare) ? SHORT_RUN_BLIND_RATIO : SHORT_RUN_TIME_RATIO);
        if (!time.reaches(ratio)) {
            return BUSY_MACHINE;
        }
        return workingShare * time.larger() < ratio * time.smaller()
                ? Optional.of("may be the machine's doing, as GC threads were waiting for a CPU")
                : Optional.empty();
    }
}
