package dev.pauseline.app.cli;

import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.export.ChoiceDocument;
import dev.pauseline.app.export.ComparisonDocument;
import dev.pauseline.app.export.Paintable;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.json.ChoiceJson;
import dev.pauseline.app.json.ComparisonJson;
import dev.pauseline.app.product.BundledSample;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Choice;
import dev.pauseline.model.compare.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pauseline compare}. */
@Command(
        name = "compare",
        description = "Sets two runs side by side, or names the winner of three or more.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  pauseline compare before.log after.log",
            "  pauseline compare before.log after.log -o change.png",
            "  pauseline compare g1.log parallel.log zgc.log --goal 10ms",
            "  pauseline compare before/ after/ --from 5m --json    leave out the first five minutes of each",
            "  pauseline compare gc.log gc.log --base-run 1         the first run in a file against its latest"
        })
final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "BASE OTHER...",
            arity = "0..*",
            hideParamSyntax = true,
            description = "Two to eight logs, recordings, archives or folders.")
    List<String> names = new ArrayList<>();

    @Option(names = Sources.SAMPLE, order = 50, description = "Take the bundled sample log as BASE.")
    boolean sample;

    @Option(names = "--json", order = 1, description = "Print the comparison as JSON.")
    boolean json;

    @Option(names = "--base-run", paramLabel = "N", order = 54, description = "The run of BASE, if not that of --run.")
    @Nullable
    Integer baseRun;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            order = 1,
            description = "Also write it to a file: a picture (.png, .svg) or a report (.html).")
    @Nullable
    String output;

    @Mixin
    final PictureOptions options = new PictureOptions();

    @Mixin
    final GoalOption goal = new GoalOption();

    @Mixin
    final RangeOptions narrowing = new RangeOptions();

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Path> paths = new ArrayList<>(sample ? List.of(BundledSample.path()) : List.of());
        names.forEach(name -> paths.addAll(Sources.expanded(name)));
        if (paths.size() < 2) {
            throw new CommandException("Name two inputs or more: pauseline compare BASE OTHER.");
        } else if (paths.size() > Choice.MOST_RUNS) {
            throw new CommandException("At most " + Choice.MOST_RUNS + " inputs can be compared, and these are "
                    + paths.size() + ". pauseline summary sets any number against each other.");
        } else if (paths.size() > 2 && !options.lanes.isEmpty()) {
            throw new CommandException("--lanes is for two runs. The picture of more has their percentiles.");
        }
        Assumptions given = goal.given();
        OutputTarget target = output == null ? null : OutputTarget.of(output, List.of("png", "svg", "html"), paths);
        List<RunPart> parts = AssumptionOptions.apply(given, oneRunOfEach(paths));
        parts.forEach(part -> ReadWarnings.print(part.timeline(), terminal));
        if (parts.size() == 2) {
            compare(parts.get(0), parts.get(1), target);
        } else {
            choose(parts, target);
        }
        return ExitCode.DONE;
    }

    /** An input that is named twice is read once, as standard input has to be. */
    private List<RunPart> oneRunOfEach(List<Path> paths) throws IOException {
        Map<Path, List<Timeline>> inputs = new HashMap<>();
        List<RunPart> parts = new ArrayList<>();
        for (Path path : paths) {
            List<Timeline> runs = inputs.containsKey(path) ? inputs.get(path) : read(List.of(path));
            inputs.put(path, runs);
            parts.add((parts.isEmpty() && baseRun != null ? narrowing.withRun(baseRun) : narrowing)
                    .latest(runs, terminal));
        }
        return parts;
    }

    private void choose(List<RunPart> parts, @Nullable OutputTarget target) throws IOException {
        Choice choice = new Choice(parts.stream().map(RunPart::statistics).toList());
        if (target != null) {
            ChoiceDocument document = new ChoiceDocument(choice, options.theme);
            Paintable picture =
                    options.size == null ? document.picture() : document.picture(options.width(), options.height());
            target.write(options.withinLimits(picture), options.scale, document::writeReport);
        }
        if (json) {
            ChoiceJson.write(parts, choice, terminal.out());
        } else {
            ComparisonText.write(parts, choice, terminal);
        }
    }

    private void compare(RunPart base, RunPart other, @Nullable OutputTarget target) throws IOException {
        Comparison comparison = Comparison.of(base.timeline(), base.range(), other.timeline(), other.range());
        if (target != null) {
            export(target, base, other, comparison);
        }
        if (json) {
            ComparisonJson.write(base, other, comparison, terminal.out());
        } else {
            ComparisonText.write(base, other, comparison, terminal);
        }
    }

    private void export(OutputTarget target, RunPart base, RunPart other, Comparison comparison) throws IOException {
        Picture left = options.picture(base);
        Picture right = options.picture(other);
        // A lane's switches are looked up only for a run that has its data.
        LaneSettings settings = left.viewpoint().settings().choices().size()
                        >= right.viewpoint().settings().choices().size()
                ? left.viewpoint().settings()
                : right.viewpoint().settings();
        ComparisonDocument document = new ComparisonDocument(
                asLongAs(left.viewpoint().with(settings), right.viewpoint()),
                asLongAs(right.viewpoint().with(settings), left.viewpoint()),
                options.lanes.isEmpty() ? Lanes.defaultsForBoth(base.timeline(), other.timeline()) : left.lanes(),
                comparison);
        Paintable picture = options.size == null ? document.picture() : document.picture(left.width(), left.height());
        target.write(options.withinLimits(picture), options.scale, document::writeReport);
    }

    /** Gives both sides the same scale of time, unless that would show more of a run than was compared. */
    private static Viewpoint asLongAs(Viewpoint own, Viewpoint other) {
        TimeRange range = own.range();
        boolean widens =
                own.timeline().axis().isTimed() == other.timeline().axis().isTimed()
                        && range.to() >= own.timeline().span().to()
                        && range.length() < other.range().length();
        return widens
                ? own.over(
                        new TimeRange(range.from(), range.from() + other.range().length()))
                : own;
    }

    private List<Timeline> read(List<Path> input) throws IOException {
        return InvestigationInput.isAmong(input)
                ? new InvestigationInput(input).read(terminal)
                : HeapGuardedReader.read(input);
    }
}
