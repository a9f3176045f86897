package dev.pauseline.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.GcLogs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void listsAJvmAndRecordsItForTheDuration() throws IOException {
        Path capture = folder.resolve("out.pauseline");
        Process jvm = CollectingJvm.start();
        try {
            String pid = Long.toString(jvm.pid());
            assertThat(run("jvms")).isZero();
            assertThat(out.toString(UTF_8)).containsPattern("(?m)^" + pid + " +\\d\\S* +\\S+CollectingJvm$");

            assertThat(run("record", pid, "-o", capture.toString(), "--duration", "1s"))
                    .isZero();
            assertThat(err.toString(UTF_8)).contains("Switched on a temporary GC log", "Detached from pid " + pid);
            Timeline recorded = GcLogs.read(capture).get(0);
            assertThat(recorded.jvm().text(JvmFact.PID)).contains(pid);
            assertThat(recorded.span().length()).isGreaterThanOrEqualTo(1);
            assertThat(recorded.diagnostics().warnings()).isEmpty();
        } finally {
            jvm.destroyForcibly();
        }
    }

    /** Every full collection is over such a goal. */
    @Test
    void printsAnIncidentOnceAndTheCaptureHasIt() throws IOException {
        String capture = folder.resolve("out.pauseline").toString();
        Process jvm = CollectingJvm.start();
        try {
            assertThat(run("record", Long.toString(jvm.pid()), "-o", capture, "--duration", "3s", "--goal", "0.1ms"))
                    .isZero();
        } finally {
            jvm.destroyForcibly();
        }

        List<String> printed = out.toString(UTF_8)
                .lines()
                .filter(line -> line.contains("System.gc()"))
                .toList();
        assertThat(printed).singleElement().asString().matches("\\d{4}-.*  Warning: .*");
        out.reset();
        run("summary", capture, "--goal", "0.1ms");
        assertThat(out.toString(UTF_8).replaceAll("\\s+", " "))
                .contains(printed.get(0).split("Warning: ", 2)[1]);
    }

    @Test
    void keepsAnEarlierCaptureUnlessThereIsSomethingToReplaceItWith() throws IOException {
        Path capture = Files.writeString(folder.resolve("out.pauseline"), "earlier");
        String self = Long.toString(ProcessHandle.current().pid());

        assertThat(run("record", self, "-o", capture.toString())).isEqualTo(ExitCode.UNUSABLE);
        assertThat(run("record", self, "-o", capture.toString(), "--overwrite")).isEqualTo(ExitCode.UNUSABLE);
        assertThat(err.toString(UTF_8)).contains("add --overwrite", "is Pauseline itself");
        assertThat(capture).hasContent("earlier");
    }

    @Test
    void refusesAPasswordAsAnArgumentWithoutRepeatingIt() {
        assertThat(run("record", "0", "-o", folder.resolve("out").toString(), "--password", "sesame"))
                .isEqualTo(ExitCode.UNUSABLE);
        assertThat(err.toString(UTF_8)).contains("never taken as an argument").doesNotContain("sesame");
    }

    private int run(String... args) {
        return Cli.run(new Terminal(out, err, UTF_8), args);
    }
}
