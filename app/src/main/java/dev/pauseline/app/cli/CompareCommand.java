package dev.pauseline.app.cli;

import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.export.ComparisonDocument;
import dev.pauseline.app.export.Paintable;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.json.ComparisonJson;
import dev.pauseline.app.product.BundledSample;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pauseline compare}. */
@Command(
        name = "compare",
        description = "Sets two runs side by side, as before and after a change.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  pauseline compare before.log after.log",
            "  pauseline compare before.log after.log -o change.png",
            "  pauseline compare before/ after/ --from 5m --json    leave out the first five minutes of each",
            "  pauseline compare gc.log gc.log --base-run 1         the first run in a file against its latest"
        })
final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "BASE OTHER",
            arity = "0..2",
            hideParamSyntax = true,
            description = "Two logs, recordings, archives or folders.")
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
    final RangeOptions narrowing = new RangeOptions();

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<Path> paths = new ArrayList<>(sample ? List.of(BundledSample.path()) : List.of());
        names.forEach(name -> paths.addAll(Sources.expanded(name)));
        if (paths.size() != 2) {
            throw new CommandException("Name two inputs: pauseline compare BASE OTHER.");
        }
        OutputTarget target = output == null ? null : OutputTarget.of(output, List.of("png", "svg", "html"), paths);
        List<Timeline> baseRuns = read(paths.subList(0, 1));
        List<Timeline> otherRuns = paths.get(1).equals(paths.get(0)) ? baseRuns : read(paths.subList(1, 2));
        RunPart base = (baseRun == null ? narrowing : narrowing.withRun(baseRun)).latest(baseRuns, terminal);
        RunPart other = narrowing.latest(otherRuns, terminal);
        ReadWarnings.print(base.timeline(), terminal);
        ReadWarnings.print(other.timeline(), terminal);
        Comparison comparison = Comparison.of(base.timeline(), base.range(), other.timeline(), other.range());
        if (target != null) {
            export(target, base, other, comparison);
        }
        if (json) {
            ComparisonJson.write(base, other, comparison, terminal.out());
        } else {
            ComparisonText.write(base, other, comparison, terminal);
        }
        return ExitCode.DONE;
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
