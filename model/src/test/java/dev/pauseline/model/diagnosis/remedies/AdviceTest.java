package dev.pauseline.model.diagnosis.remedies;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.diagnosis.evidence.Flag;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest {
    private static List<String> remedies(Scenario run, Consumer<Advice> suggestions) {
        Advice advice = new Advice(
                run.evidence(), new HeapPlan(run.evidence(), run.diagnosis().sizing(), true), Optional.empty());
        suggestions.accept(advice);
        return advice.remedies().stream().map(Remedy::text).toList();
    }

    private static String flags(Scenario run, Consumer<Advice> suggestions) {
        return remedies(run, suggestions).stream()
                .map(text -> text.substring(text.indexOf("-X")))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "2, 8, 8, -XX:ConcGCThreads=4",
        "2, 3, 8, -XX:ConcGCThreads=3",
        "2, 8, 3, -XX:ConcGCThreads=3",
        "2, 2, 2, ''"
    })
    void concurrentThreadsDoubleAsFarAsThereAreCpusAndWorkers(int now, int cpus, int workers, String flag) {
        Scenario run = Scenario.of(G1, 100)
                .fact(JvmFact.CONCURRENT_WORKERS, now)
                .fact(JvmFact.CPUS, cpus)
                .fact(JvmFact.PARALLEL_WORKERS, workers);

        assertThat(flags(run, Advice::moreConcurrentThreads)).isEqualTo(flag);
    }

    @Test
    void markingThatStartsEarlyAlreadyIsOnlyHalved() {
        assertThat(flags(Scenario.of(G1, 100).flag("InitiatingHeapOccupancyPercent", 10), Advice::earlierMarking))
                .startsWith("-XX:InitiatingHeapOccupancyPercent=5 ");
        assertThat(flags(Scenario.of(CMS, 100).flag("CMSInitiatingOccupancyFraction", 10), Advice::earlierMarking))
                .startsWith("-XX:CMSInitiatingOccupancyFraction=5 ");
    }

    @Test
    void aChangeToG1TurnsOffWhatWouldKeepTheJvmFromStarting() {
        assertThat(flags(
                        Scenario.of(Format.LEGACY_LOG, CMS, 100).jdk(8).flag("UseParNewGC", true),
                        advice -> advice.changeToG1("a")))
                .isEqualTo("-XX:+UseG1GC -XX:-UseConcMarkSweepGC -XX:-UseParNewGC");
    }

    @Test
    void aSecondFlagGoesOnlyWithARemedyThatWasKept() {
        assertThat(remedies(
                        Scenario.of(G1, 100),
                        advice -> advice.say("a").name("b", Flag.USE_SERIAL_GC).with(Flag.ALWAYS_PRE_TOUCH, true)))
                .containsExactly("a.");
    }

    @Test
    void theSameChangeOfTheHeapIsGivenOnce() {
        assertThat(remedies(Scenario.of(G1, 100), advice -> advice.moreHeap("a").moreHeap("a")))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"16, a disk that is not busy.", "17, -Xlog:async"})
    void theLogIsMadeAsynchronousFromJdk17(int jdk, String ending) {
        assertThat(remedies(Scenario.of(G1, 100).jdk(jdk), Advice::asynchronousLog))
                .singleElement()
                .asString()
                .endsWith(ending);
    }

    @Test
    void onlyG1WithUnifiedLoggingCanBeAskedForTheTimesOfWorkers() {
        assertThat(remedies(Scenario.of(PARALLEL, 100), advice -> advice.workerTimes("a", "debug")))
                .isEmpty();
        assertThat(remedies(Scenario.of(Format.LEGACY_LOG, G1, 100), advice -> advice.workerTimes("a", "debug")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.1, 1m", "768.9, 768m", "6144, 6g", "6145, 6145m"})
    void aSizeIsWrittenAsAFlagTakesIt(double megabytes, String text) {
        assertThat(Advice.size(megabytes * MB)).isEqualTo(text);
    }
}
