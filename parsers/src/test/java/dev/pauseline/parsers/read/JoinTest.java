package dev.pauseline.parsers.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JoinTest {
    private static final Path CASES = Path.of("src/test/resources/cases/code");
    private static final Path LOG = CASES.resolve("culprits-jdk17.log.gz");
    private static final Path RECORDING = CASES.resolve("culprits-jdk17.jfr.gz");
    private static final String TEXT = new String(TestLogs.unpack(LOG), StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdk8-g1-evacfail-recording.jfr.gz",
                "jdk8-cms-mode-failure-recording.jfr.gz",
                "jdk11-cms-scavenge-recording.jfr.gz",
                "jdk17-g1-recording.jfr",
                "jdk21-g1-regions-recording.jfr.gz",
                "jdk21-parallel-recording.jfr",
                "jdk25-g1-recording.jfr",
                "jdk25-shenandoah-generational-recording.jfr",
                "jdk25-zgc-recording.jfr"
            })
    void eachPauseOfTheLogCountsOnce(String recording) throws IOException {
        Path log = TestLogs.path(recording.replaceFirst("\\.jfr.*", "-text"));
        Timeline alone = Logs.onlyRun(log);
        Timeline joined = Logs.onlyRun(TestLogs.FOLDER.resolve(recording), log);
        assertThat(pauses(joined)).isEqualTo(pauses(alone));
        assertThat(joined.concurrent().size())
                .isEqualTo(
                        alone.concurrent().isEmpty()
                                ? joined.concurrent().size()
                                : alone.concurrent().size());
        assertThat(joined.jvm().text(JvmFact.RECORDING)).contains(recording);
        assertThat(joined.axis().origin()).isPresent();
    }

    @Test
    void aFullLogKeepsAllItsDetails() throws IOException {
        assertThat(Logs.events(Logs.onlyRun(LOG, RECORDING))).isEqualTo(Logs.events(Logs.onlyRun(LOG)));
    }

    @Test
    void theRecordingSuppliesWhatWasCutFromTheLog() throws IOException {
        Timeline whole = Logs.onlyRun(LOG);
        Random random = new Random(1);
        for (int trial = 0; trial < 8; trial++) {
            String part = TEXT.substring(
                    Logs.lineStart(TEXT, random.nextDouble() * 0.4),
                    Logs.lineStart(TEXT, 0.6 + random.nextDouble() * 0.4));
            Timeline joined = joinedWith(part);
            assertThat(joined.pauses().size()).isEqualTo(57);
            for (int row = 0; row < 57; row++) {
                assertThat(joined.pauses().start(row)).isCloseTo(whole.pauses().start(row), within(0.002));
                assertThat(usedAfter(joined, row)).isCloseTo(usedAfter(whole, row), within(1.5 * (1 << 20)));
            }
        }
    }

    @Test
    void aLogOfTheTagGcAloneGetsPhasesAndSpaces() throws IOException {
        Timeline joined = joinedWith(TEXT.lines()
                .filter(line -> line.matches(".*\\[gc *\\].*"))
                .collect(Collectors.joining("\n", "", "\n")));
        assertThat(joined.pauses().size()).isEqualTo(57);
        assertThat(joined.pauses().get(10).phases()).isNotEmpty();
        assertThat(joined.pauses().get(10).lines()).isPresent();
        assertThat(joined.heap().reports(Space.EDEN)).isTrue();
    }

    @Test
    void aLogWithOnlyAClockGetsTheSamplesAtItsOwnTimes() throws IOException {
        Timeline joined = joinedWith(TEXT.substring(Logs.lineStart(TEXT, 0.2)).replaceAll("\\[[0-9.]+s\\]", ""));
        int full = IntStream.range(0, 57)
                .filter(row -> joined.pauses().kind(row) == EventKind.FULL)
                .findFirst()
                .orElseThrow();
        assertThat(joined.pauses().size()).isEqualTo(57);
        assertThat(joined.code().systemGcs().time(0)).isCloseTo(joined.pauses().start(full), within(0.01));
    }

    @Test
    void theSamePausesOnAnotherDayAreAnotherJvm() throws IOException {
        Path later = Files.writeString(folder.resolve("gc.log"), TEXT.replace("[2026-", "[2027-"));
        assertThat(GcLogs.read(later, RECORDING)).hasSize(2);
    }

    @Test
    void aReplicaThatCollectsAtTheSameMomentsIsAnotherJvm() throws IOException {
        String slower = Pattern.compile("(\\d+)(\\.\\d{3}ms)$", Pattern.MULTILINE)
                .matcher(TEXT)
                .replaceAll(time -> Integer.parseInt(time.group(1)) + 1 + time.group(2));
        assertThat(GcLogs.read(Files.writeString(folder.resolve("gc.log"), slower), RECORDING))
                .hasSize(2);
    }

    @Test
    void eachRecordingFindsItsOwnLog() throws IOException {
        List<Path> files = new ArrayList<>();
        for (int jdk : List.of(11, 17, 25)) {
            files.addAll(List.of(
                    CASES.resolve("culprits-jdk" + jdk + ".log.gz"), CASES.resolve("culprits-jdk" + jdk + ".jfr.gz")));
        }
        assertThat(GcLogs.read(files.toArray(Path[]::new)))
                .hasSize(3)
                .allSatisfy(run -> assertThat(run.jvm().text(JvmFact.RECORDING))
                        .contains(run.name().replace(".log", ".jfr")));
    }

    /** The two ran the same program side by side. */
    @Test
    void aRecordingWithoutGcEventsJoinsTheLogInWhosePausesItIsSilent() throws IOException {
        Path recording = CASES.resolve("replica-1.jfr.gz");
        assertThat(GcLogs.read(CASES.resolve("replica-1.log.gz"), recording)).hasSize(1);
        assertThat(GcLogs.read(CASES.resolve("replica-2.log.gz"), recording)).hasSize(2);
    }

    private Timeline joinedWith(String log) throws IOException {
        return Logs.onlyRun(Files.writeString(folder.resolve("gc.log"), log), RECORDING);
    }

    private static double usedAfter(Timeline run, int row) {
        return run.heap().usedAfter(run.pauses().heapRow(row, run.heap()));
    }

    private static List<String> pauses(Timeline run) {
        return TestLogs.list(run.pauses()).stream()
                .map(pause -> pause.start() + " " + pause.durationSeconds() + pause.type() + pause.lines())
                .toList();
    }

    /** JDK 21 and async-profiler 4.1 (alloc=1m,jfropts=7,jfrsync=gc-only.jfc): Culprits for 3 s. */
    @Test
    void aProfilersSamplesAndTheRecordingThatTheyFollowAreOneRunWithTheFilesName() throws IOException {
        Timeline run = Logs.onlyRun(CASES.resolve("async-profiler-jfrsync.jfr.gz"));
        assertThat(run.name()).isEqualTo("async-profiler-jfrsync.jfr.gz");
        assertThat(run.pauses().isEmpty()).isFalse();
        assertThat(run.code().allocations().isEmpty()).isFalse();
    }
}
