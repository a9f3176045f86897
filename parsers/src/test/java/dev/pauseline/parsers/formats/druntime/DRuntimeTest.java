package dev.pauseline.parsers.formats.druntime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.InputException;
import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DRuntimeTest {
    @TempDir
    Path folder;

    @Test
    void aProfileGivesTotalsAndNoTimeline() throws IOException {
        Timeline run = GcLogs.read(TestLogs.FOLDER.resolve("d-profile.log.gz")).get(0);
        Samples<RuntimeTotalsField> totals = run.samples(RuntimeTotalsField.class);

        assertThat(run.jvm().uses(Collector.D)).isTrue();
        assertThat(run.axis().isTimed()).isFalse();
        assertThat(run.pauses().isEmpty()).isTrue();
        assertThat(KeyFigures.of(run).pauseCount()).isEqualTo(68);
        assertThat(totals.get(RuntimeTotalsField.PAUSE_SECONDS, 0)).isEqualTo(0.220);
        assertThat(totals.get(RuntimeTotalsField.SWEEP_SECONDS, 0)).isEqualTo(0.003);
        assertThat(totals.get(RuntimeTotalsField.PEAK_POOL_BYTES, 0)).isEqualTo(35 << 20);
    }

    @Test
    void eachSummaryIsARunEvenWhereItsColumnsTouch() throws IOException {
        List<Timeline> runs = read("""
                starting
                GC summary:    5 MB,    2 GC    4 ms, Pauses    3 ms <    2 ms
                starting
                GC summary:10240 MB,12345 GC987654 ms, Pauses876543 ms <10001 ms
                """);

        assertThat(runs).extracting(run -> KeyFigures.of(run).pauseCount()).containsExactly(2L, 12_345L);
        assertThat(KeyFigures.of(runs.get(1)).maxPauseSeconds()).hasValue(10.001);
    }

    /** Written by the sampler in docs/d-runtime.md, compiled with LDC 1.30. */
    @Test
    void readsTheDocumentedSampler() throws IOException {
        Timeline run = GcLogs.read(TestLogs.FOLDER.resolve("d-samples.csv")).get(0);
        Samples<FreeSpaceField> space = run.samples(FreeSpaceField.class);

        assertThat(space.size()).isEqualTo(8);
        assertThat(space.time(7)).isCloseTo(0.353, within(1e-9));
        assertThat(space.get(FreeSpaceField.POOL_BYTES, 7)).isEqualTo(38_577_920 + 14_899_456);
        assertThat(KeyFigures.of(run).pauseCount()).isEqualTo(76);
        assertThat(KeyFigures.of(run).totalPauseSeconds()).isCloseTo(0.189853, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,poolsize,usedsize,freeblocks,freelistsize,pageblocks\n0.5,1048576,200000,100,4000,3\n"
                        + "1.25,2097152,300000,200,5000,4\n",
                "\uFEFFGC samples;;\r\n;;\r\nPageBlocks;FreeListSize;FreeBlocks;Used Size;Pool_Size;Note;Time (s)\r\n"
                        + "3;4.000;100;200.000;1.048.576;\"a; b\";0,5\r\n;;\r\n4;5.000;200;300.000;2.097.152;;1,25\r\n",
                "POOLSIZE (MB)\tUSEDSIZE\tFREEBLOCKS\tFREELISTSIZE\tPAGEBLOCKS\ttime_ms\n"
                        + "2\t3E+05\t200\t5 000\t4\t1250\n1\t2E+05\t100\t4 000\t3\t500\n",
                "seconds,poolsize,usedsize,freeblocks,freelistsize,pageblocks\n"
                        + "0.500,\"1,048,576\",\"200,000\",100,\"4,000\",3\n1.250,\"2,097,152\",\"300,000\",200,\"5,000\",4",
                "  t poolsize usedsize freeblocks freelistsize pageblocks\n0.5  1048576 200000 100 4000 3\n"
                        + "1.25 2097152 300000 200 5000 4\n"
            })
    @SuppressWarnings("StringConcatToTextBlock") // The tabs and line ends are the point, so they stay visible.
    void classicColumnsReadTheSameHoweverTheyAreSaved(String table) throws IOException {
        List<Timeline> runs = read(table);
        Samples<FreeSpaceField> space = runs.get(0).samples(FreeSpaceField.class);

        assertThat(runs).hasSize(1);
        assertThat(List.of(space.time(0), space.time(1))).containsExactly(0.5, 1.25);
        assertThat(space.get(FreeSpaceField.POOL_BYTES, 1)).isEqualTo(2_097_152);
        assertThat(space.get(FreeSpaceField.USED_BYTES, 1)).isEqualTo(300_000);
        assertThat(space.get(FreeSpaceField.FREE_BYTES, 1)).isEqualTo(200 * 4096 + 5000);
        assertThat(space.get(FreeSpaceField.LARGE_OBJECTS, 1)).isEqualTo(4);
        assertThat(runs.get(0).samples(OccupancyField.class).get(OccupancyField.USED, 1))
                .as("with the large objects")
                .isEqualTo(2_097_152 - 200 * 4096 - 5000);
        assertThat(KeyFigures.of(runs.get(0)).knowsPauses()).isFalse();
        assertThat(runs.get(0).diagnostics().warnings()).isEmpty();
    }

    @Test
    void readsClockTimesAndDurationsAsDPrintsThem() throws IOException {
        Timeline run = read("""
                timestamp,GC.stats.usedSize,GC.profileStats.totalPauseTime,numCollections
                2026-03-02T09:00:00Z,10,0 hnsecs,0
                2026-03-02T10:00:02.5+01:00,20,"1 sec, 213 ms, 795 μs, and 5 hnsecs",3
                """).get(0);

        assertThat(run.axis().kind()).isEqualTo(TimeAxis.Kind.ELAPSED);
        assertThat(run.axis().origin()).contains(Instant.parse("2026-03-02T09:00:00Z"));
        assertThat(run.span().to()).isEqualTo(2.5);
        assertThat(KeyFigures.of(run).totalPauseSeconds()).isCloseTo(1.2137955, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "46083.375\t1\n46083.3750578704\t2",
                "3/2/2026 11:59:58 PM\t1\n3/3/2026 12:00:03 AM\t2",
                "02.03.2026 09:00:00\t1\n02.03.2026 09:00:05\t2",
                "1772442000000\t1\n1772442005000\t2"
            })
    void clockTimesOfAnyFormKeepTheirDistance(String rows) throws IOException {
        assertThat(read("time\tusedSize\n" + rows).get(0).span().length()).isCloseTo(5, within(0.001));
    }

    @Test
    void aDurationOfUnknownUnitIsLeftOutWithAWarning() throws IOException {
        Timeline run =
                read("time,usedSize,totalPauseTime\n1,10,0\n2,20,2137955\n").get(0);

        assertThat(KeyFigures.of(run).knowsPauses()).isFalse();
        assertThat(run.diagnostics().warnings().get(0).message()).contains("totalPauseTime", "unit");
    }

    @Test
    void aBadRowIsReportedAndTheRestRead() throws IOException {
        Timeline run =
                read("time,usedSize,freeSize\n1,10,5\n\"2,20,5\n3,30,5\n4,4").get(0);

        assertThat(run.samples(OccupancyField.class).size()).isEqualTo(2);
        assertThat(run.diagnostics().notUnderstood()).isEqualTo(2);
        assertThat(run.diagnostics().warnings().get(0).line()).isEqualTo(3);
    }

    @Test
    void timeThatStartsAgainIsAnotherRun() throws IOException {
        String table = "time,usedSize\n1,10\n2,20\n3,30\n4,40\n";

        assertThat(read(table + table)).hasSize(2);
    }

    @Test
    void samplesWithoutTimesAreRefused() {
        assertThatThrownBy(() -> read("poolsize,usedsize\n10,5\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("samples.txt")
                .hasMessageContaining("no time");
    }

    private List<Timeline> read(String text) throws IOException {
        return GcLogs.read(Files.writeString(folder.resolve("samples.txt"), text));
    }
}
