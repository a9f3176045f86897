package dev.pauseline.parsers.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.files.ReadListener;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
}
