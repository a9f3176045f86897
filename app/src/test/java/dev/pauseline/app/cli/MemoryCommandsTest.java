package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryCommandsTest {
    private static final Path CASES = Run.RESOURCES.resolve("cases/memory");
    private static final Path KILLED = CASES.resolve("killed-jdk21.jfr.gz");

    @TempDir
    Path folder;

    private static String said(Run run) {
        assertThat(run.code()).as(run.err()).isZero();
        return run.out().replaceAll("\\s+", " ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"512m", "512Mi", "0.5GB", "536870912"})
    void aLimitIsTakenAsKubernetesOrTheJvmWritesIt(String limit) {
        assertThat(said(Run.of("summary", KILLED, "--memory-limit", limit)))
                .contains("probably killed at 510 MB of its 512 MB limit");
    }

    @Test
    void aLimitWithoutItsUnitIsRefusedBeforeReading() {
        Run run = Run.of("summary", "missing.log", "--memory-limit", "512");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("--memory-limit 512 is no limit");
    }

    @Test
    void aFleetSaysWhichJvmWasKilled() {
        String fleet =
                said(Run.of("summary", KILLED, CASES.resolve("pool-jdk21-nmt.jfr.gz"), "--memory-limit", "512m"));

        assertThat(fleet.substring(0, fleet.indexOf("-----"))).contains("probably killed");
    }

    @Test
    void theSizingShowsItsSumOrThatItCannotTell() {
        assertThat(said(Run.of("summary", CASES.resolve("pool-jdk21-nmt.jfr.gz"))))
                .containsPattern("Container \\d+ MB \\(.+ heap \\+ .+ beyond it \\+ .+ margin\\)");
        assertThat(said(Run.of("summary", CASES.resolve("nmt-loop-healthy-jdk8/gc.log.gz"))))
                .contains("Container cannot tell", "Nothing wrong with the heap.");
    }

    @Test
    void aPictureAndTheReportHaveTheLaneWhenItIsTheStory() throws IOException {
        for (String name : List.of("killed.svg", "killed.html")) {
            said(Run.of("export", KILLED, "-o", folder.resolve(name), "--memory-limit", "512m"));

            assertThat(Files.readString(folder.resolve(name))).contains("Process memory", "Unexplained", "Limit");
        }
    }

    @Test
    void noExportOfAFatalErrorLogHasItsSecrets() throws IOException {
        Path fatal = folder.resolve("hs_err_pid1.log");
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(CASES.resolve("crash-mmap-jdk17/hs_err_pid1233.log.gz")))) {
            Files.writeString(
                    fatal,
                    new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .replace("-Xms64m", "-Ddb.password=hunter2 -Xms64m")
                            .replace("Ailments leak", "Ailments hunter2")
                            .replace(
                                    "Environment Variables:\n", "Environment Variables:\nJAVA_TOOL_OPTIONS=hunter2\n"));
        }
        said(Run.of("export", fatal, "-o", folder.resolve("report.html")));

        assertThat(List.of(said(Run.of("summary", "--json", fatal)), Files.readString(folder.resolve("report.html"))))
                .allMatch(text -> text.contains("db.password") && !text.contains("hunter2"));
    }
}
