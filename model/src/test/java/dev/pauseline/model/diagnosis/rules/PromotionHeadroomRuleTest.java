package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static dev.pauseline.model.findings.Trouble.PROMOTION_HEADROOM;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.PromotionField;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each young collection promotes 100 MB, which is then the forecast, into an old generation of 800 MB. */
class PromotionHeadroomRuleTest {
    private static final Happening FULL = full(0.1).old(750, 100, 800);

    private static Happening leaving(double freeMegabytes) {
        return young(0.01).old(700 - freeMegabytes, 800 - freeMegabytes, 800);
    }

    /** The old generation runs short again so many seconds after a full collection. */
    private static Scenario again(double seconds) {
        return Scenario.of(PARALLEL, 1000)
                .at(299, leaving(50))
                .at(299.5, full(0.5).old(750, 100, 800))
                .at(299.75 + seconds, young(0.25).old(650, 750, 800));
    }

    @ParameterizedTest
    @CsvSource({"100, passed", "99, note"})
    void aLogThatEndsWithLessRoomThanTheForecastIsANote(double free, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .at(500, leaving(free))
                .told(PROMOTION_HEADROOM)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"850, note", "849, passed"})
    void aHeapThatCanStillGrowHasRoom(double committed, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .at(500, leaving(50).committed(committed))
                .told(PROMOTION_HEADROOM)
                .as(outcome);
    }

    @Test
    void theForecastIsHeldAgainstTheFreeSpaceAndSaysWhoseItIs() {
        Scenario.of(PARALLEL, 1000)
                .at(400, leaving(300))
                .at(500, leaving(50))
                .told(PROMOTION_HEADROOM)
                .that("After 1 collection")
                .notThat("too little room too")
                .measuring("Expected promotion, computed: 100 MB (threshold 50 MB)")
                .toTry("Hold less");
        Scenario.of(PARALLEL, 1000)
                .at(
                        500,
                        leaving(150)
                                .with(draft -> draft.sample(PromotionField.class)
                                        .set(PromotionField.PADDED_AVERAGE, 200 * MB)))
                .told(PROMOTION_HEADROOM)
                .measuring("Expected promotion: 200 MB (threshold 150 MB)");
    }

    @ParameterizedTest
    @CsvSource({"60, passed", "59, note"})
    void aFullCollectionIsRoutineForParallelAMinuteAfterTheLast(double seconds, String outcome) {
        again(seconds).at(400, FULL).told(PROMOTION_HEADROOM).as(outcome);
    }

    @Test
    void onlyAFullCollectionNextProvesThatThereWasNoRoom() {
        again(30).at(400, leaving(300)).at(410, FULL).told(PROMOTION_HEADROOM).as("passed");
        again(30).at(400, young(0.01)).at(410, FULL).told(PROMOTION_HEADROOM).as("note");
        again(30).at(400, young(0.01)).told(PROMOTION_HEADROOM).as("passed");
    }

    @ParameterizedTest
    @CsvSource({"750, 7, warning", "750, 1, note"})
    void itIsAWarningIfFullCollectionsLeaveNoRoomEitherAndTheRunIsPausedTooMuch(
            double left, double seconds, String outcome) {
        again(30)
                .at(340, full(seconds).old(750, left, 800))
                .told(PROMOTION_HEADROOM)
                .as(outcome)
                .that("1 full collection left too little room too");
    }

    @Test
    void aFullCollectionThatMadeRoomLeavesItANote() {
        again(30).at(340, full(7).old(750, 100, 800)).told(PROMOTION_HEADROOM).as("note");
    }

    @Test
    void forCmsNoFullCollectionIsRoutine() {
        Scenario.of(Format.LEGACY_LOG, CMS, 1000)
                .jdk(8)
                .at(500, leaving(50))
                .at(510, FULL)
                .told(PROMOTION_HEADROOM)
                .as("warning")
                .toTry("CMSInitiatingOccupancyFraction=70");
    }

    @Test
    void itNeedsFixedGenerationsAndTheirSizes() {
        Scenario.of(PARALLEL, 1000)
                .at(500, young(0.01).heap(300, 100))
                .told(PROMOTION_HEADROOM)
                .needing("the sizes of the generations");
        Scenario.of(G1, 1000).told(PROMOTION_HEADROOM).as("not applicable");
    }
}
