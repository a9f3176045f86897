package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.OPENJ9;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.FULL_GC;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FullGcRuleTest {
    private static Scenario mixture(int fulls, int youngs) {
        return Scenario.of(PARALLEL, 3000).repeat(fulls, 400, 100, full(0.1)).repeat(youngs, 2000, 10, young(0.01));
    }

    @ParameterizedTest
    @CsvSource({"G1, critical", "CMS, critical", "SHENANDOAH, critical", "PARALLEL, passed", "SERIAL, passed"})
    void oneIsCriticalForAConcurrentCollectorAndNormalForTheOthers(Collector collector, String outcome) {
        Scenario.of(collector, 1000).at(500, full(0.1)).told(FULL_GC).as(outcome);
    }

    @Test
    void whatTheLongestFreedIsGiven() {
        Scenario.of(G1, 1000)
                .at(500, full(0.1).heap(990, 300))
                .told(FULL_GC)
                .that("G1 could not free memory in time", "It took the heap from 990 MB to 300 MB")
                .inShort("a full collection took 100 ms")
                .toTry("Start marking earlier");
        Scenario.of(G1, 1000)
                .at(500, full(0.1).heap(990, 300))
                .at(600, full(0.3).heap(980, 200))
                .told(FULL_GC)
                .that("400 ms in all", "The longest took the heap from 980 MB to 200 MB")
                .inShort("2 full collections took 400 ms");
        Scenario.of(G1, 1000).at(500, full(0.1)).told(FULL_GC).notThat("took the heap");
    }

    @ParameterizedTest
    @CsvSource({"500, 60, 0.1, passed", "500, 59, 0.1, note", "500, 59, 0.5, warning", "50, 49, 0.5, passed"})
    void underParallelItTakesTwoWithinAMinuteAfterWarmUp(
            double first, double interval, double seconds, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .repeat(2, first, interval, full(seconds))
                .told(FULL_GC)
                .as(outcome);
    }

    @Test
    void aHeapThatStartedSmallIsSaidToHave() {
        Scenario.of(PARALLEL, 1000)
                .repeat(3, 500, 20, full(0.5).heap(190, 50).committed(200))
                .size(JvmFact.INITIAL_HEAP, 64)
                .told(FULL_GC)
                .that("2 of them came within a minute")
                .measuring("Shortest time between two: 20 s (threshold 60 s)")
                .withOutlook("The heap started at 64 MB, far below its maximum of 1000 MB.")
                .toTry("-Xms416m")
                .notToTry("-Xmx");
    }

    @ParameterizedTest
    @CsvSource({"4, 0, passed", "5, 4, warning", "5, 5, passed"})
    void fiveThatOutnumberTheYoungCollectionsAreAWarningHoweverShortAndRare(int fulls, int youngs, String outcome) {
        mixture(fulls, youngs).told(FULL_GC).as(outcome);
    }

    @Test
    void theirShareOfTheCollectionsIsGiven() {
        mixture(6, 2)
                .told(FULL_GC)
                .inShort("6 of 8 collections were full ones")
                .measuring("Share of collections: 75% (threshold 50%)");
    }

    @ParameterizedTest
    @CsvSource({"PARALLEL, 1, passed", "PARALLEL, 2, unchecked", "PARALLEL, 32, warning", "CMS, 2, critical"})
    void timeStampsAreNeededOnlyToTellHowCloseAFewCame(Collector collector, int fulls, String outcome) {
        Scenario.untimed(collector)
                .repeat(2, 0, 1, young(0.01))
                .repeat(fulls, 10, 1, full(0.1))
                .told(FULL_GC)
                .as(outcome);
    }

    @Test
    void metronomeShouldNeedNone() {
        Scenario.of(Format.OPENJ9_LOG, OPENJ9, 1000)
                .fact(JvmFact.MODE, "metronome")
                .at(500, full(0.1))
                .told(FULL_GC)
                .as("critical");
    }
}
