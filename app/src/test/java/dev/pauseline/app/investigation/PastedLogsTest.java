package dev.pauseline.app.investigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PastedLogsTest {
    private static final String LOG = """
            [0.004s][info][gc] Using G1
            [0.121s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 23M->4M(256M) 3.512ms
            [0.305s][info][gc] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 48M->9M(256M) 11.878ms""";

    @TempDir
    Path folder;

    static Stream<String> pastes() {
        return Stream.of(
                LOG,
                "can you look at this?\n```log\n" + LOG + "\n```\nthanks",
                "Ana 14:32 here it is ```" + LOG + "```",
                "{code:java}" + LOG + "{code}",
                "{noformat}\r\n" + LOG.replace("\n", "\r\n") + "\r\n{noformat}",
                "<pre>" + LOG.replace(">", "&gt;") + "</pre>",
                LOG.replace(' ', '\u00a0').replace("\n", "\u200b\u2028"),
                LOG.replace("->", "→"),
                LOG.replace("[", "\\[").replace("]", "\\]"),
                LOG.replace("\n", "\n\n"),
                LOG.replaceAll("(?m)^.+$", "`$0`"),
                "See:\n" + LOG.replaceAll("(?m)^", "> "),
                "See:\n\n" + LOG.indent(4),
                LOG.indent(4));
    }

    @ParameterizedTest
    @MethodSource("pastes")
    void aLogIsReadAsItComesFromAChatOrATicket(String pasted) throws IOException {
        Timeline run =
                GcLogs.read(new PastedLogs(folder).keep(pasted).orElseThrow()).get(0);

        assertThat(run.pauses())
                .map(pause -> Math.round(pause.durationSeconds() * 1e6))
                .containsExactly(3512L, 11878L);
        assertThat(run.heapAround(run.pauses().get(1))).isPresent();
        assertThat(run.jvm().collector()).contains(Collector.G1);
    }

    @Test
    void otherTextIsNotKept() throws IOException {
        assertThat(new PastedLogs(folder).keep("hunter2")).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void oldPastesGoUnlessTheyHaveNotes() throws IOException {
        PastedLogs pasted = new PastedLogs(folder);
        Path fresh = pasted.keep(LOG).orElseThrow();
        Path old = Files.setLastModifiedTime(pasted.keep(LOG).orElseThrow(), FileTime.fromMillis(1000));
        Path noted = Files.setLastModifiedTime(pasted.keep(LOG).orElseThrow(), FileTime.fromMillis(1000));
        pasted.tidy(List.of(Source.of(noted)));

        assertThat(List.of(fresh, old, noted)).map(Files::exists).containsExactly(true, false, true);
    }
}
