package dev.pauseline.app.cli;

import static dev.pauseline.app.cli.Run.log;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Health;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
    /** Its longest pause takes 11.878 ms, its throughput is 67.5%, and it has no full collection. */
    private static final String LOG = log("jdk17-g1-remset");

    @Test
    void passesAtExactlyTheLimit() {
        Run run = Run.of(
                "check", LOG, "--max-pause", "11.878ms", "--p99", "1s", "--min-throughput", "67%", "--no-full-gc");

        assertThat(run.code()).isZero();
        assertThat(run.out()).doesNotContain("EXCEEDED");
    }

    @Test
    void namesEachLimitThatIsExceeded() {
        Run run = Run.of("check", LOG, "--max-pause", "11.877ms", "--p99", "1s", "--min-throughput", "95");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out().lines().filter(line -> line.contains("EXCEEDED")).map(String::strip))
                .containsExactly(
                        "EXCEEDED  --max-pause: longest pause just over 11.9 ms, limit 11.9 ms",
                        "EXCEEDED  --min-throughput: throughput 67.5%, limit 95%");
    }

    @Test
    void aRangeLeavesOutWhatLiesBeyondIt() {
        assertThat(Run.of("check", "--sample", "--no-full-gc").code()).isEqualTo(1);
        assertThat(Run.of("check", "--sample", "--no-full-gc", "--to", "3m").code())
                .isZero();
    }

    @Test
    void aRangeWithAGapMeetsNoLimit() {
        String log = Run.RESOURCES + "/cases/figures/gap.log";

        Run run = Run.of("check", log, "--max-pause=1s", "--no-full-gc");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("72.4% of its time is missing");
        assertThat(Run.of("check", log, "--max-pause=50ms").code()).isEqualTo(1);
        assertThat(Run.of("check", log, "--max-pause=1s", "--to=990s").code()).isZero();
    }

    @Test
    void aLogWhoseLinesWereCutOffDoesNotPass(@TempDir Path folder) throws IOException {
        String whole = "[1.000s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->2M(64M) 1.000ms\n";
        String cut = "[2.000s][info][gc] GC(1) Pause Full (Allocation Failure) 60M->43M(64\n";
        Path file = Files.writeString(folder.resolve("gc.log"), whole + cut.repeat(5));

        Run run = Run.of("check", file.toString(), "--no-full-gc");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("figures are incomplete", "too many of its lines");
        assertThat(Run.of("check", file.toString(), "--max-pause=0.5ms").code()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[%d.000s][info][gc,start] GC(%<d) Pause Full (System.gc())",
                "[%d.000s][info][safepoint] Safepoint \"G1CollectFull\", Time since last: 900 ns, Reaching safepoint:"
                        + " 10 ns, At safepoint: 9000000 ns, Total: 9000010 ns",
                "[%d.000s][info][gc] GC(%<d) Garbage Collection (Warmup) 14M(11%%)->8M(6%%)"
            })
    void aLogThatLeavesItsPausesOutDoesNotPassAsOneWithNone(String line, @TempDir Path folder) throws IOException {
        List<String> lines = IntStream.range(0, 9).mapToObj(line::formatted).toList();
        String file = Files.write(folder.resolve("gc.log"), lines).toString();

        assertThat(Run.of("check", file, "--min-throughput=1").code()).isEqualTo(2);
        assertThat(Run.of("check", file, "--no-full-gc").code()).isEqualTo(2);
        assertThat(Run.of("summary", "--json", file).out()).doesNotContain("throughputPercent", "windowMs");
        if (line.contains("Full")) {
            assertThat(Run.of("summary", file).out()).containsPattern("(?s)Not checked.*full-gc");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "jdk8-parallel-verbose, --min-throughput=1, no time stamps",
        "d-profile, --p99=1s, only totals",
        "d-profile, --no-full-gc, only totals",
        "jdk21-epsilon, --max-pause=1s, no pause"
    })
    void aLimitThatTheInputCannotAnswerDoesNotPass(String name, String limit, String why) {
        Run run = Run.of("check", log(name), limit);

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(name, why);
    }

    /** The paced log has 2,362 ms of pacing in 3.28 s. */
    @ParameterizedTest
    @CsvSource({
        "cases/figures/shenandoah-paced.log.gz, 71, 1",
        "cases/figures/shenandoah-paced.log.gz, 73, 0",
        "cases/diagnosis/zgc-stalls-only.log, 0, 1",
        "allocation/jdk25-zgc-flood.jfr.gz, 0, 1",
        "allocation/jdk17-zgc.log.gz, 0, 0",
        "allocation/jdk17-zgc.jfr.gz, 0, 0",
        "allocation/jdk25-g1.log.gz, 0, 0",
        "allocation/jdk17-shenandoah-flood.jfr.gz, 100, 2",
        "logs/jdk25-zgc-recording.jfr, 100, 2"
    })
    void stallsAndPacingHaveALimitThatOnlyASourceWithThemCanMeet(String input, String percent, int code) {
        assertThat(Run.of("check", Run.RESOURCES + "/" + input, "--max-stalled", percent)
                        .code())
                .isEqualTo(code);
    }

    @Test
    void inputThatIsKnownToBeIncompleteMeetsNoLimit(@TempDir Path folder) throws IOException {
        String log = unpacked(log("jdk17-g1-leak"));
        int fourth = log.indexOf("GC(3) Pause");
        byte[] packed = Files.readAllBytes(Path.of(LOG));
        byte[] recording = unpacked(Run.RESOURCES + "/logs/jdk21-g1-regions-recording.jfr.gz")
                .getBytes(ISO_8859_1);
        Path jvms = Files.createDirectory(folder.resolve("jvms"));
        Files.writeString(jvms.resolve("a.log"), log);
        Files.write(jvms.resolve("b.jfr"), Arrays.copyOf(recording, 40_000));
        Path joined = Files.createDirectory(folder.resolve("joined"));
        Files.copy(Path.of(log("jdk21-g1-regions-recording-text")), joined.resolve("gc.log.gz"));
        byte[] packedRecording = Files.readAllBytes(Path.of(Run.RESOURCES + "/logs/jdk21-g1-regions-recording.jfr.gz"));
        Files.write(joined.resolve("app.jfr.gz"), Arrays.copyOf(packedRecording, packedRecording.length - 4));

        for (Path input : List.of(
                Files.writeString(folder.resolve("inside.log"), log.substring(0, log.indexOf('\n', fourth) + 1)),
                Files.writeString(folder.resolve("gap.log"), log.replaceAll("(?m)^.* GC\\([3-5]\\) .*\n", "")),
                Files.write(folder.resolve("cut.log.gz"), Arrays.copyOf(packed, packed.length - 4)),
                Files.write(folder.resolve("cut.jfr"), Arrays.copyOf(recording, recording.length - 1000)),
                jvms,
                joined)) {
            for (String limit : List.of(
                    "--max-pause=9s", "--p99=9s", "--min-throughput=1", "--max-stalled=100", "--fail-on=critical")) {
                assertThat(Run.of("check", input.toString(), limit).code())
                        .as("%s %s", input, limit)
                        .isIn(limit.startsWith("--fail") ? List.of(1, 2) : List.of(2));
            }
            assertThat(Run.of("check", input.toString(), "--max-pause=1us").code())
                    .isEqualTo(1);
        }
        Path between =
                Files.writeString(folder.resolve("between.log"), log.substring(0, log.lastIndexOf('\n', fourth) + 1));
        assertThat(Run.of("check", between.toString(), "--max-pause=9s", "--no-full-gc")
                        .code())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"HEALTHY, 0, 0", "WARNING, 1, 0", "CRITICAL, 1, 1", "UNKNOWN, 2, 2"})
    void failsOnAnIncidentOfTheSeverityOrAbove(Health health, int onWarning, int onCritical, @TempDir Path folder)
            throws IOException {
        StringBuilder log = new StringBuilder("[0.005s][info][gc] Using G1\n");
        for (int id = 0; id < 60 && health != Health.UNKNOWN; id++) {
            String pause = health == Health.WARNING && id == 30
                    ? "Full (System.gc()) 30M->10M(512M) 600.000ms"
                    : "Young (Normal) (G1 Evacuation Pause) 60M->10M(512M) 2.000ms";
            log.append("[%d.000s][info][gc] GC(%d) Pause %s\n".formatted(5 * id + 5, id, pause));
        }
        log.append(health == Health.CRITICAL ? "java.lang.OutOfMemoryError: Java heap space\n" : "");
        String file = Files.writeString(folder.resolve("gc.log"), log).toString();

        Run run = Run.of("check", file, "--fail-on", "warning");

        assertThat(run.code()).isEqualTo(onWarning);
        assertThat(run.out()).contains(health == Health.UNKNOWN ? "UNKNOWN   --fail-on" : "--fail-on: " + health.id());
        assertThat(Run.of("check", file, "--fail-on", "critical").code()).isEqualTo(onCritical);
    }

    @Test
    void takesOnlyASeverityToFailOn() {
        Run run = Run.of("check", LOG, "--fail-on", "healthy");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("warning or critical");
    }

    private static String unpacked(String file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of(file)))) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }
}
