package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Culprits sleeps for 150 ms four times, and calls System.gc() three times. */
class OverlayCommandsTest {
    static final String LOG = Run.RESOURCES + "/cases/code/culprits-jdk11.log.gz";
    static final String LATENCY = Run.RESOURCES + "/cases/code/culprits-jdk11-latency.csv.gz";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"11, 6, 2", "25, 5, 1"})
    void sleepsAreNotGcAndFullCollectionsAre(int jdk, double spikes, double gc) throws IOException {
        Run run = Run.of(
                "summary",
                "--json",
                LOG.replace("jdk11", "jdk" + jdk),
                "--overlay",
                LATENCY.replace("jdk11", "jdk" + jdk),
                "--slow",
                "15ms");
        assertThat(run.json())
                .containsEntry("/runs/0/overlays/0/spikeCount", spikes)
                .containsEntry("/runs/0/overlays/0/gcSpikeCount", gc);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void theSummaryAndTheReportSayItInASentence() throws IOException {
        String sentence = "2 of 6 spikes were GC pauses; the four worst were not.";
        assertThat(Run.of("summary", LOG, "--overlay", LATENCY, "--slow", "15ms")
                        .out())
                .contains(sentence);
        assertThat(Run.of("summary", LOG, "--overlay", LATENCY).out()).contains("a limit picked from the file");
        Path report = folder.resolve("report.html");
        Run.of("export", LOG, "--overlay", LATENCY, "--slow", "15ms", "-o", report);
        assertThat(Files.readString(report)).contains("<p>" + sentence);
    }

    /** The server called System.gc() in three requests. 300 ms were added to each of JMeter's stamps. */
    static Run withClockAhead(String... options) {
        String files = Run.RESOURCES + "/load-tools/jmeter-transactions";
        return Run.of(Stream.concat(
                        Stream.of(
                                "summary",
                                "--json",
                                files + "-server.log.gz",
                                "--overlay",
                                files + "-300ms-ahead.jtl.gz",
                                "--slow",
                                "100ms"),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void aClockThatIsOffDoesNotClearTheCollector() throws IOException {
        assertThat((double) withClockAhead().json().get("/runs/0/overlays/0/suggestedShiftSeconds"))
                .isBetween(-0.32, -0.28);
        assertThat(withClockAhead().out()).contains("The file's clock seems to be off");
        assertThat(withClockAhead("--overlay-shift", "-300ms").json())
                .containsEntry("/runs/0/overlays/0/spikeCount", 5.0)
                .containsEntry("/runs/0/overlays/0/gcSpikeCount", 3.0);
    }

    @Test
    void requestsThatTimedOutAreInTheVerdict() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "uptime,latency_ms\n3,2\n4,-1\n5,-\n6,2");

        assertThat(Run.of("summary", "--json", LOG, "--overlay", file).out())
                .contains("No spike in this range. The slowest request took 2 ms. 2 requests have no latency");
    }

    @Test
    void aFileThatMissesTheRunSaysSo() {
        Run run = Run.of("summary", LOG, "--overlay", LATENCY, "--overlay-shift", "-2h");
        assertThat(run.code()).isZero();
        assertThat(run.err()).contains("does not overlap the run", "2 h before", "--overlay-shift");
    }

    @Test
    void anAmbiguousFileNamesTheOptionAndHeadingsStayText() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "uptime,<b>a</b>,b\n1.5,2,3\n2.5,3,4\n");
        Run asked = Run.of("summary", LOG, "--overlay", file);
        assertThat(asked.code()).isEqualTo(ExitCode.UNUSABLE);
        assertThat(asked.err()).contains("--overlay-column", "'b'");
        Path report = folder.resolve("report.html");
        Run.of("export", LOG, "--overlay", file, "--overlay-column", "<b>a</b>", "-o", report);
        assertThat(Files.readString(report)).contains("From 2 to 3.").doesNotContain("<b>a");
        assertThat(Run.of("export", LOG, "--overlay", file, "-o", file).err()).contains("it is the input");
    }

    /** The workload waits for its database at 2.5, 5.5, 8.5 and 11.5 s, and the log is cut after the first of these. */
    @Test
    void spikesAfterTheEndOfTheLogAreCounted(@TempDir Path cut) throws IOException {
        List<String> lines;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of(LOG)))) {
            lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
        Path log = Files.write(cut.resolve("gc.log"), lines.subList(0, lines.size() / 3));
        assertThat((String) Run.of("summary", "--json", log, "--overlay", LATENCY, "--slow", "100ms")
                        .json()
                        .get("/runs/0/overlays/0/verdict"))
                .isEqualTo("The one spike was not a GC pause. The file has 3 spikes outside the run.");
    }

    @Test
    void noShiftIsAdvisedForALogWithoutTimes() {
        assertThat(Run.of("summary", Run.log("jdk17-serial-nodecorators"), "--overlay", LATENCY)
                        .err())
                .contains("no time stamps")
                .doesNotContain("--overlay-shift");
    }
}
