package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.mixed;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.REMSET_COST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.diagnosis.Told;
import dev.pauseline.model.diagnosis.remsets.RemsetAnswer;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.RemsetField;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemsetCostRuleTest {
    /** Half of the work is updating and half is scanning. */
    private static Scenario pauses(int count, double seconds, double work) {
        return Scenario.of(G1, 3000)
                .repeat(
                        count,
                        500,
                        100,
                        young(seconds)
                                .phase("Update RS", work / 2)
                                .phase("Scan RS", work / 2)
                                .phase("Object Copy", seconds - work));
    }

    @ParameterizedTest
    @CsvSource({
        "0.625, 0.187, passed",
        "0.625, 0.1875, note",
        "0.625, 0.375, note",
        "0.625, 0.376, warning",
        "0.2, 0.19, note"
    })
    void itIsANoteFrom30PercentAndAWarningAbove60OfLongPauses(double seconds, double work, String outcome) {
        pauses(3, seconds, work).told(REMSET_COST).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"2, 0.002, passed", "3, 0.002, note", "3, 0.0019, passed"})
    void itTakesThreePausesWithTwoMillisecondsOfIt(int count, double work, String outcome) {
        pauses(count, 0.002, work).told(REMSET_COST).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"4.5, note", "4.6, passed"})
    void thosePausesMustBeATenthOfTheTimePaused(double otherSeconds, String outcome) {
        pauses(4, 0.125, 0.05).at(2500, young(otherSeconds)).told(REMSET_COST).as(outcome);
    }

    /** Pauses of 500 ms from JDK 21 on, which scan 1,000 cards in 400 ms. */
    private static Happening scanning(Happening pause, int pending, int roots) {
        return pause.phase("Scan Heap Roots", 0.4).with(draft -> {
            draft.addPhase(0, "Scanned Cards", PhaseUnit.COUNT, 1000);
            draft.addPhase(0, "Pending Cards", PhaseUnit.COUNT, pending);
            draft.addPhase(0, "Found Roots", PhaseUnit.COUNT, roots);
        });
    }

    private static Told told(Happening pause) {
        return Scenario.of(G1, 3000)
                .jdk(21)
                .size(JvmFact.REGION_SIZE, 1)
                .repeat(3, 500, 100, pause)
                .told(REMSET_COST);
    }

    @Test
    void theShareIsGiven() {
        pauses(3, 0.5, 0.4)
                .told(REMSET_COST)
                .that("In 3 pauses", "up to 400 ms")
                .measuring("Share of those pauses: 80% (threshold 60%)");
        pauses(3, 0.5, 0.2).told(REMSET_COST).measuring("Share of those pauses: 40% (threshold 30%)");
    }

    @Test
    void theRemediesFollowTheCardsThatTakeMostOfTheTime() {
        told(scanning(young(0.5), 510, 0))
                .that("refinement left")
                .toTry("G1RSetUpdatingPauseTimePercent=5")
                .notToTry("G1HeapRegionSize", "GCCardSizeInBytes");
        told(scanning(young(0.5), 490, 0))
                .that("old objects to young ones")
                .notToTry("G1RSetUpdatingPauseTimePercent", "G1MixedGCCountTarget");
        told(scanning(mixed(0.5), 490, 0))
                .that("mixed pauses collect")
                .toTry("G1MixedGCCountTarget=16", "G1HeapRegionSize=4m")
                .notToTry("G1RSetUpdatingPauseTimePercent");
    }

    @Test
    void aHeapThatRanFullIsNotToldToFreeItsOldRegionsLater() {
        Scenario.of(G1, 3000)
                .jdk(21)
                .repeat(3, 500, 100, scanning(mixed(0.5), 0, 0))
                .at(900, Happening.full(1).because("G1 Compaction Pause"))
                .told(REMSET_COST)
                .that("mixed pauses collect")
                .notToTry("G1MixedGCCountTarget");
    }

    @ParameterizedTest
    @CsvSource({"0.0199, 0.2, true", "0.0101, 0.1, false", "0.0201, 1, false", "0.0019, 0.002, true"})
    void theSetsAreCheapBelowATenthOfThePausesAndOfTheGoal(double work, double seconds, boolean cheap) {
        RemsetAnswer answer = pauses(10, seconds, work).diagnosis().remsets().orElseThrow();

        assertThat(answer.headline().contains("are cheap")).isEqualTo(cheap);
        assertThat(answer.remedies()).isEmpty();
    }

    @Test
    void refinementCannotSpareACardThatPointsToAYoungObject() {
        told(scanning(young(0.5), 1000, 1240))
                .notToTry("G1RSetUpdatingPauseTimePercent")
                .toTry("GCCardSizeInBytes=128");
        told(scanning(young(0.5), 1000, 1250)).notToTry("G1RSetUpdatingPauseTimePercent", "GCCardSizeInBytes");
    }

    /** G1's goal is 200 ms, so each percent leaves 2 ms of updating to the pause. */
    @ParameterizedTest
    @CsvSource({"0.1, 5", "0.017, 4", "0.009, 2", "0.0021, 1", "0.002,"})
    void theShareForUpdatingIsOneThatWouldHalveIt(double seconds, @Nullable Integer percent) {
        Told told = told(young(seconds).phase("Update RS", seconds).phase("Scan RS", 0));
        if (percent == null) {
            told.notToTry("G1RSetUpdatingPauseTimePercent");
        } else {
            told.toTry("G1RSetUpdatingPauseTimePercent=" + percent);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void setsThatWereCoarsenedGetMoreEntries(int coarsenings) {
        Scenario run = Scenario.of(G1, 3000)
                .jdk(11)
                .flag("G1RSetRegionEntries", 3000)
                .repeat(3, 500, 100, young(0.5).phase("Update RS", 0).phase("Scan RS", 0.4))
                .at(
                        900,
                        new Sample<>(RemsetField.class)
                                .label(RemsetField.BEFORE_GC)
                                .set(RemsetField.COARSENINGS, coarsenings));

        assertThat(run.flags(REMSET_COST).contains("-XX:G1RSetRegionEntries=6000"))
                .isEqualTo(coarsenings > 0);
    }

    @Test
    void itNeedsTheDetailedPhasesOfAG1Log() {
        Scenario.of(G1, 100)
                .at(50, young(0.1).phase("Object Copy", 0.1))
                .told(REMSET_COST)
                .needing("the detailed phases");
        pauses(3, 0.5, 0.4)
                .caveat(Coverage.Caveat.SCANNING_INCLUDES_COPYING)
                .told(REMSET_COST)
                .needing("a GC log");
        Scenario.of(PARALLEL, 100).told(REMSET_COST).as("not applicable");
    }
}
