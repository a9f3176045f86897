package dev.pauseline.app.cli;

import dev.pauseline.app.format.TypedLimit;
import dev.pauseline.app.format.TypedPackages;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which the user tells what the input does not. */
final class AssumptionOptions extends GoalOption {
    @Option(
            names = "--own-code",
            paramLabel = "PREFIX",
            order = 50,
            description = "A package of your own, such as com.example. Can be repeated. Default: worked out.")
    List<String> ownCode = new ArrayList<>();

    @Option(
            names = "--memory-limit",
            paramLabel = "SIZE",
            order = 51,
            description = "The container's memory limit, such as 512m or 2Gi. Default: what the input states.")
    @Nullable
    String memoryLimit;

    @Override
    Assumptions given() {
        return new Assumptions(
                ownCode.isEmpty() ? List.of() : packages(),
                memoryLimitBytes(),
                super.given().goalSeconds());
    }

    private OptionalDouble memoryLimitBytes() {
        OptionalDouble bytes = memoryLimit == null ? OptionalDouble.empty() : TypedLimit.parse(memoryLimit);
        if (memoryLimit != null && bytes.isEmpty()) {
            throw new CommandException(
                    "--memory-limit " + memoryLimit + " is no limit. Give a size with its unit, such as 512m.");
        }
        return bytes;
    }

    private List<String> packages() {
        String typed = String.join(", ", ownCode);
        return TypedPackages.parse(typed)
                .filter(names -> !names.isEmpty())
                .orElseThrow(() ->
                        new CommandException("--own-code " + typed + " is no package. Give one such as com.example."));
    }

    /** The options win over what an investigation has stored. */
    static List<RunPart> apply(Assumptions given, List<RunPart> parts) {
        List<RunPart> applied = new ArrayList<>();
        for (RunPart part : parts) {
            Timeline run = part.timeline();
            applied.add(given.isEmpty() ? part : part.with(run.withAssumptions(given.orElse(run.assumptions()))));
        }
        return applied;
    }
}
