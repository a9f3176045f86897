package dev.pauseline.parsers.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Separate logs are read on several threads. */
class ManyLogsTest {
    private static final int PODS = 40;

    @TempDir
    Path folder;

    /** Pods that started together, whose logs begin in mid-run. Pod n has 200 + n pauses of n + 1 ms. */
    @BeforeEach
    void writeLogs() throws IOException {
        for (int pod = 0; pod < PODS; pod++) {
            StringBuilder log = new StringBuilder();
            for (int pause = 0; pause < 200 + pod; pause++) {
                int second = 100 + 2 * pod + pause;
                log.append(
                        "[2026-03-01T10:%02d:%02d.%03d+0000][%d.000s][info][gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 40M->10M(64M) %d.000ms\n"
                                .formatted(second / 60, second % 60, pod, second, 50 + pause, pod + 1));
            }
            Files.writeString(Files.createDirectory(folder.resolve("pod" + pod)).resolve("gc.log"), log);
        }
    }

    @Test
    void eachLogIsOneWholeRunInOrderOfTime() throws IOException {
        List<Timeline> runs = GcLogs.read(folder);

        assertThat(runs).hasSize(PODS).extracting(Timeline::id).doesNotHaveDuplicates();
        for (int pod = 0; pod < PODS; pod++) {
            Timeline run = runs.get(pod);
            assertThat(run.pauses().size()).isEqualTo(200 + pod);
            assertThat(run.pauses().duration(199)).isEqualTo((pod + 1) / 1e3);
            assertThat(run.source().text().orElseThrow().read(1, 1).get(0).text())
                    .endsWith(" " + (pod + 1) + ".000ms");
        }
    }

    @Test
    void aCopyOfTheMiddleOfOneLogIsFoundAmongThem() throws IOException {
        Files.write(
                folder.resolve("excerpt.log"),
                Files.readAllLines(folder.resolve("pod7/gc.log")).subList(90, 120));

        assertThat(GcLogs.read(folder))
                .extracting(run -> run.pauses().size())
                .containsExactlyElementsOf(
                        IntStream.range(200, 200 + PODS).boxed().toList());
    }
}
