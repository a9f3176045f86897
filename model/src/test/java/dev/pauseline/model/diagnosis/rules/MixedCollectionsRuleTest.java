package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.mixed;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.POOR_MIXED_COLLECTIONS;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixedCollectionsRuleTest {
    /** Each series is a young pause and two mixed ones. */
    private static Scenario series(int count, double youngSeconds, Happening mixed) {
        return Scenario.of(G1, 3000)
                .repeat(count, 500, 100, young(youngSeconds))
                .repeat(count, 510, 100, mixed)
                .repeat(count, 520, 100, mixed);
    }

    private static Scenario slow(int count, double youngSeconds, Happening mixed) {
        return Scenario.of(G1, 3000)
                .repeat(5, 400, 10, young(youngSeconds))
                .repeat(count, 500, 100, mixed.old(500, 400, 800));
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0.01, 0.3, passed",
        "3, 0.01, 0.21, warning",
        "3, 0.01, 0.2, passed",
        "3, 0.15, 0.3, passed",
        "3, 0.15, 0.31, warning"
    })
    void threeMustMissTheGoalAndTakeTwiceTheUsualYoungPause(int count, double young, double mixed, String outcome) {
        slow(count, young, mixed(mixed)).told(POOR_MIXED_COLLECTIONS).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"76, warning", "77, passed"})
    void theyMustBeATwentiethOfTheMixedPauses(int others, String outcome) {
        slow(3, 0.01, mixed(0.3))
                .repeat(others, 1000, 10, mixed(0.01))
                .told(POOR_MIXED_COLLECTIONS)
                .as(outcome);
    }

    @Test
    void longOnesAreSpreadOutAndSpareTheCostliestRegions() {
        slow(3, 0.01, mixed(0.3))
                .told(POOR_MIXED_COLLECTIONS)
                .that("3 of 3 mixed pauses", "young pause of 10 ms")
                .toTry(
                        "G1MixedGCCountTarget=16",
                        "G1HeapWastePercent=15",
                        "-XX:+UnlockExperimentalVMOptions -XX:G1MixedGCLiveThresholdPercent=65");
    }

    @Test
    void aFailedEvacuationIsSlowForAReasonOfItsOwn() {
        slow(3, 0.01, mixed(0.3).flagged(EventFlag.EVACUATION_FAILURE))
                .told(POOR_MIXED_COLLECTIONS)
                .as("passed");
    }

    @ParameterizedTest
    @CsvSource({"2, 0.1, 4, passed", "3, 0.1, 4.9, note", "3, 0.1, 5, passed", "3, 0.09375, 4, passed"})
    void theyAreUselessIfThreeSeriesCostHalfAsMuchAgainAndFreeUnderOnePercentEach(
            int count, double seconds, double freed, String outcome) {
        series(count, 0.0625, mixed(seconds).old(500, 500 - freed, 800))
                .told(POOR_MIXED_COLLECTIONS)
                .as(outcome);
    }

    @Test
    void whatEachSeriesFreedIsGiven() {
        series(4, 0.01, mixed(0.1).old(500, 498, 800))
                .told(POOR_MIXED_COLLECTIONS)
                .that("8 mixed pauses", "hardly shrank")
                .measuring("Heap freed after each marking: 0.4% (threshold 1%)")
                .toTry("G1HeapWastePercent");
    }

    @Test
    void costlyOnesCannotPassWithoutTheSizeOfTheOldGeneration() {
        series(3, 0.01, mixed(0.1)).told(POOR_MIXED_COLLECTIONS).needing("the size of the old generation");
        series(3, 0.01, mixed(0.01)).told(POOR_MIXED_COLLECTIONS).as("passed");
        Scenario.of(PARALLEL, 100).told(POOR_MIXED_COLLECTIONS).as("not applicable");
    }
}
