package dev.pauseline.parsers.formats.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pauseline.model.Allocation;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.AllocationField;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.TestLogs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program behind this recording of ZGC measured how fast it allocated. */
class DownloadsTest {
    private static final Path RECORDING = Path.of("src/test/resources/allocation/jdk17-zgc.jfr.gz");

    @TempDir
    Path folder;

    private Timeline captured(Timeline recorded, Predicate<Entry> kept) throws IOException {
        Entry.Description jvm = new Entry.Description(
                recorded.axis().origin().orElseThrow().toEpochMilli(),
                null,
                Map.of(),
                List.of("ZGC Cycles", "ZGC Pauses"),
                List.of(),
                Map.of());
        List<Entry> entries = new ArrayList<>(List.of(jvm));
        Downloads downloads = new Downloads(jvm, 0, true, (entry, time) -> entries.add(entry));
        downloads.read(new ByteArrayInputStream(TestLogs.unpack(RECORDING)));
        downloads.finish();
        Path capture = folder.resolve("zgc.pauseline");
        try (CaptureFile file = new CaptureFile(capture)) {
            file.append(entries.stream().filter(kept).toList());
        }
        return GcLogs.read(capture).get(0);
    }

    @Test
    void aCaptureHasEverySeriesOfTheRecordingAndSoItsAllocationRate() throws IOException {
        Timeline recorded = GcLogs.read(RECORDING).get(0);
        Timeline captured = captured(recorded, entry -> true);

        recorded.series()
                .forEach((fields, table) -> assertThat(captured.series())
                        .hasEntrySatisfying(
                                fields, stored -> assertThat(stored.size()).isEqualTo(table.size())));
        double measured = Double.parseDouble(
                Files.readString(RECORDING.resolveSibling("jdk17-zgc.rate")).strip());
        assertThat(Allocation.rate(captured, captured.span()).orElseThrow()).isCloseTo(measured, withinPercentage(10));
    }

    @Test
    void aMomentOfSamplingSpeaksOnlyForItself() throws IOException {
        Timeline recorded = GcLogs.read(RECORDING).get(0);
        TimeRange moment = new TimeRange(
                recorded.span().middle(),
                recorded.span().middle() + recorded.span().length() / 5);
        Timeline captured = captured(
                recorded,
                entry -> !(entry instanceof Entry.Reading reading
                        && reading.sample().fields() == AllocationField.class
                        && !moment.contains(reading.time())));

        assertThat(Allocation.isLowerBound(captured, captured.span())).isTrue();
        assertThat(Allocation.isLowerBound(captured, moment)).isFalse();
    }
}
