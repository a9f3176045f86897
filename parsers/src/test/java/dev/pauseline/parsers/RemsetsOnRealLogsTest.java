package dev.pauseline.parsers;

import static dev.pauseline.model.series.RemsetField.AFTER_GC;
import static dev.pauseline.model.series.RemsetField.BEFORE_GC;
import static dev.pauseline.model.series.RemsetField.Measure.OCCUPIED_CARDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.remsets.RemsetAnswer;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.stats.RemsetWork.Pause;
import dev.pauseline.model.stats.Remsets;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected figures are sums over the lines of the logs. */
class RemsetsOnRealLogsTest {
    private static RunStatistics whole(String name) throws IOException {
        Timeline timeline = GcLogs.read(TestLogs.path(name)).get(0);
        return new RunStatistics(timeline, timeline.span());
    }

    @ParameterizedTest
    @CsvSource({
        "old-jdk8, 203.2, 35.9, NaN, NaN",
        "old-jdk17, 8.1, 76.7, 78078, 27103",
        "humongous-jdk25, 8.03, 256.11, 976743, 976806"
    })
    void theWorkOfEachPauseIsRead(String log, double mergeMs, double scanMs, Double scanned, Double pending)
            throws IOException {
        Remsets remsets = whole("../cases/answers/remset-" + log).remsets();

        assertThat(remsets.pauses()).hasSize(19);
        assertThat(1000 * remsets.perPause(Pause::mergeSeconds).total()).isCloseTo(mergeMs, within(1e-6));
        assertThat(1000 * remsets.perPause(Pause::scanSeconds).total()).isCloseTo(scanMs, within(1e-6));
        assertThat((Double) remsets.perPause(Pause::scannedCards).total()).isEqualTo(scanned);
        assertThat((Double) remsets.perPause(Pause::pendingCards).total()).isEqualTo(pending);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        old-jdk8        | OLD       | MERGE | mostly for updating | refinement left        | G1RSetUpdatingPauseTimePercent
        old-jdk17       | OLD       | SCAN  | mostly for scanning | mixed pauses collect   | G1MixedGCCountTarget=26
        humongous-jdk25 | HUMONGOUS | SCAN  | 100% of 49,861       | humongous objects again | G1RSetUpdatingPauseTimePercent
        """)
    void theAnswerNamesTheRegionsThePhaseTheCauseAndAFlag(
            String log, RegionType type, RemsetAnswer.Work work, String figure, String cause, String flag)
            throws IOException {
        Diagnosis diagnosis = Diagnosis.of(whole("../cases/answers/remset-" + log));
        RemsetAnswer answer = diagnosis.remsets().orElseThrow();

        assertThat(answer.dominantType()).contains(type);
        assertThat(answer.costliestPhase()).contains(work);
        assertThat(answer.sentence()).contains(figure, cause, flag);
        assertThat(diagnosis.findings().found())
                .filteredOn(finding -> finding.trouble() == Trouble.REMSET_COST)
                .extracting(Finding::remedies)
                .containsExactly(answer.remedies());
    }

    /** The first four pauses load the heap and are far longer. Of the rest GC(19) is the longest, at 29.292 ms. */
    @Test
    void whatGrewIsNotTheStartOfTheJvm() throws IOException {
        assertThat(answerOf("../cases/answers/remset-old-jdk17").sentence())
                .contains("In the longest pause after start-up (29.3 ms", "scanning grew");
    }

    @Test
    void cheapSetsGetNoAdvice() throws IOException {
        RemsetAnswer answer = answerOf("findings/g1-healthy");

        assertThat(answer.headline()).startsWith("Remembered sets are cheap");
        assertThat(answer.dominantType()).isEmpty();
        assertThat(answer.remedies()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk11-g1-remset", "jdk17-g1-remset", "jdk25-g1-remset"})
    void summariesAloneSayNothingOfTheCost(String log) throws IOException {
        RemsetAnswer answer = answerOf(log);

        assertThat(answer.dominantType()).isPresent();
        assertThat(answer.costliestPhase()).isEmpty();
        assertThat(answer.sentence()).contains("gc+phases=debug").doesNotContain("cheap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-plain", "jdk17-zgc"})
    void withNeitherThereIsNoAnswer(String log) throws IOException {
        assertThat(Diagnosis.of(whole(log)).remsets()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdk7-g1-remset",
                "jdk8-g1-remset",
                "jdk11-g1-evacfail-trace",
                "jdk21-g1-phases-trace",
                "jdk25-g1-remset"
            })
    void anyRangeGivesFiguresThatCanBeTrue(String log) throws IOException {
        Timeline timeline = whole(log).timeline();
        Random random = new Random(log.hashCode());
        double length = timeline.span().length();
        for (int i = 0; i < 40; i++) {
            double from = timeline.span().from() + random.nextDouble() * length;
            TimeRange range = new TimeRange(from, from + length * Math.pow(10, -3 * random.nextDouble()));
            Diagnosis.of(new RunStatistics(timeline, range))
                    .remsets()
                    .ifPresent(answer -> assertThat(answer.sentence())
                            .doesNotContain("NaN", Units.ABSENT, "from -")
                            .doesNotContainPattern("\\b(?!100)\\d{3,}%"));
        }
    }

    private static RemsetAnswer answerOf(String log) throws IOException {
        return Diagnosis.of(whole(log)).remsets().orElseThrow();
    }

    @Test
    void summariesFromBeforeAndAfterACollectionAreKeptApart() throws IOException {
        Remsets remsets = whole("../cases/answers/remset-old-jdk17").remsets();

        assertThat(remsets.held(BEFORE_GC, RegionType.YOUNG, OCCUPIED_CARDS).mean())
                .isEqualTo(673);
        assertThat(remsets.held(AFTER_GC, RegionType.YOUNG, OCCUPIED_CARDS).mean())
                .isZero();
        assertThat(remsets.held(BEFORE_GC, OCCUPIED_CARDS).total()).isEqualTo(6730 + 812_809);
        assertThat(remsets.held(AFTER_GC, OCCUPIED_CARDS).total()).isEqualTo(794_914);
    }
}
