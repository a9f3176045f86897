package dev.pauseline.app.cli;

import dev.pauseline.app.format.TypedTime;
import dev.pauseline.model.Assumptions;
import dev.pauseline.parsers.formats.capture.CaptureFile;
import dev.pauseline.parsers.live.Recorder;
import dev.pauseline.parsers.live.RecordingDepth;
import dev.pauseline.parsers.live.Sampling;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pauseline record}. */
@Command(
        name = "record",
        description = "Records a running JVM to a capture, which opens like a log, and prints incidents as they come.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  pauseline record 4312 -o orders.pauseline --duration 10m",
            "  pauseline record orders:9010 --user monitor --tls -o orders.pauseline < password.txt"
        })
final class RecordCommand implements Callable<Integer> {
    private static final double CHECK_SECONDS = 0.5;

    private final Terminal terminal;

    @Mixin
    final TargetOptions jvm = new TargetOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            order = 1,
            description = "The capture to write, by custom named *.pauseline.")
    Path output = Path.of("");

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            order = 2,
            description = "How long to record, as in 30s or 2h. Without it: until Ctrl-C or the JVM's exit.")
    @Nullable
    String duration;

    @Option(names = "--overwrite", order = 3, description = "Replace OUT if it exists.")
    boolean overwrite;

    @Mixin
    final AssumptionOptions assumptions = new AssumptionOptions();

    RecordCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        double seconds = seconds();
        checkOutput();
        Assumptions told = assumptions.given();
        Target target = jvm.target();
        try (CaptureFile file = new CaptureFile(output);
                Recorder recorder = Recorder.start(target, jvm.recordingOptions(), file)) {
            // Ctrl-C ends the recorder by itself. This only keeps the process until the outcome is printed.
            CompletableFuture<Void> reported = new CompletableFuture<>();
            Runtime.getRuntime().addShutdownHook(new Thread(reported::join));
            try {
                terminal.note("Recording " + target.name() + " to " + output
                        + (duration == null ? ". Ctrl-C ends it." : " for " + duration + "."));
                AlertPrinter alerts = new AlertPrinter(terminal, output, told);
                Runnable look = () -> alerts.look(recorder.status(), file.runs());
                watch(recorder, seconds, look);
                return finish(recorder, look);
            } finally {
                reported.complete(null);
            }
        }
    }

    private void watch(Recorder recorder, double seconds, Runnable look) throws InterruptedException {
        long start = System.nanoTime();
        String detail = "";
        Sampling sampling = new Sampling(Sampling.State.OFF, "");
        LiveSource.State state = LiveSource.State.RUNNING;
        double left;
        do {
            RecordingDepth depth = recorder.detail();
            if (!detail.equals(depth.summary())) {
                detail = depth.summary();
                terminal.note(
                        depth.level() == RecordingDepth.Level.NOT_ASKED
                                ? detail + " --jfr adds exact pauses, phases and safepoints. " + depth.more()
                                : detail);
            }
            if (!sampling.equals(recorder.sampling())) {
                sampling = recorder.sampling();
                terminal.note(
                        sampling.state() == Sampling.State.ON
                                ? sampling.sentence() + " " + Sampling.cost(recorder.release())
                                : "warning: " + sampling.sentence());
            }
            LiveSource.Status status = recorder.status();
            if (status.state() != state && status.state() != LiveSource.State.ENDED) {
                state = status.state();
                terminal.note(status.message());
            }
            look.run();
            left = seconds - (double) (System.nanoTime() - start) / 1e9;
        } while (left > 0 && !recorder.awaitEnd(Duration.ofNanos(Math.round(Math.min(left, CHECK_SECONDS) * 1e9))));
    }

    private int finish(Recorder recorder, Runnable look) {
        recorder.close();
        look.run();
        if (recorder.failure().isPresent()) {
            throw new CommandException(
                    output + " is incomplete. " + recorder.status().message());
        }
        terminal.note(recorder.status().message() + " The capture is " + output + ".");
        return ExitCode.DONE;
    }

    private double seconds() {
        if (duration == null) {
            return Double.POSITIVE_INFINITY;
        }
        double seconds = TypedTime.duration(duration).orElse(0);
        if (seconds <= 0) {
            throw new CommandException(
                    "--duration needs a time with a unit, such as 30s or 2h, not '" + duration + "'.");
        }
        return seconds;
    }

    private void checkOutput() throws IOException {
        Path folder = output.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(output)) {
            throw new CommandException(output + " is a folder. Name a file, such as capture.pauseline.");
        } else if (!Files.isDirectory(folder)) {
            throw new CommandException(output + " cannot be written: its folder does not exist.");
        } else if (Files.isRegularFile(output) && Files.size(output) > 0 && !overwrite) {
            throw new CommandException(output + " exists. Choose another name, or add --overwrite.");
        }
    }
}
