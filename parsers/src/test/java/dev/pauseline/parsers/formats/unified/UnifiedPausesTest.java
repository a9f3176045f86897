package dev.pauseline.parsers.formats.unified;

import static dev.pauseline.parsers.TestLogs.list;
import static dev.pauseline.parsers.TestLogs.text;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.durations;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.numbers;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.phase;
import static dev.pauseline.parsers.formats.unified.UnifiedLogs.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UnifiedPausesTest {
    private static final String PAUSE_END = "GC\\(\\d+\\) (?:.: )?Pause .* (\\d+[.,]\\d+)ms$";

    static List<String> logsWithoutNesting() throws IOException {
        try (Stream<Path> files = Files.walk(TestLogs.FOLDER)) {
            return files.map(file -> TestLogs.FOLDER.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.matches("(unified/)?jdk[12]\\d-.*\\.log\\.gz"))
                    .filter(name ->
                            !name.matches(".*(jdk11-(cms|serial|zgc-debug|zgc-plain)|two-jvms|stalls-recording).*"))
                    .map(name -> name.replace(".log.gz", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("logsWithoutNesting")
    void everyClosingLineIsOnePauseAndEveryLineIsAccountedFor(String name) {
        String text = text(name);
        Timeline timeline = read(text);

        assertThat(durations(timeline))
                .isEqualTo(numbers(text, PAUSE_END).stream().map(ms -> ms / 1e3).toList());
        assertThat(timeline.diagnostics().lines()).isEqualTo(text.lines().count());
        assertThat(timeline.diagnostics().unknownLines()).isEmpty();
        assertThat(timeline.diagnostics().warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "jdk11-serial-safepoints, jdk11-serial-plain",
        "jdk11-cms-scavenge, jdk11-cms-scavenge-plain",
    })
    void aNestedCollectionCountsOnceWithOrWithoutStartLines(String detailed, String plain) {
        String text = text("unified/" + detailed);
        // A nested full collection is not followed by CPU times, and a nested scavenge has a cause of its own.
        List<Double> outer = numbers(text, "GC\\(\\d+\\) Pause (?!Young \\(CMS).* (\\d+\\.\\d+)ms\\n.*User=");
        assertThat(outer).hasSizeLessThan(numbers(text, PAUSE_END).size());

        Timeline timeline = read(text);
        assertThat(durations(timeline))
                .isEqualTo(outer.stream().map(ms -> ms / 1e3).toList());
        assertThat(list(timeline.pauses()))
                .filteredOn(pause -> pause.kind() == EventKind.FULL)
                .hasSameSizeAs(numbers(text, "Pause Full .* (\\S+)ms$"))
                .allSatisfy(pause -> assertThat(pause.phases()).hasSize(4));

        Timeline plainTimeline = read(text("unified/" + plain));
        assertThat(durations(plainTimeline)).isEqualTo(durations(timeline));
        assertThat(list(plainTimeline.pauses()).stream().map(Event::kind))
                .isEqualTo(list(timeline.pauses()).stream().map(Event::kind).toList());
    }

    @Test
    void theStepsInsideZgcsPausesAreNoPauses() {
        String text = text("unified/jdk11-zgc-debug");
        assertThat(text).contains("Pause Roots");
        int pauses = numbers(text, "\\[info *].*" + PAUSE_END).size();

        assertThat(read(text).pauses().size()).isEqualTo(pauses);
        assertThat(read(text.replaceAll("(?m)^\\[.*?] ", "")).pauses().size()).isEqualTo(pauses);
    }

    @Test
    void aZgcLogWithoutItsPausesSaysSo() {
        Timeline timeline = read(text("unified/jdk11-zgc-plain"));

        assertThat(timeline.heap().readings().size()).isEqualTo(4);
        assertThat(KeyFigures.of(timeline).throughputPercent()).isEmpty();
        assertThat(timeline.diagnostics().warnings()).singleElement().asString().contains("-Xlog:gc*");
    }

    @Test
    void concurrentModeFailuresAreFoundAtInfoLevelToo() {
        String text = text("unified/jdk11-cms-failures");
        long failures = text.lines()
                .filter(line -> line.contains("Concurrent mode failure"))
                .count();
        assertThat(failures).isPositive();

        for (String log : List.of(text, text.replaceAll("(?m)^.*\\[debug].*\\n", ""))) {
            assertThat(list(read(log).pauses()))
                    .filteredOn(pause -> pause.type().has(EventFlag.CONCURRENT_MODE_FAILURE))
                    .hasSize((int) failures);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "jdk11-g1-evacfail-trace, To-space exhausted, EVACUATION_FAILURE",
        "jdk17-g1-evacfail, To-space exhausted, EVACUATION_FAILURE",
        "jdk25-g1-evacfail, (Evacuation Failure: Allocation), EVACUATION_FAILURE",
        "unified/jdk25-g1-pinned, (Evacuation Failure: Pinned), PINNED",
    })
    void failuresAreFlagged(String name, String words, EventFlag flag) {
        String text = text(name);

        assertThat(list(read(text).pauses()))
                .filteredOn(pause -> pause.type().has(flag))
                .isNotEmpty()
                .hasSize((int) text.lines().filter(line -> line.contains(words)).count());
    }

    @Test
    void aPauseStartsItsDurationBeforeItsClosingStamp() {
        Event pause = read("""
                [8.000s][info][gc,start] GC(7) Pause Young (Mixed) (G1 Evacuation Pause)
                [8.001s][info][gc,task ] GC(7) Using 3 workers of 8 for evacuation
                [8.250s][info][gc      ] GC(7) Pause Young (Mixed) (G1 Evacuation Pause) 20M->12M(64M) 249.500ms
                [8.250s][info][gc,marking] GC(5) Concurrent Preclean 0.352ms
                [8.250s][info][gc,cpu  ] GC(7) User=0.70s Sys=0.02s Real=0.25s
                """).pauses().get(0);

        assertThat(pause.start()).isCloseTo(8.0005, within(1e-9));
        assertThat(pause.kind()).isEqualTo(EventKind.MIXED);
        assertThat(pause.type().name()).isEqualTo("Pause Young (Mixed)");
        assertThat(pause.type().cause()).isEqualTo("G1 Evacuation Pause");
        assertThat(pause.cpu()).contains(new Event.CpuTimes(0.70, 0.02, 0.25));
        assertThat(pause.lines()).contains(new Event.LineRange(1, 5));
    }

    @Test
    void namesNeverSeenAreKept() {
        Event pause = read("""
                [1.000s][info][gc,start ] GC(1) Pause Tidy (Spring Cleaning)
                [1.002s][info][gc,phases] GC(1) Dust Shelves 1.500ms
                [1.003s][info][gc       ] GC(1) Pause Tidy (Spring Cleaning) 9M->4M(16M) 3.000ms
                """).pauses().get(0);

        assertThat(pause.kind()).isEqualTo(EventKind.OTHER_PAUSE);
        assertThat(pause.type().name()).isEqualTo("Pause Tidy");
        assertThat(phase(pause, "Dust Shelves").value()).isEqualTo(0.0015);
    }

    @Test
    void readsEachWorkersValueWithDecimalCommas() {
        Event pause = read(text("unified/jdk11-g1-comma")).pauses().get(0);

        Phase copy = phase(pause, "Object Copy");
        assertThat(copy.type()).hasToString("Evacuate Collection Set > Object Copy");
        assertThat(copy.type().unit()).isEqualTo(PhaseUnit.WORKER_TIME);
        assertThat(copy.value()).isEqualTo(14.2 / 1e3);
        assertThat(copy.perWorker()).containsExactly(15.7 / 1e3, 12.7 / 1e3);
        assertThat(phase(pause, "Termination Attempts").type().unit()).isEqualTo(PhaseUnit.COUNT);
        assertThat(phase(pause, "Scan HCC").type()).hasToString("Evacuate Collection Set > Scan HCC");
        assertThat(pause.phases()).noneMatch(phase -> phase.name().startsWith("GC Worker Start"));
    }

    @Test
    void thePhaseTreeIsTheSameWithoutStartLines() {
        Timeline withStarts = read(text("unified/jdk21-g1-start"));
        Timeline without = read(text("unified/jdk21-g1-nostart"));

        List<String> tree =
                withStarts.pauses().phaseTypes().stream().map(Object::toString).toList();
        assertThat(tree)
                .contains("Phase 1: Mark live objects > Phase 1: Class Unloading and Cleanup > Trigger cleanups");
        assertThat(without.pauses().phaseTypes().stream().map(Object::toString)).isEqualTo(tree);
    }
}
