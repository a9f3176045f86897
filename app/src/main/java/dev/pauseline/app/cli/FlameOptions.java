package dev.pauseline.app.cli;

import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.export.CollapsedStacks;
import dev.pauseline.app.export.FlamePicture;
import dev.pauseline.app.export.Paintable;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.report.CodeTable;
import dev.pauseline.app.report.CodeText;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.profile.FlameGraph;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Subject;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that export a flame graph, or its stacks as text, in place of the lanes. */
final class FlameOptions {
    static final String COLLAPSED = "collapsed";

    @Option(
            names = "--flame-graph",
            paramLabel = "WHAT",
            order = 10,
            description =
                    "Export the stacks of allocations, leaks, humongous, system-gc, thread-starts or malloc, as .png, .svg or .collapsed.")
    @Nullable
    String what;

    @Option(names = "--callers", order = 11, description = "Begin the flame graph at the methods that allocate.")
    boolean callers;

    @Option(names = "--fold", order = 11, description = "Fold away all frames but those of your own code.")
    boolean fold;

    @Option(
            names = "--search",
            paramLabel = "TEXT",
            order = 12,
            description = "Mark the flame graph's boxes that hold this.")
    String search = "";

    boolean areAskedFor(OutputTarget target) {
        return what != null
                || callers
                || fold
                || !search.isEmpty()
                || target.suffix().equals(COLLAPSED);
    }

    void export(RunPart run, OutputTarget target, PictureOptions options) throws IOException {
        Subject subject = subject();
        if (!List.of("png", "svg", COLLAPSED).contains(target.suffix()) || !options.lanes.isEmpty()) {
            throw new CommandException(
                    "A flame graph is written as .png, .svg or .collapsed, and has no --lanes. The .html report has one anyway.");
        }
        Timeline timeline = run.timeline();
        Profile profile = subject.profile(timeline, run.range());
        if (!profile.hasStacks()) {
            CodeTable table = CodeTable.of(subject);
            throw new CommandException(CodeText.whyEmpty(table, timeline, run.range())
                    + CodeText.recipe(table, timeline)
                            .map(recipe -> "\n" + recipe.text())
                            .orElse(""));
        }
        FlameGraph.Direction direction = callers ? FlameGraph.Direction.CALLERS : FlameGraph.Direction.CALLEES;
        FlameGraph graph = new FlameGraph(profile, direction, fold, origin -> true);
        if (target.suffix().equals(COLLAPSED)) {
            target.write(out -> CollapsedStacks.write(graph, out));
        } else {
            Picture usual = options.picture(run);
            Paintable picture = new FlamePicture(
                    usual.viewpoint(),
                    Flame.of(graph, timeline).searching(search),
                    FlamePicture.describe(subject, profile, direction),
                    usual.width());
            target.write(options.withinLimits(picture), options.scale, out -> {});
        }
    }

    private Subject subject() {
        String name = Objects.requireNonNullElse(what, "allocations");
        return Stream.of(Subject.values())
                .filter(subject -> subject.name().replace('_', '-').equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new CommandException("There is no flame graph of \"" + name
                        + "\". Give allocations, leaks, humongous, system-gc, thread-starts or malloc."));
    }
}
