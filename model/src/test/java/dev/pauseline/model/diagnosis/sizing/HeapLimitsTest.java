package dev.pauseline.model.diagnosis.sizing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Optional;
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
        return new HeapLimits(builder.build().jvm());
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
    @CsvSource({"17, ''", "18, -XX:G1HeapRegionSize=128m"})
    void regionsGoPast32MbFromJdk18(int jdk, String expected) {
        TimelineBuilder builder = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        builder.jvm().collector(Collector.G1);
        builder.jvm().jdk(jdk);
        builder.jvm().set(JvmFact.REGION_SIZE, 32 << 20);

        Timeline run = builder.build();
        List<Remedy> remedies = new Advice(new Evidence(new RunStatistics(run, run.span())), Optional.empty())
                .largerRegions("a")
                .remedies();

        assertThat(remedies.stream().flatMap(remedy -> remedy.flags().stream()).collect(joining()))
                .isEqualTo(expected);
    }
}
