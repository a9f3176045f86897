package dev.pauseline.parsers.formats.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveCaptureTest {
    private static final int CAPACITY = 300_000;

    @Test
    void keepsTheLatestLinesWithinItsCapacityAndSavesWhatItShows(@TempDir Path folder) throws IOException {
        LiveCapture capture = attachedTo("Copy", "MarkSweepCompact");
        for (int second = 1; second <= 5000; second++) {
            capture.append(List.of(gc("Copy", "Allocation Failure", second - 0.5), sample(second)));
        }
        Timeline run = capture.runs().get(0);
        Path saved = folder.resolve("saved.pauseline");
        try (OutputStream out = Files.newOutputStream(saved)) {
            capture.copyTo(out);
        }

        assertThat(Files.size(saved)).isBetween(CAPACITY / 2L, CAPACITY + 1000L);
        assertThat(run.span().to()).isEqualTo(5000);
        assertThat(run.pauses().size()).isLessThan(2000).isEqualTo((int)
                run.span().length());
        assertThat(GcLogs.read(saved).get(0).pauses().size())
                .isEqualTo(run.pauses().size());
        SourceText text = run.source().text().orElseThrow();
        for (Event pause :
                List.of(run.pauses().get(0), run.pauses().get(run.pauses().size() - 1))) {
            long line = pause.lines().orElseThrow().first();
            assertThat(text.read(line, line))
                    .singleElement()
                    .matches(raw -> raw.text().contains("\"start\":" + pause.start()));
        }
        assertThat(text.read(3, 3)).isEmpty();
    }

    @Test
    void aFileKeepsWhatItsTimelineHasDropped(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("all.pauseline");
        try (CaptureFile file = new CaptureFile(path, CAPACITY)) {
            file.append(List.of(new Entry.Description(0, null, Map.of(), List.of("Copy"), List.of(), Map.of())));
            for (int second = 1; second <= 5000; second++) {
                file.append(List.of(gc("Copy", "Allocation Failure", second - 0.5), sample(second)));
            }

            Timeline latest = file.runs().get(0);
            assertThat(latest.span().to()).isEqualTo(5000);
            assertThat((double) latest.pauses().size() / 5000 * (double) Files.size(path))
                    .isBetween(0.9 * CAPACITY, 1.1 * CAPACITY);
        }
        assertThat(GcLogs.read(path).get(0).pauses().size()).isEqualTo(5000);
    }

    @Test
    void tellsCmsCyclesFromItsFullCollections() throws IOException {
        LiveCapture capture = attachedTo("ConcurrentMarkSweep", "ParNew");
        capture.append(
                List.of(sample(0), gc("ConcurrentMarkSweep", "No GC", 1), gc("ConcurrentMarkSweep", "System.gc()", 2)));

        Timeline run = capture.runs().get(0);
        assertThat(run.concurrent()).extracting(Event::kind).containsExactly(EventKind.CYCLE);
        assertThat(run.pauses()).extracting(Event::kind).containsExactly(EventKind.FULL);
        assertThat(run.diagnostics().warnings())
                .singleElement()
                .matches(warning -> warning.message().contains("Remark"));
    }

    @Test
    void claimsNoThroughputWhereJmxReportsNoPauses() throws IOException {
        LiveCapture capture = attachedTo("ZGC");
        capture.append(List.of(sample(0), gc("ZGC", "Warmup", 1), sample(2)));

        KeyFigures figures = KeyFigures.of(capture.runs().get(0));
        assertThat(figures.knowsPauses()).isFalse();
        assertThat(figures.throughputPercent()).isEmpty();
    }

    private static LiveCapture attachedTo(String... beans) throws IOException {
        LiveCapture capture = new LiveCapture("pid 1", CAPACITY);
        capture.append(List.of(new Entry.Description(0, null, Map.of(), List.of(beans), List.of(), Map.of())));
        return capture;
    }

    private static Entry sample(double time) {
        return new Entry.Memory(time, Map.of(Entry.HEAP, 10L), 100);
    }

    private static Entry gc(String bean, String cause, double start) {
        Map<String, Long> sizes = Map.of(Entry.HEAP, 50L);
        return new Entry.Notification(bean, "end of major GC", cause, start, start + 0.25, sizes, sizes, sizes);
    }
}
