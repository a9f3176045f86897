package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DumpCommandsTest {
    private static Path dumps;

    @TempDir
    Path folder;

    @BeforeAll
    static void dump() throws Exception {
        dumps = LeakingJvm.dumps();
    }

    private static String words(Run run) {
        assertThat(run.code()).as(run.err()).isZero();
        return run.out().replaceAll("\\s+", " ");
    }

    @Test
    void aDumpWithNothingWrongSaysSoAndHasNoRun() throws IOException {
        Map<String, Object> json =
                Run.of("summary", "--json", dumps.resolve("idle.hprof")).json();

        assertThat(json).containsEntry("/heapDumps/0/health", "healthy");
        assertThat(json.keySet()).noneMatch(key -> key.startsWith("/runs") || key.contains("/suspects"));
        assertThat(words(Run.of("summary", dumps.resolve("idle.hprof")))).contains("Nothing is wrong in this dump");
    }

    @Test
    void oneThatIsCutShortIsNeverCalledHealthy() throws IOException {
        byte[] whole = Files.readAllBytes(dumps.resolve("idle.hprof"));
        Path cut = Files.write(folder.resolve("cut.hprof"), Arrays.copyOf(whole, whole.length - 1));

        assertThat(Run.of("summary", "--json", cut).json())
                .containsEntry("/heapDumps/0/health", "unknown")
                .containsEntry("/heapDumps/0/truncated", "true")
                .doesNotContainKey("/heapDumps/0/reachableBytes");
        assertThat(Run.of("export", cut, "-o", folder.resolve("cut.png")).code())
                .isZero();
    }

    @Test
    void theSummaryLeadsWithTheHolderAndTheLineThatThrew() {
        assertThat(words(Run.of("summary", dumps.resolve("full.hprof"))))
                .containsPattern(
                        "CRITICAL LeakingJvm.SESSIONS, an ArrayList of [\\d,]+ Sessions, holds \\d+% of the heap")
                .contains("Thread #1 threw the OutOfMemoryError at LeakingJvm");
    }

    @Test
    void withItsLogTheRunsVerdictNamesTheHolder() throws IOException {
        Map<String, Object> json = Run.of("summary", "--json", dumps).json();

        assertThat(json).containsEntry("/heapDumps/2/growth/0/holder", LeakingJvm.class.getName() + ".SESSIONS");
        assertThat(json.get("/runs/0/verdict").toString()).contains("LeakingJvm.SESSIONS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"html", "svg", "csv"})
    void noExportHasTheContentOfAString(String suffix) throws IOException {
        Path out = folder.resolve("out." + suffix);

        assertThat(Run.of("export", dumps.resolve("early.hprof"), "-o", out).code())
                .isZero();
        assertThat(Files.readString(out)).contains("LeakingJvm$Session").doesNotContain(LeakingJvm.SECRET);
    }

    @Test
    void commandsForRunsSayWhatADumpIs() {
        Path dump = dumps.resolve("idle.hprof");

        assertThat(Run.of("check", dump, "--fail-on", "warning").err()).contains("is a heap dump, which has no pauses");
        assertThat(Run.of("summary", dump, "--from", "5s").err()).contains("A heap dump is one moment");
    }
}
