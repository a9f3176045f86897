package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.parsers.live.Recorder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Culprits describes its own faults. Of all its bytes, its three makers of garbage have 66.4, 18.9 and 9.5 percent. */
class RecordAllocationsTest {
    private static final Path BIN = Path.of(System.getProperty("java.home"), "bin");

    @TempDir
    Path folder;

    @Test
    void findsTheSharesAndTheLeakAndLeavesNoRecording() throws Exception {
        System.setProperty(Recorder.TIMEOUT_PROPERTY, "120");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                folder.toString(),
                                "../benchmarks/workload/Culprits.java"))
                .isZero();
        Process culprits = new ProcessBuilder(
                        BIN.resolve("java").toString(),
                        "-Djava.rmi.server.hostname=127.0.0.1",
                        "-XX:+UseG1GC",
                        "-Xms512m",
                        "-Xmx512m",
                        "-Xmn24m",
                        "-Xlog:gc:file=gc.log",
                        "-cp",
                        ".",
                        "Culprits",
                        "150",
                        "latency.csv")
                .directory(folder.toFile())
                .start();
        Path capture = folder.resolve("culprits.pauseline");
        try {
            while (culprits.isAlive() && !hasCollected()) {
                Thread.sleep(50);
            }
            Run recorded = Run.of("record", culprits.pid(), "--allocations", "--duration", "10s", "-o", capture);
            assertThat(recorded.err()).contains("Sampling allocations and old objects", "Detached from");
            Process check = new ProcessBuilder(
                            BIN.resolve("jcmd").toString(), Long.toString(culprits.pid()), "JFR.check")
                    .start();
            assertThat(new String(check.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .contains("No available recordings");
        } finally {
            culprits.destroyForcibly().waitFor();
        }
        Map<String, Object> summary = Run.of("summary", "--json", capture).json();
        List<String> methods = List.of("renderInvoice", "parseOrder", "writeAuditTrail");
        double[] shares = {66.4, 18.9, 9.5};
        for (int i = 0; i < shares.length; i++) {
            String site = "/runs/0/code/allocation/" + i;
            assertThat(summary).containsEntry(site + "/method", "Culprits." + methods.get(i));
            assertThat((Double) summary.get(site + "/percent")).isCloseTo(shares[i], within(5.0));
        }
        assertThat(summary)
                .containsEntry("/runs/0/code/leaks/0/method", "Culprits.rememberSession")
                .containsEntry("/runs/0/code/systemGc/0/method", "Culprits.clearCaches");
    }

    private boolean hasCollected() throws IOException {
        Path log = folder.resolve("gc.log");
        return Files.exists(log) && Files.readString(log).contains("Pause");
    }
}
