package dev.pauseline.model.diagnosis.sizing;

import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.RunStatistics;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapLimitsTest {
    private static final double GB = 1 << 30;

    private static HeapLimits limits(Collector collector, double heap, double memory) {
        TimelineBuilder builder = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        builder.jvm().collector(collector);
        builder.jvm().set(JvmFact.MAX_HEAP, heap);
        builder.jvm().set(JvmFact.PHYSICAL_MEMORY, memory);
        return HeapLimits.of(
                new Evidence(new RunStatistics(builder.build(), builder.build().span())));
    }

    @Test
    void aSizeFitsTheMachineAndAvoidsTheStretchPast32Gb() {
        Random random = new Random(32);
        for (int trial = 0; trial < 2000; trial++) {
            double memory = Math.pow(2, 28 + 10 * random.nextDouble());
            double heap = memory * random.nextDouble();
            double size = limits(Collector.G1, heap, memory).fit(heap * 4 * random.nextDouble());

            assertThat(size).isLessThanOrEqualTo(0.75 * memory).matches(bytes -> bytes <= 31 * GB || bytes >= 48 * GB);
        }
    }

    @Test
    void theLineIsCrossedOnlyFromJustBelowItAndZgcHasNone() {
        assertThat(limits(Collector.G1, 20 * GB, 256 * GB).fit(40 * GB)).isEqualTo(31 * GB);
        assertThat(limits(Collector.G1, 31 * GB, 256 * GB).fit(40 * GB)).isEqualTo(48 * GB);
        assertThat(limits(Collector.Z, 20 * GB, 256 * GB).fit(40 * GB)).isEqualTo(40 * GB);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 1", "128, 128", "129, 144", "1025, 1152", "16385, 17408"})
    void aSizeIsRoundedUpToOneThatPeopleWouldType(double megabytes, double rounded) {
        assertThat(limits(Collector.G1, GB, Double.NaN).fit(megabytes * MB)).isEqualTo(rounded * MB);
    }

    @ParameterizedTest
    @CsvSource({
        "27.8, 40, 256, 31",
        "28, 40, 256, 48",
        "40, 40, 256, 31",
        "31, 40, 64, 48",
        "31, 40, 63, 31",
        "30, 31, 256, 31",
        "20, 48, 256, 48"
    })
    void theLineIsCrossedOnlyToGrowAndWhereTheMemoryAllows(double heap, double wanted, double memory, double size) {
        assertThat(limits(Collector.G1, heap * GB, memory * GB).fit(wanted * GB))
                .isEqualTo(size * GB);
    }

    @ParameterizedTest
    @CsvSource({"32, 40", "20, 31"})
    void referencesThatAreStillShortAt32GbReachFurther(double heap, double size) {
        Scenario run = Scenario.of(Collector.G1, 1).heap(heap * 1024).fact(JvmFact.COMPRESSED_OOPS, "Enabled");

        assertThat(HeapLimits.of(run.evidence()).fit(40 * GB)).isEqualTo(size * GB);
    }
}
