package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.sizing.HeapNeed;
import dev.pauseline.model.diagnosis.sizing.HeapTrial;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Incidents and heap sizes of real runs, whose causes follow from what their workloads were made to do. */
class DiagnosisTest {
    private static final double MB = 1 << 20;

    private static Timeline read(String name) throws IOException {
        return GcLogs.read(TestLogs.path("../cases/diagnosis/" + name)).get(0);
    }

    static Stream<Path> everyLog() throws IOException {
        return FindingsOnRealLogsTest.everyLog();
    }

    @Test
    void anIncidentRunsFromCauseToEffect() throws IOException {
        Diagnosis diagnosis = Diagnosis.of(read("giants"));

        assertThat(diagnosis.incidents()).hasSize(1);
        Incident incident = diagnosis.incidents().get(0);
        assertThat(incident.findings())
                .extracting(Finding::id)
                .containsSubsequence("humongous-pressure", "evacuation-failure", "full-gc");
        assertThat(incident.title())
                .matches(
                        "Humongous objects filled \\d+% of the heap, so evacuation failed .* and a full collection took .*");
        // The arrays pile up in the middle third of 30 s.
        assertThat(incident.range().from()).isBetween(10.0, 20.0);
        assertThat(incident.range().to()).isBetween(19.0, 22.0);
        assertThat(incident.remedies())
                .flatMap(Remedy::flags)
                .filteredOn(flag -> flag.startsWith("-Xmx"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"leak, 4, 40", "leak-fatal, 6, 20"})
    void aLeakShowsItsWholeRampAndGetsNoLargerHeap(String name, double megabytesASecond, double seconds)
            throws IOException {
        Diagnosis diagnosis = Diagnosis.of(read(name));

        assertThat(diagnosis.incidents().get(0).range().length()).isGreaterThan(seconds / 2);
        assertThat(diagnosis.sizing().orElseThrow().growthBytesPerSecond())
                .isCloseTo(megabytesASecond * MB, withinPercentage(30));
        assertThat(diagnosis.findings().found())
                .flatMap(Finding::remedies)
                .flatMap(Remedy::flags)
                .noneMatch(flag -> flag.startsWith("-Xmx"));
    }

    @Test
    void theTimeUntilFullIsWhatTheLeakThenTook() throws IOException {
        Timeline run = read("leak-fatal");
        Sizing early = Diagnosis.of(new RunStatistics(run, new TimeRange(0, 14)))
                .sizing()
                .orElseThrow();

        assertThat(early.secondsUntilFull()).isCloseTo(run.span().to() - 14, withinPercentage(50));
    }

    @Test
    void aLargerHeapGetsACountAndARangeButASmallerOneOnlyAWarning() throws IOException {
        Timeline run = read("healthy");
        RunStatistics statistics = new RunStatistics(run, run.span());
        HeapNeed need = Diagnosis.of(statistics).sizing().orElseThrow().need();
        double paused = statistics.figures().totalPauseSeconds();

        HeapTrial twice = HeapTrial.of(statistics, need, 512 * MB);
        assertThat(twice.collections()).isCloseTo(twice.collectionsNow() / 2, within(1.0));
        assertThat(twice.leastPausedSeconds()).isCloseTo(0.375 * paused, within(1e-9));
        assertThat(twice.mostPausedSeconds()).isCloseTo(1.25 * paused, within(1e-9));
        assertThat(twice.warning()).isEmpty();

        HeapTrial belowTheLiveSet = HeapTrial.of(statistics, need, 48 * MB);
        assertThat(belowTheLiveSet.collections()).isNaN();
        assertThat(belowTheLiveSet.warning().orElseThrow()).contains("not fit");
    }

    /** The log of the same run says that ZGC marked at most 104 MB of its 150 MB. The recording does not say. */
    @Test
    void aRecordingOfAFloodedHeapIsNotBlamedOnLiveData() throws IOException {
        Timeline run = GcLogs.read(TestLogs.FOLDER.resolve("concurrent/jdk21-zgc-relocation.jfr.gz"))
                .get(0);

        assertThat(Diagnosis.of(run).incidents())
                .extracting(incident -> incident.cause().id())
                .containsExactly("collector-outrun");
    }

    @Test
    void aShortRunSaysSo() throws IOException {
        assertThat(Diagnosis.of(read("healthy")).sizing().orElseThrow().doubts())
                .anyMatch(doubt -> doubt.contains("too short"));
    }

    @ParameterizedTest
    @MethodSource("everyLog")
    void everyHarmfulFindingIsInOneIncidentForAnyRange(Path log) throws IOException {
        Timeline run = GcLogs.read(log).get(0);
        Random random = new Random(log.getFileName().toString().hashCode());
        for (int trial = 0; trial < 6; trial++) {
            double from = run.span().from() + random.nextDouble() * run.span().length();
            TimeRange range = trial == 0
                    ? run.span()
                    : new TimeRange(
                            from, from + random.nextDouble() * run.span().length());
            Diagnosis diagnosis = Diagnosis.of(new RunStatistics(run, range));

            assertThat(diagnosis.notes()).noneMatch(Finding::isHarmful);
            assertThat(diagnosis.incidents().stream()
                            .flatMap(incident -> incident.findings().stream())
                            .map(Finding::id))
                    .doesNotHaveDuplicates();
            assertThat(diagnosis.incidents())
                    .isSortedAccordingTo(Comparator.comparing(Incident::severity))
                    .allSatisfy(incident -> {
                        assertThat(incident.cause().isHarmful()).isTrue();
                        assertThat(incident.title() + incident.story()).doesNotContain(Units.ABSENT);
                        assertThat(incident.story().split("(?<=\\.) "))
                                .hasSizeBetween(1, 3)
                                .allSatisfy(sentence ->
                                        assertThat(sentence.split(" ")).hasSizeLessThanOrEqualTo(25));
                        assertThat(incident.remedies()).isNotEmpty().doesNotHaveDuplicates();
                    });
            diagnosis
                    .sizing()
                    .ifPresent(sizing ->
                            assertThat(sizing.leastBytes()).isPositive().isLessThanOrEqualTo(sizing.mostBytes()));
        }
    }
}
