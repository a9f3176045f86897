package dev.pauseline.parsers.read;

import static dev.pauseline.parsers.Logs.UNIFIED;
import static dev.pauseline.parsers.Logs.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Event;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.source.SourceText.Location;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.Spool;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RawLinesTest {
    private static final String LONG_LOG = "Grüße\n" + Logs.text("jdk11-g1-phases-dedup");

    @TempDir
    Path folder;

    private final Spool spool = new Spool();

    @AfterEach
    void closeSpool() {
        spool.close();
    }

    private SourceText textOf(Path path) throws IOException {
        return InputReader.read(List.of(path), ReadListener.NONE, spool)
                .get(0)
                .source()
                .text()
                .orElseThrow();
    }

    private static SourceText uncopiedTextOf(Path path) throws IOException {
        return Logs.onlyRun(path).source().text().orElseThrow();
    }

    private static void assertGivesEveryLine(SourceText text) throws IOException {
        List<String> lines = LONG_LOG.lines().toList();
        assertThat(text.read(1, Long.MAX_VALUE))
                .extracting(SourceText.Line::text)
                .isEqualTo(lines);
        for (int line = 1; line <= lines.size(); line += 397) {
            assertThat(text.read(line, line))
                    .singleElement()
                    .isEqualTo(new SourceText.Line(text.locate(line), lines.get(line - 1)));
            assertThat(text.locate(line).line()).isEqualTo(line);
        }
    }

    @Test
    void readsLinesBackFromEveryForm() throws IOException {
        for (byte[] content : List.of(
                bytes("\0".repeat(70_000) + LONG_LOG.replace("\n", "\r\n")),
                ("\ufeff" + LONG_LOG).getBytes(StandardCharsets.UTF_16LE),
                Logs.gzip(LONG_LOG),
                Logs.zip(Map.of("a.txt", bytes("hello"), "gc.log", bytes(LONG_LOG))))) {
            assertGivesEveryLine(textOf(Files.write(folder.resolve("log"), content)));
        }
    }

    @Test
    void unpacksAgainIfNoCopyWasAskedFor() throws IOException {
        assertGivesEveryLine(uncopiedTextOf(Files.write(folder.resolve("log"), Logs.gzip(LONG_LOG))));
    }

    @Test
    void keepsStandardInputOnlyIfAsked() throws IOException {
        InputStream original = System.in;
        try {
            System.setIn(new ByteArrayInputStream(bytes(LONG_LOG)));
            assertGivesEveryLine(textOf(Path.of("-")));

            System.setIn(new ByteArrayInputStream(bytes(LONG_LOG)));
            SourceText unkept = uncopiedTextOf(Path.of("-"));
            assertThatThrownBy(() -> unkept.read(1, 1)).hasMessage("standard input was not kept after it was read.");
        } finally {
            System.setIn(original);
        }
    }

    @Test
    void showsAPauseThatIsSplitBetweenFiles() throws IOException {
        Path parts = Logs.FOLDER.resolve("jdk17-g1-rotated");
        Timeline run = Logs.onlyRun(parts);
        Event.LineRange range = run.pauses().get(rowOf(run, 181)).lines().orElseThrow();

        List<SourceText.Line> lines = run.source().text().orElseThrow().read(range.first(), range.last());

        assertThat(lines).allMatch(line -> line.text().contains("GC(181)"));
        assertThat(lines)
                .extracting(SourceText.Line::location)
                .containsSequence(
                        new Location(
                                "gc.log.2",
                                Files.readAllLines(parts.resolve("gc.log.2")).size()),
                        new Location("gc.log.3", 1));
    }

    private static int rowOf(Timeline run, long gcId) {
        int row = 0;
        while (run.pauses().gcId(row) != (double) gcId) {
            row++;
        }
        return row;
    }

    @Test
    void servesAFileThatGrewButNotOneThatChanged() throws IOException {
        Path log = Files.writeString(folder.resolve("gc.log"), UNIFIED);
        SourceText text = textOf(log);

        Files.writeString(log, "more\n", StandardOpenOption.APPEND);
        assertThat(text.read(1, 1).get(0).text()).endsWith("Using G1");

        for (String replacement : List.of(UNIFIED.replace("G1", "G2"), "")) {
            Files.writeString(log, replacement);
            assertThatThrownBy(() -> text.read(1, 1)).hasMessageContaining("gc.log has changed since it was read");
        }
        Files.delete(log);
        assertThatThrownBy(() -> text.read(1, 1)).hasMessageContaining("gc.log cannot be read");
    }
}
