package dev.pauseline.app.cli;

import dev.pauseline.model.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick a run and a stretch of it. */
final class Narrowing {
    @Option(names = "--run", paramLabel = "N", order = 51, description = "Only the N-th JVM run, the oldest being 1.")
    @Nullable
    Integer run;

    List<Selection> every(List<Timeline> runs) {
        if (run != null && (run < 1 || run > runs.size())) {
            throw new CommandException("There is no run " + run + ": " + runs.get(0).name() + " holds "
                    + (runs.size() == 1 ? "one run." : "runs 1 to " + runs.size() + "."));
        }
        List<Selection> selections = new ArrayList<>();
        for (int number = 1; number <= runs.size(); number++) {
            Timeline timeline = runs.get(number - 1);
            if (run == null || run == number) {
                selections.add(new Selection(timeline, timeline.span(), number, runs.size()));
            }
        }
        return selections;
    }

    Selection latest(List<Timeline> runs, Terminal terminal) {
        List<Selection> selections = every(runs);
        Selection latest = selections.get(selections.size() - 1);
        if (selections.size() > 1) {
            terminal.note(latest.timeline().name() + ": taking run " + latest.number() + " of " + runs.size()
                    + ", the latest. Pick another with --run N.");
        }
        return latest;
    }
}
