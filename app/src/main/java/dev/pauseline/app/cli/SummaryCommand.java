package dev.pauseline.app.cli;

import dev.pauseline.app.json.SummaryJson;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pauseline summary}. */
@Command(
        name = SummaryCommand.NAME,
        description = "Prints the verdict, key figures and incidents of every JVM run.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  pauseline summary gc.log",
            "  pauseline summary logs.tar.gz --from 14:30 --to 14:35",
            "  kubectl logs orders | pauseline summary --json - | jq '.runs[].pauses.p99Ms'"
        })
final class SummaryCommand implements Callable<Integer> {
    static final String NAME = "summary";
    static final String JSON = "--json";

    private final Terminal terminal;

    @Mixin
    final Inputs inputs = new Inputs();

    @Option(names = JSON, order = 1, description = "Print everything as JSON.")
    boolean json;

    @Option(
            names = "--heap",
            paramLabel = "SIZE",
            order = 2,
            description = "Say what to expect with another heap, such as 4g.")
    @Nullable
    String heap;

    @Mixin
    final AssumptionOptions assumptions = new AssumptionOptions();

    @Mixin
    final OverlayOptions overlays = new OverlayOptions();

    SummaryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        double heapToTry = heap == null ? Double.NaN : Units.parseBytes(heap);
        if (heap != null && !(heapToTry >= 1 << 20)) {
            throw new CommandException("--heap " + heap + " is no heap size. Give one such as 512m or 4g.");
        }
        Assumptions given = assumptions.given();
        overlays.addSample(inputs.sources);
        List<DumpReport> dumps = inputs.dumps(terminal);
        List<RunPart> runs = overlays.layOver(AssumptionOptions.apply(given, inputs.every(terminal)), terminal);
        for (RunPart run : runs) {
            ReadWarnings.print(run.timeline(), terminal);
        }
        if (json) {
            SummaryJson.write(runs, dumps, heapToTry, terminal.out());
        } else {
            new SummaryText(terminal, heapToTry).write(runs, dumps);
        }
        return ExitCode.DONE;
    }
}
