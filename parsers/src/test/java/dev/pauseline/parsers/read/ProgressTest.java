package dev.pauseline.parsers.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.Spool;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
    private static final int PAUSES = 200_000;

    @TempDir
    static Path folder;

    private static Path log;

    private static final class Watcher implements ReadListener {
        final List<Double> fractions = new ArrayList<>();
        final List<Timeline> snapshots = new ArrayList<>();
        boolean cancels;

        @Override
        public void progress(double fraction, Supplier<List<Timeline>> soFar) {
            fractions.add(fraction);
            snapshots.addAll(soFar.get());
        }

        @Override
        public boolean isCancelled() {
            return cancels && !fractions.isEmpty();
        }
    }

    @BeforeAll
    static void writeLog() throws IOException {
        log = folder.resolve("gc.log");
        try (Writer out = Files.newBufferedWriter(log)) {
            for (int id = 0; id < PAUSES; id++) {
                out.write("[" + id + ".500s][info][gc] GC(" + id
                        + ") Pause Young (Allocation Failure) 9M->1M(64M) 1.5ms\n");
            }
        }
    }

    @Test
    void reportsProgressWithWhatIsReadSoFar() throws IOException {
        Watcher watcher = new Watcher();

        List<Timeline> runs = InputReader.read(List.of(log), watcher);

        assertThat(runs.get(0).pauses().size()).isEqualTo(PAUSES);
        assertThat(watcher.fractions).hasSizeGreaterThan(2).isSorted();
        for (int i = 0; i < watcher.fractions.size(); i++) {
            double share = (double) watcher.snapshots.get(i).pauses().size() / PAUSES;
            assertThat(share).isBetween(watcher.fractions.get(i) - 0.05, watcher.fractions.get(i) + 0.05);
        }
    }

    @Test
    void stopsWhenCancelled() {
        Watcher watcher = new Watcher();
        watcher.cancels = true;

        assertThatThrownBy(() -> InputReader.read(List.of(log), watcher)).isInstanceOf(CancellationException.class);
        assertThat(watcher.fractions).hasSize(1);
    }

    private static List<Path> packedForms() throws IOException {
        byte[] plain = Files.readAllBytes(log);
        return List.of(
                Files.write(folder.resolve("gc.log.gz"), Logs.gzip(plain)),
                Files.write(folder.resolve("gc.zip"), Logs.zip(Map.of("a.txt", Logs.bytes("hello"), "gc.log", plain))));
    }

    @Test
    void showsAPackedLogWhileItIsUnpackedAndKeepsItsLinesWhenCancelled() throws IOException {
        List<String> lines = Files.readAllLines(log);
        for (Path packed : packedForms()) {
            Watcher watcher = new Watcher();
            watcher.cancels = true;
            try (Spool spool = new Spool()) {
                assertThatThrownBy(() -> InputReader.read(List.of(packed), watcher, spool))
                        .isInstanceOf(CancellationException.class);
                assertThat(watcher.fractions).singleElement().matches(fraction -> fraction > 0.1 && fraction < 0.6);
                Timeline soFar = watcher.snapshots.get(0);
                int pauses = soFar.pauses().size();
                assertThat(pauses).isBetween(PAUSES / 10, PAUSES / 2);
                assertThat(soFar.source().text().orElseThrow().read(1, pauses))
                        .extracting(SourceText.Line::text)
                        .isEqualTo(lines.subList(0, pauses));
            }
        }
    }

    @Test
    void anArchiveGivesTheSameRunsWhetherOrNotItsFirstLogIsReadEarly() throws IOException {
        int cut = Logs.lineStart(Logs.UNIFIED, 0.5);
        byte[] older = Logs.bytes(Logs.UNIFIED.substring(0, cut));
        byte[] newer = Logs.bytes(Logs.UNIFIED.substring(cut));
        for (Map<String, byte[]> members : List.of(
                Map.of("gc.log", newer, "gc.log.1", older),
                Map.of("gc.log", older, "gc.log.1", Logs.bytes("hello")),
                Map.of("a.log", Logs.bytes(Logs.LEGACY), "b.log", older))) {
            Path archive = Files.write(folder.resolve("parts.tar"), Logs.tar(members));
            try (Spool spool = new Spool()) {
                assertThat(describe(InputReader.read(List.of(archive), ReadListener.NONE, spool)))
                        .isEqualTo(describe(GcLogs.read(archive)));
            }
        }
    }

    private static List<String> describe(List<Timeline> runs) {
        return runs.stream()
                .map(run -> run.name() + run.id() + Logs.warnings(run) + Logs.events(run))
                .toList();
    }
}
