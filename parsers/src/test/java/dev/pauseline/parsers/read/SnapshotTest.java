package dev.pauseline.parsers.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Event;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.TestLogs;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.formats.capture.SnapshotWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    private static final String SECRET = "hunter2";

    @TempDir
    Path folder;

    private static Timeline read(Path file) throws IOException {
        return InputReader.read(List.of(file), ReadListener.NONE).get(0);
    }

    private Path snapshot(Timeline run) throws IOException {
        Path file = Files.createTempFile(folder, "", ".snapshot");
        try (OutputStream out = Files.newOutputStream(file)) {
            SnapshotWriter.write(List.of(run), List.of(), GcLines::of, out);
        }
        return file;
    }

    private Path log(String name, UnaryOperator<String> eachLine) throws IOException {
        return Files.write(
                folder.resolve("gc.log"),
                new String(TestLogs.unpack(TestLogs.FOLDER.resolve(name)), UTF_8)
                        .lines()
                        .map(eachLine)
                        .toList());
    }

    private static List<SourceText.Line> linesOf(Timeline run) throws IOException {
        List<SourceText.Line> lines = new ArrayList<>();
        for (Event pause : run.pauses()) {
            Event.LineRange range = pause.lines().orElseThrow();
            lines.addAll(run.source().text().orElseThrow().read(range.first(), range.last()));
        }
        lines.removeIf(line -> line.text().isBlank());
        return lines;
    }

    private static List<String> texts(Timeline run) throws IOException {
        return linesOf(run).stream().map(SourceText.Line::text).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdk17-g1-remset.log.gz",
                "jdk17-serial-nodecorators.log.gz",
                "jdk7-g1-details.log.gz",
                "jdk7-cms-fls.log.gz"
            })
    void keepsEachPauseWithItsLinesAndTheirPlaces(String name) throws IOException {
        Timeline original = read(log(name, line -> line));
        Timeline stored = read(snapshot(original));

        assertThat(stored.pauses())
                .map(Event::toString)
                .isEqualTo(TestLogs.list(original.pauses()).stream()
                        .map(Event::toString)
                        .toList());
        assertThat(linesOf(stored)).isNotEmpty().isEqualTo(linesOf(original));
        assertThat(linesOf(read(snapshot(stored)))).isEqualTo(linesOf(original));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdk17-g1-remset.log.gz",
                "jdk21-zgc-generational.log.gz",
                "jdk7-g1-details.log.gz",
                "jdk7-cms-fls.log.gz",
                "openj9-gencon-written.xml"
            })
    void leavesOutWhatTheApplicationWroteBetweenAndBeforeTheLines(String name) throws IOException {
        int[] count = {0};
        List<String> forms = List.of(
                "password " + SECRET + "\n",
                "<login password=\"" + SECRET + "\"/>\n",
                "",
                "",
                "token=" + SECRET + " ",
                "",
                "",
                "[0.1s][info][exceptions] login failed for " + SECRET + "\n",
                "",
                "",
                "");
        Timeline original = read(log(name, line -> (count[0]++ < 20 ? "" : forms.get(count[0] % forms.size())) + line));
        Path snapshot = snapshot(original);

        assertThat(String.join("\n", texts(original))).contains(SECRET);
        assertThat(Files.readString(snapshot)).doesNotContain(SECRET);
        for (Event pause : original.pauses()) {
            assertThat(GcLines.of(
                            original.source().text().orElseThrow(),
                            original,
                            pause.lines().orElseThrow()))
                    .noneMatch(line -> line.contains(SECRET));
        }
        assertThat(texts(read(snapshot))).hasSizeGreaterThan(original.pauses().size() / 2);
    }

    @Test
    void leavesOutALogShippersFields() throws IOException {
        String name = "jdk17-g1-remset.log.gz";
        List<String> plain = texts(read(log(name, line -> line)));

        Path snapshot = snapshot(read(log(
                name,
                line -> "{\"log\":\"" + line.replace(">", "\\u003e").replace("\"", "'")
                        + "\\n\",\"stream\":\"stdout\",\"annotations\":{\"token\":\"" + SECRET + "\"}}")));

        assertThat(Files.readString(snapshot)).doesNotContain(SECRET);
        assertThat(texts(read(snapshot)))
                .isEqualTo(plain.stream().map(line -> line.replace("\"", "'")).toList());
    }

    @Test
    void leavesOutTheFlagsThatARotatedFileRepeats() throws IOException {
        Timeline original = read(log(
                "jdk7-cms-fls.log.gz",
                line -> line.contains("CMS-concurrent-mark-start")
                        ? line + "\nCommandLine flags: -XX:OnError=curl?key=" + SECRET + " -XX:+UseConcMarkSweepGC"
                        : line));

        assertThat(Files.readString(snapshot(original))).doesNotContain(SECRET);
    }

    @Test
    void keepsTheEventsOfALogThatIsGone() throws IOException {
        Path log = log("jdk17-g1-remset.log.gz", line -> line);
        Timeline original = read(log);
        Files.delete(log);

        Timeline stored = read(snapshot(original));

        assertThat(stored.pauses().size()).isEqualTo(35);
        assertThat(linesOf(stored)).isEmpty();
    }

    @Test
    void refusesASnapshotThatIsCutDamagedOrLater() throws IOException {
        Path file = snapshot(read(log("jdk17-g1-plain.log.gz", line -> line)));
        String whole = Files.readString(file);

        Files.writeString(file, whole.substring(0, whole.lastIndexOf('{')));
        assertThatThrownBy(() -> read(file)).hasMessageContaining("cut short");
        Files.writeString(file, whole.replaceFirst("\"seconds\":", "\"seconds\":x"));
        assertThatThrownBy(() -> read(file)).hasMessageContaining("damaged at line");
        Files.writeString(file, whole.replaceFirst("1", "2"));
        assertThatThrownBy(() -> read(file)).hasMessageContaining("newer Pauseline");
    }
}
