package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.REMSET_COST;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.RemsetField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void theShareIsGivenAndTheRemediesSuitTheJdk() {
        pauses(3, 0.5, 0.4)
                .jdk(21)
                .size(JvmFact.REGION_SIZE, 1)
                .told(REMSET_COST)
                .that("In 3 pauses", "up to 400 ms")
                .notThat("coarsened")
                .measuring("Share of those pauses: 80% (threshold 60%)")
                .toTry("G1HeapRegionSize=4m", "G1RSetUpdatingPauseTimePercent=5", "GCCardSizeInBytes=128");
        pauses(3, 0.5, 0.2).told(REMSET_COST).measuring("Share of those pauses: 40% (threshold 30%)");
    }

    @Test
    void setsThatWereCoarsenedGetMoreEntries() {
        pauses(3, 0.5, 0.4)
                .jdk(11)
                .flag("G1RSetRegionEntries", 3000)
                .at(900, new Sample<>(RemsetField.class).set(RemsetField.COARSENINGS, 1))
                .told(REMSET_COST)
                .that("were coarsened")
                .toTry("G1RSetRegionEntries=6000");
        pauses(3, 0.5, 0.4)
                .jdk(11)
                .at(900, new Sample<>(RemsetField.class).set(RemsetField.COARSENINGS, 0))
                .told(REMSET_COST)
                .notToTry("G1RSetRegionEntries");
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
