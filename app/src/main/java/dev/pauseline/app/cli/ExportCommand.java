package dev.pauseline.app.cli;

import dev.pauseline.app.export.ChartImage;
import dev.pauseline.app.export.EventsCsv;
import dev.pauseline.app.export.Fonts;
import dev.pauseline.app.export.HtmlReport;
import dev.pauseline.app.export.OutputFile;
import dev.pauseline.app.export.Picture;
import dev.pauseline.app.export.PictureTooSmallException;
import dev.pauseline.app.input.HeapGuardedReader;
import dev.pauseline.app.report.RunPart;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
            "  pauseline export gc.log -o report.html"
        })
final class ExportCommand implements Callable<Integer> {
    private static final List<String> SUFFIXES = List.of("png", "svg", "csv", "html");

    private final Terminal terminal;

    @Mixin
    final Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            order = 1,
            description = "The file to write. Its suffix decides: .png, .svg, .csv or .html.")
    String output = "";

    @Mixin
    final PictureOptions options = new PictureOptions();

    @Mixin
    final OverlayOptions overlays = new OverlayOptions();

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path target = Sources.path(output);
        String suffix = output.substring(output.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (!SUFFIXES.contains(suffix)) {
            throw new CommandException("Cannot write " + output + ": its name must end in .png, .svg, .csv or .html.");
        }
        if (isInput(target) || overlays.reads(target)) {
            throw new CommandException("Cannot write " + output + ": it is the input.");
        }
        RunPart run =
                overlays.layOver(List.of(inputs.latest(terminal)), terminal).get(0);
        ReadWarnings.print(run.timeline(), terminal);
        try {
            OutputFile.write(target, content(suffix, run));
        } catch (PictureTooSmallException tooSmall) {
            throw new CommandException(String.valueOf(tooSmall.getMessage()), tooSmall);
        }
        return ExitCode.DONE;
    }

    /** A file in a folder that is read counts only if it holds GC data, so that an earlier export can be replaced. */
    private boolean isInput(Path target) throws IOException {
        if (!Files.isRegularFile(target)) {
            return false;
        }
        for (Path input : inputs.sources.paths()) {
            if (Files.exists(input)
                    && (Files.isSameFile(input, target)
                            || (target.toRealPath().startsWith(input.toRealPath())
                                    && HeapGuardedReader.holdsGcData(target)))) {
                return true;
            }
        }
        return false;
    }

    private OutputFile.Content content(String suffix, RunPart run) throws IOException {
        if (suffix.equals("csv")) {
            return out -> EventsCsv.write(run.timeline(), run.range(), out);
        }
        Fonts.require();
        Picture picture = options.picture(run);
        if (suffix.equals("html")) {
            return out -> HtmlReport.write(picture, out);
        }
        return suffix.equals("png")
                ? out -> out.write(ChartImage.png(picture, options.scale))
                : out -> out.write(ChartImage.svg(picture).getBytes(StandardCharsets.UTF_8));
    }
}
