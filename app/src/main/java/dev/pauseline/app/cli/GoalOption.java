package dev.pauseline.app.cli;

import dev.pauseline.app.format.TypedGoal;
import dev.pauseline.model.Assumptions;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --goal}, which some commands take without the other {@link AssumptionOptions}. */
class GoalOption {
    @Option(
            names = "--goal",
            paramLabel = "TIME",
            order = 49,
            description = "Your own limit for a pause, such as 5ms. Default: the collector's.")
    @Nullable
    String goal;

    /** Call it before reading, so that a wrong value is refused at once. */
    Assumptions given() {
        OptionalDouble seconds = goal == null ? OptionalDouble.empty() : TypedGoal.parse(goal);
        if (goal != null && seconds.isEmpty()) {
            throw new CommandException("--goal " + goal + " is no goal. " + TypedGoal.HINT);
        }
        return Assumptions.NONE.withGoal(seconds);
    }
}
