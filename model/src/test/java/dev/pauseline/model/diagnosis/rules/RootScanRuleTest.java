package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.SLOW_ROOT_SCAN;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RootScanRuleTest {
    private static Happening straggling(double seconds) {
        return young(seconds).workerPhase("Ext Root Scanning", seconds / 8, seconds / 2);
    }

    private static Scenario three(Happening pause) {
        return Scenario.of(G1, 1000).repeat(3, 200, 100, pause);
    }

    @Test
    void aDeepStackIsSuspectedAndMoreCpusAreNot() {
        three(straggling(0.5))
                .told(SLOW_ROOT_SCAN)
                .as("warning")
                .that("In 3 pauses", "250 ms (Ext Root Scanning)", "more CPUs would not help")
                .toTry("very deep stack", "gc+phases=trace");
    }

    @ParameterizedTest
    @CsvSource({"2, 0, 0.01, passed", "3, 9, 0.01, note", "3, 10, 0.01, passed", "3, 50, 0.009, note"})
    void itTakesThreePausesAndAQuarterOfThoseOf10Milliseconds(
            int slow, int others, double otherSeconds, String outcome) {
        Scenario.of(G1, 1000)
                .repeat(slow, 100, 10, straggling(0.01))
                .repeat(others, 200, 10, young(otherSeconds))
                .told(SLOW_ROOT_SCAN)
                .as(outcome);
    }

    @Test
    void shorterPausesAndOtherPhasesDoNotCount() {
        three(straggling(0.009)).told(SLOW_ROOT_SCAN).as("passed");
        three(young(0.5).workerPhase("Object Copy", 0.05, 0.45))
                .told(SLOW_ROOT_SCAN)
                .as("passed");
    }

    @ParameterizedTest
    @CsvSource({"0.09, passed", "0.1, warning"})
    void aWorkerThatHadNoCpuWasNotScanning(double user, String outcome) {
        three(straggling(0.5).cpu(user, 0.1)).told(SLOW_ROOT_SCAN).as(outcome);
    }

    @Test
    void itNeedsG1AndTheTimesOfWorkers() {
        three(young(0.5).phase("Evacuate Collection Set", 0.4))
                .told(SLOW_ROOT_SCAN)
                .needing("the detailed phases");
        Scenario.of(PARALLEL, 1000).told(SLOW_ROOT_SCAN).as("not applicable");
    }
}
