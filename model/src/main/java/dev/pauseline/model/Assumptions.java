package dev.pauseline.model;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What the user tells us about a run. It wins over what the source states and over what is worked out.
 *
 * @param ownCode the packages and classes of the user's own; empty to have them worked out
 * @param memoryLimitBytes of the container
 * @param goalSeconds the longest that a pause should take
 */
public record Assumptions(List<String> ownCode, OptionalDouble memoryLimitBytes, OptionalDouble goalSeconds) {
    public static final Assumptions NONE = new Assumptions(List.of(), OptionalDouble.empty(), OptionalDouble.empty());

    public Assumptions {
        ownCode = List.copyOf(ownCode);
    }

    /** With all that this leaves open taken from the other. */
    public Assumptions orElse(Assumptions other) {
        return new Assumptions(
                ownCode.isEmpty() ? other.ownCode : ownCode,
                memoryLimitBytes.isEmpty() ? other.memoryLimitBytes : memoryLimitBytes,
                goalSeconds.isEmpty() ? other.goalSeconds : goalSeconds);
    }

    public Assumptions withGoal(OptionalDouble seconds) {
        return new Assumptions(ownCode, memoryLimitBytes, seconds);
    }

    /** Not {@code equals}, which is slow to start, since the summary of every plain log asks. */
    public boolean isEmpty() {
        return ownCode.isEmpty() && memoryLimitBytes.isEmpty() && goalSeconds.isEmpty();
    }
}
