package dev.pauseline.app.cli;

import static dev.pauseline.app.cli.Run.log;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryCommandTest {
    @TempDir
    Path folder;

    private static String text(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of(log(name))))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void theShortCutAroundPicocliGivesTheSameResult() {
        assertThat(Run.of("summary", log("jdk11-cms"), "--json"))
                .isEqualTo(Run.of("summary", "--json", "--run", "1", log("jdk11-cms")));
    }

    @Test
    void theSampleTellsOfItsIncidentAndIsCalmBeforeIt() {
        assertThat(Run.of("summary", "--sample").out())
                .contains(
                        "G1 · JDK 21",
                        "CRITICAL",
                        "[full-gc]",
                        "[evacuation-failure]",
                        "[humongous-pressure]",
                        "[remset-cost]",
                        "BulkExport.bufferPage:217 made the humongous objects",
                        "latency.csv");
        assertThat(Run.of("summary", "--sample", "--to", "170s").out()).contains("Nothing wrong");
    }

    @Test
    void theAnswerOnRememberedSetsIsInTheTextAndInTheJson() throws IOException {
        String log = Run.RESOURCES + "/cases/answers/remset-old-jdk17.log.gz";

        assertThat(Run.of("summary", log).out()).containsIgnoringWhitespaces("old regions hold 99% of 81,954 cards");
        assertThat(Run.of("summary", "--json", log).json())
                .containsEntry("/runs/0/remset/answer/dominantType", "old")
                .containsEntry("/runs/0/remset/answer/costliestPhase", "scan");
    }

    @Test
    void uptimeAndClockTimePickTheSameRange() throws IOException {
        Map<String, Object> byUptime = Run.of("summary", "--json", "--sample", "--from", "3m20s", "--to", "210s")
                .json();
        Map<String, Object> byClock = Run.of(
                        "summary",
                        "--json",
                        "--sample",
                        "--from",
                        byUptime.get("/runs/0/range/fromTime"),
                        "--to",
                        byUptime.get("/runs/0/range/toTime"))
                .json();

        assertThat(byUptime)
                .containsEntry("/runs/0/range/lengthSeconds", 10.0)
                .containsEntry("/runs/0/pauses/fullCount", 1.0);
        assertThat(byClock).containsEntry("/runs/0/pauses/totalMs", byUptime.get("/runs/0/pauses/totalMs"));
    }

    @Test
    void everyRunIsCoveredUnlessOneIsPicked() throws IOException {
        Path both = Files.writeString(folder.resolve("gc.log"), text("jdk11-serial") + text("jdk17-zgc"));

        assertThat(Run.of("summary", "--json", both).json())
                .containsEntry("/runs/0/collector", "Serial")
                .containsEntry("/runs/1/collector", "Z");
        assertThat(Run.of("summary", "--json", both, "--run", 2).json())
                .containsEntry("/runs/0/collector", "Z")
                .doesNotContainKey("/runs/1/collector");
        assertThat(Run.of("compare", both, both, "--base-run", 1).out()).containsPattern("Collector +Serial +ZGC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            summary                                 | Name a GC log
            summary no-such.log                     | no-such.log
            summary --jsn x                         | Did you mean --json
            summary --sample --run 2                | There is no run 2
            summary --sample --from soon            | "soon" is not a time
            summary --sample --from 2h              | Nothing lies between
            summary --sample --from 90s --to 10s    | later than
            compare only-one.log                    | Name two inputs
            check --sample                          | at least one limit
            check --sample --p99 50                 | with its unit
            check --sample --min-throughput 101     | no percentage
            """)
    void wrongUsageGetsASentenceAndNoStackTrace(String commandLine, String sentence) {
        Run run = Run.of((Object[]) commandLine.split(" ", -1));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(sentence).doesNotContain("\tat ");
    }

    @Test
    void aStackTraceIsThereForTheAsking() {
        assertThat(Run.of("summary", "no-such.log", "--stack-trace").err()).contains("\tat ");
    }

    @Test
    void helpListsTheCommandsWithExamples() {
        assertThat(Run.of("--help").out()).contains("summary", "check", "compare", "export", "Examples:");
        assertThat(Run.of("--version").out()).startsWith("Pauseline ");
    }

    @Test
    void controlCharactersFromALogDoNotReachTheTerminal() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(out, out, StandardCharsets.US_ASCII);

        terminal.note("a\u001b[2Jb\r 5 µs ≥ 2… ←");

        assertThat(out.toString(StandardCharsets.US_ASCII).strip()).isEqualTo("a?[2Jb? 5 us >= 2... <-");
    }

    @Test
    void aComparisonHoldsBothRunsAndNoSecret() throws IOException {
        Run run = Run.of("compare", log("findings/parallel-classes"), log("findings/parallel-secrets"), "--json");

        assertThat(text("findings/parallel-secrets")).contains("hunter2");
        assertThat(run.out()).contains("OnOutOfMemoryError").doesNotContain("hunter2");
        assertThat(run.json())
                .containsEntry("/base/collector", "Parallel")
                .containsEntry("/figures/fullPerHour/other", 0.0)
                .containsEntry("/figures/fullPerHour/outcome", "better");
    }

    /** Its arrays are 2.05 MB. */
    @Test
    void theSampleIsGivenOneRegionSizeThatHoldsItsArraysTwice() {
        String summary = Run.of("summary", "--sample").out();

        assertThat(Pattern.compile("G1HeapRegionSize=(\\w+)")
                        .matcher(summary)
                        .results()
                        .map(flag -> flag.group(1)))
                .containsOnly("8m");
    }
}
