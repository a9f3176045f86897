package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of any run, whole or in part, whatever its trouble. */
class InvariantsTest {
    static List<Path> everyInput() throws IOException {
        try (Stream<Path> files = Files.walk(TestLogs.FOLDER.getParent())) {
            return files.filter(file -> file.getFileName().toString().matches(".*\\.(log|jfr|xml)(\\.gz)?"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("everyInput")
    void figuresCanBeTrueAndAdviceAgreesWithItself(Path input) throws IOException {
        List<Timeline> runs;
        try {
            runs = GcLogs.read(input);
        } catch (InputException refused) {
            assertThat(refused).hasMessageContaining(input.getFileName().toString());
            return;
        }
        Random random = new Random(input.getFileName().toString().hashCode());
        for (Timeline run : runs) {
            TimeRange span = run.span();
            double cut = span.from() + random.nextDouble() * span.length();
            for (TimeRange range : List.of(span, new TimeRange(span.from(), cut), new TimeRange(cut, span.to()))) {
                RunStatistics statistics = new RunStatistics(run, range);
                Diagnosis diagnosis = Diagnosis.of(statistics);
                assertFigures(statistics);
                diagnosis.sizing().ifPresent(InvariantsTest::assertSizing);
                assertAdvice(run, diagnosis);
            }
        }
    }

    private static void assertFigures(RunStatistics statistics) {
        KeyFigures figures = statistics.figures();
        figures.throughputPercent().ifPresent(percent -> assertThat(percent).isBetween(0.0, 100.0));
        figures.allocationBytesPerSecond()
                .ifPresent(rate -> assertThat(rate).isFinite().isNotNegative());
        statistics
                .promotion()
                .rate(statistics.sampledRange())
                .ifPresent(promoted -> assertThat(promoted)
                        .isBetween(0.0, figures.allocationBytesPerSecond().orElse(Double.MAX_VALUE) * (1 + 1e-9)));
        figures.percentileSeconds(99)
                .ifPresent(p99 -> assertThat(p99)
                        .isBetween(
                                figures.percentileSeconds(50).orElseThrow(),
                                figures.maxPauseSeconds().orElseThrow()));
    }

    private static void assertSizing(Sizing sizing) {
        assertThat(sizing.need().live().allBytes())
                .isLessThanOrEqualTo(1.01 * sizing.need().heapBytes());
        assertThat(sizing.leastBytes()).isBetween(sizing.need().live().allBytes(), sizing.mostBytes());
        if (!Double.isNaN(sizing.growthBytesPerSecond())) {
            assertThat(sizing.growthBytesPerSecond()).isPositive();
            assertThat(sizing.secondsUntilFull()).isFinite().isNotNegative();
        }
    }

    private static void assertAdvice(Timeline run, Diagnosis diagnosis) {
        List<Remedy> remedies = diagnosis.findings().found().stream()
                .flatMap(finding -> finding.remedies().stream())
                .toList();
        List<String> flags =
                remedies.stream().flatMap(remedy -> remedy.flags().stream()).toList();
        double heap =
                diagnosis.sizing().map(sizing -> sizing.need().heapBytes()).orElse(Double.NaN);

        assertThat(flags).noneMatch(flag -> flag.contains("<"));
        assertThat(flags.stream().filter(flag -> flag.startsWith("-Xmn")).distinct())
                .hasSizeLessThan(2);
        if (diagnosis.incidents().isEmpty()) {
            assertThat(flags).noneMatch(flag -> flag.startsWith("-Xm"));
        }
        if (diagnosis
                .sizing()
                .filter(sizing -> sizing.fit() == Sizing.Fit.TOO_SMALL)
                .isEmpty()) {
            assertThat(flags).noneMatch(flag -> sizeOf("-Xmx", flag) > heap);
        }
        double initial = run.jvm().number(JvmFact.INITIAL_HEAP).orElse(Double.NaN);
        assertThat(remedies)
                .filteredOn(remedy -> remedy.flags().stream().anyMatch(flag -> sizeOf("-Xmn", flag) >= initial))
                .allMatch(remedy -> remedy.flags().stream().anyMatch(flag -> flag.startsWith("-Xms")));
        assertThat(diagnosis.incidents())
                .allSatisfy(incident -> assertThat(incident.remedies()).isNotEmpty());
    }

    private static double sizeOf(String option, String flag) {
        return flag.startsWith(option) ? Units.parseBytes(flag.substring(option.length())) : Double.NaN;
    }
}
