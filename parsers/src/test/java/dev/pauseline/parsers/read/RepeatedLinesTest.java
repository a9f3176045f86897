package dev.pauseline.parsers.read;

import static dev.pauseline.parsers.Logs.events;
import static dev.pauseline.parsers.Logs.plainRun;
import static dev.pauseline.parsers.Logs.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real logs of which a shipper sent lines twice give the figures of the log itself. */
class RepeatedLinesTest {
    static Stream<String> logs() {
        return Stream.of(
                "jdk17-g1-leak",
                "jdk17-g1-plain",
                "jdk17-zgc",
                "jdk17-serial-nodecorators",
                "jdk7-g1-details",
                "jdk8-parallel-details",
                "jdk8-serial-tenuring",
                "jdk8-cms-heapatgc",
                "openj9-gencon-written.xml");
    }

    private static List<String> linesOf(String name) throws IOException {
        return (name.endsWith(".xml") ? Files.readString(Logs.FOLDER.resolve(name)) : Logs.text(name))
                .lines()
                .toList();
    }

    private static Timeline run(List<String> lines) throws IOException {
        return plainRun(String.join("\n", lines) + "\n");
    }

    private static List<String> pauses(Timeline run) {
        List<String> pauses = new ArrayList<>();
        run.pauses().forEach(pause -> pauses.add(pause.start() + " " + pause.durationSeconds()));
        return pauses;
    }

    @ParameterizedTest
    @MethodSource("logs")
    void eachBatchTwice(String name) throws IOException {
        List<String> lines = linesOf(name);
        Timeline once = run(lines);
        for (int size : new int[] {1, 3, 7, 25, 60, 500}) {
            List<String> shipped = new ArrayList<>();
            for (int from = 0; from < lines.size() && size < lines.size(); from += size) {
                List<String> batch = lines.subList(from, Math.min(lines.size(), from + size));
                shipped.addAll(batch);
                shipped.addAll(batch);
            }
            if (!shipped.isEmpty()) {
                Timeline twice = run(shipped);

                assertThat(pauses(twice)).as("batches of %d", size).isEqualTo(pauses(once));
                assertThat(warnings(twice)).anyMatch(warning -> warning.contains("repeated"));
                assertThat(twice.diagnostics().lines()).isEqualTo(shipped.size());
                if (size == 1 || size >= 60) {
                    assertThat(events(twice)).as("batches of %d", size).isEqualTo(events(once));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("logs")
    void aRetryOfEarlierLines(String name) throws IOException {
        List<String> lines = linesOf(name);
        Timeline once = run(lines);
        Random random = new Random(name.hashCode());
        for (int trial = 0; trial < 8; trial++) {
            int sent = lines.size() / 2 + random.nextInt(lines.size() / 2 - 1);
            int from = trial == 0 ? 0 : random.nextInt(sent / 2);
            List<String> shipped = new ArrayList<>(lines.subList(0, sent));
            shipped.addAll(lines.subList(from, lines.size()));

            Timeline twice = run(shipped);

            assertThat(events(twice)).as("lines %d to %d", from, sent).isEqualTo(events(once));
            assertThat(twice.diagnostics().isIncomplete())
                    .isEqualTo(once.diagnostics().isIncomplete());
        }
    }

    /** The original is long gone from the few lines that are kept of a clean log. */
    @Test
    void aLateRetryOfManyLines() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int id = 0; id < 120_000; id++) {
            lines.add("[" + (10 + id) + ".000s][info][gc] GC(" + id
                    + ") Pause Young (Allocation Failure) 4M->1M(15M) 1.250ms");
        }
        lines.addAll(110_000, List.copyOf(lines.subList(80_000, 110_000)));

        Timeline run = run(lines);

        assertThat(run.pauses().size()).isEqualTo(120_000);
        assertThat(run.diagnostics().passedOver()).isEqualTo(30_000);
    }

    @Test
    void aWholeLogWithDatesTwice() throws IOException {
        assertThat(events(plainRun(Logs.UNIFIED + Logs.UNIFIED))).isEqualTo(events(plainRun(Logs.UNIFIED)));
    }

    /** At trace level G1 writes the same line four times for each region. */
    @ParameterizedTest
    @ValueSource(strings = {"jdk11-g1-remset", "jdk17-g1-remset", "jdk21-g1-phases-trace", "jdk8-cms-fls"})
    void whatTheJvmItselfWritesTwiceIsNoRepeat(String name) throws IOException {
        assertThat(warnings(run(linesOf(name)))).noneMatch(warning -> warning.contains("repeated"));
    }

    @Test
    void twoShortPausesCanShareTheirStampAndTheirDuration() throws IOException {
        String pause =
                "2026-03-01T09:00:27.318+0000: 2.192: [GC pause (G1 Evacuation Pause) (young) 3072K->2048K(64M), 0.0002576 secs]";

        assertThat(run(List.of(pause, pause)).pauses().size()).isEqualTo(2);
    }
}
