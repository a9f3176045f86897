package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.stats.PromotionForecast;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Safepoints;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsOnRealLogsTest {
    private static Timeline read(String name) throws IOException {
        return GcLogs.read(TestLogs.path(name)).get(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11, 17, 25})
    void theReplayMatchesEveryAverageThatParallelPrinted(int jdk) throws IOException {
        Timeline run = read("jdk" + jdk + "-parallel-adaptive");
        PromotionForecast replay = PromotionForecast.replayed(run);
        Samples<PromotionField> printed = run.samples(PromotionField.class);
        int compared = 0;
        for (int sample = 0; sample < printed.size(); sample++) {
            int row = replay.rowOfPause(run.pauses().rowOf(printed.eventId(sample)));
            double padded = printed.get(PromotionField.PADDED_AVERAGE, sample);
            double average = printed.get(PromotionField.AVERAGE, sample);
            if (!Double.isNaN(padded)) {
                assertThat(replay.paddedAverage(row)).isCloseTo(padded, withinPercentage(0.01));
                compared++;
            }
            if (!Double.isNaN(average)) {
                assertThat(replay.average(row)).isCloseTo(average, withinPercentage(0.01));
            }
        }
        assertThat(compared).isGreaterThan(50);
        assertThat(replay.isComputed()).isTrue();
        assertThat(replay.isApproximate()).isFalse();
        assertThat(PromotionForecast.of(run).isComputed()).isFalse();
    }

    /**
     * The samples come from sizes in whole KB. The JDK 25 log is compared up to GC(20), whose 80 bytes of growth read
     * as none: the JVM updates its deviation there, and no replay can know.
     */
    @ParameterizedTest
    @CsvSource({"serial-forecast, 1000", "serial-forecast-11, 1000", "serial-forecast-25, 20"})
    void theReplayFollowsSerialThroughTheCollectionsThatItGivesUp(String name, int rows) throws IOException {
        Timeline run = read("findings/" + name);
        PromotionForecast replay = PromotionForecast.replayed(run);
        PromotionForecast printed = PromotionForecast.of(run);
        int[] logged = IntStream.range(0, Math.min(rows, printed.size()))
                .filter(row -> !printed.isComputed(row))
                .toArray();

        assertThat(logged).hasSizeGreaterThan(10);
        for (int row : logged) {
            assertThat(replay.paddedAverage(row))
                    .as("row %d", row)
                    .isCloseTo(printed.paddedAverage(row), withinPercentage(0.1));
        }
    }

    @Test
    void g1HasPromotedBytesButNoForecast() throws IOException {
        PromotionForecast promotion = PromotionForecast.of(read("jdk17-g1-leak"));

        assertThat(promotion.hasPromoted()).isTrue();
        assertThat(promotion.hasForecast()).isFalse();
    }

    /** The counts are those of each operation's name in the log. */
    @Test
    void namedSafepointsAreSortedByOperation() throws IOException {
        Timeline run = read("jdk11-cms");

        assertThat(new RunStatistics(run, run.span()).safepointTable().operations())
                .extracting(
                        Safepoints.Operation::name,
                        Safepoints.Operation::gc,
                        operation -> operation.seconds().count())
                .contains(
                        tuple("CMS_Final_Remark", true, 47L),
                        tuple("GenCollectForAllocation", true, 54L),
                        tuple("ThreadDump", false, 17L));
    }

    @Test
    void eachPauseOfJdk8ClaimsOneUnnamedSafepoint() throws IOException {
        Timeline run = read("jdk8-cms-details");
        Safepoints.Table table = new RunStatistics(run, run.span()).safepointTable();

        assertThat(table.gc().count()).isEqualTo(run.pauses().size());
        assertThat(table.outsidePauses().count()).isPositive();
    }
}
