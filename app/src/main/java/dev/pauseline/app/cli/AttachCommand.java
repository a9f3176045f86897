package dev.pauseline.app.cli;

import dev.pauseline.app.window.WindowLauncher;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code pauseline attach}. */
@Command(
        name = "attach",
        description = "Opens the window on a running JVM.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  pauseline attach 4312", "  pauseline attach orders:9010 --user monitor --tls"})
final class AttachCommand implements Callable<Integer> {
    @Mixin
    final TargetOptions jvm = new TargetOptions();

    @Override
    public Integer call() throws IOException {
        Target target = jvm.target();
        WindowLauncher.attach(target, jvm.recordingOptions());
        return ExitCode.DONE;
    }
}
