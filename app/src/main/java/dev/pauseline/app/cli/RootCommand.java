package dev.pauseline.app.cli;

import dev.pauseline.app.window.WindowLauncher;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.overlay.OverlaySource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** {@code pauseline [PATH...]}: opens the window. */
@Command(
        name = "pauseline",
        description = "Shows what a garbage collector did and why. Without a command, opens the window.",
        sortOptions = false,
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  pauseline gc.log                        open a log in the window",
            "  pauseline --sample                      open the bundled sample",
            "  pauseline summary logs/                 key figures and findings",
            "  pauseline export gc.log -o report.html  a report to share",
            "  pauseline check gc.log --p99 50ms       fail a build on slow pauses",
            "",
            "Exit codes: 0 done, 1 a limit of 'check' was exceeded, 2 wrong usage or unusable input."
        })
final class RootCommand implements Callable<Integer> {
    @Mixin
    final Sources sources = new Sources();

    @Mixin
    final AssumptionOptions assumptions = new AssumptionOptions();

    @Mixin
    final OverlayOptions overlays = new OverlayOptions();

    @Option(
            names = Cli.STACK_TRACE,
            scope = ScopeType.INHERIT,
            order = 97,
            description = "On failure, also print the stack trace.")
    boolean stackTrace;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 98,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            order = 99,
            description = "Show the version.")
    boolean version;

    @Override
    public Integer call() throws IOException {
        List<Path> paths = sources.named();
        List<OverlaySource> laidOver = overlays.sources();
        if (!laidOver.isEmpty() && paths.isEmpty() && !sources.sample) {
            throw new CommandException("--overlay needs a GC log to lie over. Name one too.");
        }
        Assumptions given = assumptions.given();
        boolean opensRuns = !paths.isEmpty() || sources.sample;
        if (!given.withGoal(OptionalDouble.empty()).isEmpty() && !opensRuns) {
            throw new CommandException("That option tells about a run. Name its GC log or recording too.");
        }
        WindowLauncher.readEarly(paths, sources.sample);
        WindowLauncher.launch(window -> {
            window.open(paths);
            if (sources.sample) {
                window.openSample();
            }
            laidOver.forEach(window::overlay);
            given.goalSeconds().ifPresent(window::rememberGoal);
            if (!given.isEmpty() && opensRuns) {
                window.assume(given);
            }
        });
        return ExitCode.DONE;
    }
}
