package dev.pauseline.parsers.repair;

import static dev.pauseline.parsers.Logs.events;
import static dev.pauseline.parsers.Logs.plainRun;
import static dev.pauseline.parsers.Logs.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What "cat gc.log*" makes of a rotated log gives the figures of its parts in order. */
class JoinedPartsTest {
    @TempDir
    Path folder;

    private static String cat(String... suffixes) throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String suffix : suffixes) {
            joined.append(Files.readString(Logs.FOLDER.resolve("jdk17-g1-rotated/gc.log" + suffix)));
        }
        return joined.toString();
    }

    private static String byName() throws IOException {
        return cat("", ".0", ".1", ".2", ".3");
    }

    private static String byAge() throws IOException {
        return cat(".2", ".3", ".0", ".1", "");
    }

    private static void assertPutInOrder(Timeline run, String inOrder) throws IOException {
        assertThat(events(run)).isEqualTo(events(plainRun(inOrder)));
        assertThat(warnings(run)).anyMatch(warning -> warning.contains("were put in order"));
        assertThat(run.diagnostics().isIncomplete())
                .isEqualTo(plainRun(inOrder).diagnostics().isIncomplete());
    }

    @Test
    void aRealRotationInTheOrderOfItsNames() throws IOException {
        Timeline run = Logs.onlyRun(Files.writeString(folder.resolve("all.log"), byName()));

        assertPutInOrder(run, byAge());
        assertThat(run.name()).isEqualTo("all.log");
        assertPutInOrder(Logs.onlyRun(Files.write(folder.resolve("all.gz"), Logs.gzip(byName()))), byAge());
    }

    @Test
    void throughAPipe() throws IOException {
        InputStream before = System.in;
        System.setIn(new ByteArrayInputStream(byName().getBytes(StandardCharsets.UTF_8)));
        try {
            assertPutInOrder(Logs.onlyRun(Path.of("-")), byAge());
        } finally {
            System.setIn(before);
        }
    }

    @Test
    void besideAnotherLog() throws IOException {
        Files.writeString(folder.resolve("a.log"), Logs.text("jdk8-parallel-details"));
        Files.writeString(folder.resolve("all.log"), byName());

        List<Timeline> runs = GcLogs.read(folder);

        assertThat(runs).hasSize(2);
        assertPutInOrder(runs.get(runs.get(0).name().equals("all.log") ? 0 : 1), byAge());
    }

    /** The tenth part sorts before the second. */
    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-leak", "jdk8-parallel-details"})
    void moreThanTenParts(String name) throws IOException {
        String text = Logs.text(name);
        List<String> pauses = List.of(text.split("(?m)^(?=.*(gc,start|\\[GC \\(Alloc))"));
        List<String> shuffled = new ArrayList<>();
        for (int part : new int[] {0, 1, 10, 11, 2, 3, 4, 5, 6, 7, 8, 9}) {
            shuffled.addAll(pauses.subList(part * pauses.size() / 12, (part + 1) * pauses.size() / 12));
        }

        assertPutInOrder(plainRun(String.join("", shuffled)), text);
    }

    /** JDK 8 writes no GC ids, and by default no dates. */
    @Test
    void uptimesAloneSufficeOnlyForAJvmThatRotates() throws IOException {
        String text = Logs.text("jdk8-parallel-details").replaceAll("(?m)^\\d{4}-\\S+ ", "");
        int body = text.indexOf('\n', text.indexOf("CommandLine flags:")) + 1;
        int middle = Logs.lineStart(text, 0.6);
        String header = text.substring(0, body).replace("flags: ", "flags: -XX:+UseGCLogFileRotation ");
        String first = text.substring(body, middle);
        String second = text.substring(middle);

        assertPutInOrder(plainRun(header + second + header + first), header + first + second);
        assertThat(GcLogs.read(Files.writeString(folder.resolve("out.log"), second + first)))
                .hasSize(2);
    }
}
