package dev.pauseline.app.cli;

import dev.pauseline.app.export.DumpDocument;
import dev.pauseline.app.export.EventsCsv;
import dev.pauseline.app.export.FleetDocument;
import dev.pauseline.app.export.HtmlReport;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.format.PathNames;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Assumptions;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pauseline export}. */
@Command(
        name = "export",
        description = "Writes charts, events or a report to a file, with no display.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  pauseline export gc.log -o incident.png --from 14:30 --to 14:35 --scale 2",
            "  pauseline export gc.log -o copy.svg --lanes 'pauses:Log,phase:Object Copy'",
            "  pauseline export gc.log -o report.html",
            "  pauseline export app.jfr -o spike.svg --flame-graph allocations --from 14:30 --to 14:31",
            "  pauseline export pods/ --fleet -o fleet.png"
        })
final class ExportCommand implements Callable<Integer> {
    private static final List<String> SUFFIXES = List.of("png", "svg", "csv", "html", FlameOptions.COLLAPSED);

    private final Terminal terminal;

    @Mixin
    final Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            order = 1,
            description = "The file to write. Its suffix decides: .png, .svg, .csv, .html or .collapsed.")
    String output = "";

    @Option(names = "--fleet", order = 8, description = "Export the overview of all runs, in place of the latest run.")
    boolean fleet;

    @Mixin
    final PictureOptions options = new PictureOptions();

    @Mixin
    final AssumptionOptions assumptions = new AssumptionOptions();

    @Mixin
    final OverlayOptions overlays = new OverlayOptions();

    @Mixin
    final FlameOptions flame = new FlameOptions();

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        OutputTarget target = OutputTarget.of(output, SUFFIXES, inputs.files());
        if (overlays.reads(target.path())) {
            throw new CommandException("Cannot write " + output + ": it is the input.");
        }
        Assumptions given = assumptions.given();
        List<DumpReport> dumps = inputs.dumps(terminal);
        if (!inputs.hasRuns()) {
            exportDump(target, dumps.get(dumps.size() - 1));
            return ExitCode.DONE;
        } else if (fleet) {
            exportFleet(target, given);
            return ExitCode.DONE;
        }
        overlays.addSample(inputs.sources);
        RunPart run = overlays.layOver(AssumptionOptions.apply(given, List.of(inputs.latest(terminal))), terminal)
                .get(0);
        ReadWarnings.print(run.timeline(), terminal);
        if (flame.areAskedFor(target)) {
            flame.export(run, target, options);
        } else if (target.suffix().equals("csv")) {
            target.write(out -> EventsCsv.write(run.timeline(), run.range(), out));
        } else {
            Picture picture = options.picture(run, inputs.viewOf(run));
            target.write(picture, options.scale, out -> HtmlReport.write(picture, out));
        }
        return ExitCode.DONE;
    }

    private void exportDump(OutputTarget target, DumpReport latest) throws IOException {
        if (fleet
                || !options.lanes.isEmpty()
                || flame.areAskedFor(target)
                || !overlays.sources().isEmpty()) {
            throw new CommandException(
                    "--fleet, --lanes, --overlay and flame graphs are for runs. Leave them out for a heap dump.");
        }
        DumpDocument document = new DumpDocument(latest, options.theme, List.of(), options.width());
        if (target.suffix().equals("csv")) {
            target.write(document::writeCsv);
        } else {
            target.write(options.withinLimits(document.picture()), options.scale, document::writeReport);
        }
    }

    private void exportFleet(OutputTarget target, Assumptions given) throws IOException {
        if (!options.lanes.isEmpty()
                || options.size != null
                || flame.areAskedFor(target)
                || !overlays.sources().isEmpty()) {
            throw new CommandException(
                    "--lanes, --size, --overlay and flame graphs are for one run. Leave them out with --fleet.");
        }
        List<RunPart> runs = AssumptionOptions.apply(given, inputs.every(terminal));
        runs.forEach(run -> ReadWarnings.print(run.timeline(), terminal));
        FleetDocument overview = new FleetDocument(
                PathNames.of(inputs.sources.paths()), RunPart.fleetOf(runs), options.theme, options.time);
        if (target.suffix().equals("csv")) {
            target.write(overview::writeCsv);
        } else {
            target.write(options.withinLimits(overview.picture()), options.scale, overview::writeReport);
        }
    }
}
