package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.EVACUATION_FAILURE;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvacuationFailureRuleTest {
    private static Scenario failing(double seconds) {
        return Scenario.of(G1, 1000).repeat(2, 500, 10, young(seconds).flagged(EventFlag.EVACUATION_FAILURE));
    }

    @Test
    void failuresAreAWarningIfTheyWereLongOrAFullCollectionRan() {
        failing(0.2)
                .told(EVACUATION_FAILURE)
                .as("note")
                .that("In 2 pauses", "up to 200 ms")
                .inShort("evacuation failed twice");
        failing(0.21).told(EVACUATION_FAILURE).as("warning");
        failing(0.01).at(520, full(0.1)).told(EVACUATION_FAILURE).as("warning");
    }

    @ParameterizedTest
    @CsvSource({"'', 20", "25, 35", "45, 50"})
    void theReserveGrowsByTenPointsAsFarAsTheJvmAllows(String given, int advised) {
        failing(0.3)
                .flag("G1ReservePercent", given)
                .told(EVACUATION_FAILURE)
                .toTry("G1ReservePercent=" + advised, "InitiatingHeapOccupancyPercent=35");
    }

    @Test
    void pinnedRegionsAreOnlyANoteHoweverLong() {
        Scenario.of(G1, 100)
                .at(50, young(0.5).flagged(EventFlag.PINNED))
                .told(EVACUATION_FAILURE)
                .as("note")
                .that("no shortage of space")
                .toTry("JNI");
    }

    @Test
    void onlyASourceThatMarksFailuresCanPass() {
        Scenario.of(G1, 100).at(50, young(0.01)).told(EVACUATION_FAILURE).as("passed");
        Scenario.of(G1, 100)
                .caveat(Coverage.Caveat.FAILED_COPIES_UNMARKED)
                .told(EVACUATION_FAILURE)
                .needing("JMX reports none");
        Scenario.of(PARALLEL, 100).told(EVACUATION_FAILURE).as("not applicable");
    }
}
