package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.PREMATURE_PROMOTION;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.TenuringField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrematurePromotionRuleTest {
    private static Happening promoting(double megabytes) {
        return young(0.01).old(100, 100 + megabytes, 800);
    }

    /** The old generation has 800 MB, and keeps nothing of what it is given. */
    private static Scenario run(int youngs, Happening young, int oldCollections) {
        return Scenario.of(PARALLEL, 3000).repeat(youngs, 400, 10, young).repeat(oldCollections, 2000, 100, full(0.1));
    }

    private static Happening tenuring(Happening pause, int threshold, int most) {
        return pause.with(draft -> draft.sample(TenuringField.class)
                .set(TenuringField.THRESHOLD, threshold)
                .set(TenuringField.MAX_THRESHOLD, most));
    }

    @ParameterizedTest
    @CsvSource({"5, 24, 2, note", "4, 24, 2, passed", "5, 23, 2, passed", "5, 24, 1, passed"})
    void itTakesFiveCollectionsThatEachFillThreePercentAndTwoOldCollections(
            int youngs, double promoted, int olds, String outcome) {
        run(youngs, promoting(promoted), olds).told(PREMATURE_PROMOTION).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"18, note", "19, passed"})
    void theyMustBeAQuarterOfTheYoungCollections(int others, String outcome) {
        run(5, promoting(24), 2)
                .repeat(others, 1000, 10, promoting(1))
                .told(PREMATURE_PROMOTION)
                .as(outcome);
    }

    @Test
    void objectsGetMoreTimeToDieYoung() {
        Scenario.of(SERIAL, 3000)
                .repeat(6, 400, 10, young(0.01).old(100, 138, 950))
                .repeat(3, 2000, 100, full(7))
                .flag("MaxTenuringThreshold", 14)
                .told(PREMATURE_PROMOTION)
                .as("warning")
                .that("6 of 6 young collections", "collected 3 times")
                .measuring("Most filled by one: 4% (threshold 3%)")
                .toTry("-Xmn200m", "SurvivorRatio=4", "TargetSurvivorRatio=90", "MaxTenuringThreshold=15");
        run(5, promoting(24), 2).told(PREMATURE_PROMOTION).notToTry("MaxTenuringThreshold");
    }

    /** 400 MB are promoted in all. */
    @ParameterizedTest
    @CsvSource({"199, note", "200, passed"})
    void ifHalfOfItStaysThatIsGrowthAndThePromotionWasRight(double kept, String outcome) {
        run(9, promoting(40), 2)
                .at(1000, young(0.01).old(100 + kept, 140 + kept, 800))
                .told(PREMATURE_PROMOTION)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"29, passed", "30, note"})
    void underG1TheWholeHeapIsTheOldGenerationsRoomAndMarkingCollectsIt(double promoted, String outcome) {
        Scenario.of(G1, 3000)
                .repeat(5, 400, 10, promoting(promoted))
                .repeat(2, 2000, 100, remark(0.01))
                .told(PREMATURE_PROMOTION)
                .as(outcome);
    }

    @Test
    void aFailedCopyIsNoPromotion() {
        run(5, promoting(100).flagged(EventFlag.PROMOTION_FAILURE), 2)
                .told(PREMATURE_PROMOTION)
                .as("passed");
    }

    /** Fifty collections of 16 MB fill the old generation once. */
    @ParameterizedTest
    @CsvSource({
        "25, 25, 1, 15, note",
        "25, 26, 1, 15, passed",
        "25, 24, 1, 15, passed",
        "50, 0, 2, 15, passed",
        "50, 0, 1, 1, passed"
    })
    void aThresholdOfOneCountsInHalfOfTheCollectionsIfTheyFillTheOldGeneration(
            int low, int others, int threshold, int most, String outcome) {
        run(low, tenuring(promoting(16), threshold, most), 2)
                .repeat(others, 1000, 10, tenuring(promoting(16), 15, 15))
                .told(PREMATURE_PROMOTION)
                .as(outcome);
    }

    @Test
    void thatTakesFiveTablesAndShowsInTheTenuringLane() {
        run(4, tenuring(promoting(16), 1, 15), 2)
                .repeat(50, 1000, 10, promoting(16))
                .told(PREMATURE_PROMOTION)
                .as("passed");
        run(5, tenuring(promoting(16), 1, 15), 2)
                .repeat(50, 1000, 10, promoting(16))
                .told(PREMATURE_PROMOTION)
                .that("In 5 young collections the tenuring threshold was down to 1")
                .inLane("tenuring");
    }

    @Test
    void itNeedsYoungPausesWithTheSizesOfTheGenerations() {
        run(5, young(0.01).heap(300, 100), 2).told(PREMATURE_PROMOTION).needing("the sizes of the generations");
        Scenario.of(Z, 100).told(PREMATURE_PROMOTION).as("not applicable");
    }
}
