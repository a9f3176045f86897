package dev.pauseline.app.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.Main;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test reads in a JVM of its own, whose heap it can fill. */
class HeapGuardedReaderTest {
    @TempDir
    Path folder;

    private Path logOf(int pauses) throws IOException {
        Path log = folder.resolve("large.log");
        Random random = new Random(3);
        try (Writer out = Files.newBufferedWriter(log)) {
            for (int id = 0; id < pauses; id++) {
                out.write("[" + id + "." + (100 + random.nextInt(900)) + "s] GC(" + id
                        + ") Pause Young (Allocation Failure) " + random.nextInt(999) + "M->1M(999M) 1."
                        + random.nextInt(999) + "ms\n");
            }
        }
        return log;
    }

    private static String outputOf(String heap, Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap,
                "-XX:+UseG1GC",
                "-Xlog:gc",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        child.waitFor();
        return output;
    }

    @Test
    void aCommandRefusesALogTooLargeForTheHeapInASentence() throws Exception {
        Path log = logOf(600_000);
        assertThat(outputOf("-Xmx12m", Main.class, "summary", log.toString()))
                .contains(log + " holds more than fits")
                .doesNotContain("OutOfMemoryError");
    }

    @Test
    void onlyTheAppJudgesTheHeap() throws Exception {
        String log = logOf(80_000).toString();
        assertThat(outputOf("-Xmx200m", FullHost.class, "library", log))
                .contains("80000 pauses")
                .doesNotContain("System.gc()");
        assertThat(outputOf("-Xmx200m", FullHost.class, "app", log)).contains("holds more than fits", "System.gc()");
    }

    /** A program that uses 86% of its heap for its own ends, and then reads a log. */
    static final class FullHost {
        static final byte[] OWN_DATA = new byte[172 << 20];

        public static void main(String[] arguments) throws IOException {
            Path log = Path.of(arguments[1]);
            List<Timeline> runs =
                    arguments[0].equals("library") ? GcLogs.read(log) : HeapGuardedReader.read(List.of(log));
            System.out.println(runs.get(0).pauses().size() + " pauses");
        }
    }
}
