package dev.pauseline.parsers.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In a crash loop, a JVM can end before its first collection. */
class StartsTest {
    private static final String PLAIN = Logs.text("jdk17-g1-plain");
    private static final String LEGACY = Logs.text("jdk8-parallel-details");

    @TempDir
    Path folder;

    private List<Integer> pausesOfRuns(String log) throws IOException {
        return GcLogs.read(Files.writeString(folder.resolve("gc.log"), log)).stream()
                .map(run -> run.pauses().size())
                .toList();
    }

    @Test
    void eachStartOfAUnifiedLogIsARun() throws IOException {
        String starts = "[0.011s][info][gc] Using G1\n[0.003s][info][gc] Using G1\n[0.006s][info][gc] Using G1\n";

        assertThat(pausesOfRuns(starts + PLAIN)).containsExactly(0, 0, 0, 67);
        assertThat(pausesOfRuns(PLAIN + starts)).containsExactly(67, 0, 0, 0);
        assertThat(
                        pausesOfRuns(
                                "[2026-03-01T09:00:00.000+0000][0.003s] Using G1\n[2026-03-01T09:00:02.000+0000][0.003s] Using G1\n"))
                .containsExactly(0, 0);
    }

    @Test
    void twoOutputsIntoOneStreamAreOneStart() throws IOException {
        assertThat(pausesOfRuns("[0.004s][gc] Using G1\n" + PLAIN)).containsExactly(67);
    }

    @Test
    void eachStartOfALegacyLogIsARun() throws IOException {
        String header = LEGACY.substring(0, LEGACY.indexOf('\n', LEGACY.indexOf("CommandLine flags")) + 1);
        String exit = LEGACY.substring(LEGACY.lastIndexOf("\nHeap\n") + 1);
        String killed = header.replaceFirst("\\(\\d+k free", "(77k free");

        assertThat(pausesOfRuns(header + exit + header + exit + LEGACY)).containsExactly(0, 0, 55);
        assertThat(pausesOfRuns(killed + LEGACY)).containsExactly(0, 55);
        assertThat(pausesOfRuns(header + LEGACY)).containsExactly(55);
        assertThat(pausesOfRuns(killed.replace("flags:", "flags: -XX:+UseGCLogFileRotation") + LEGACY))
                .containsExactly(55);
    }
}
