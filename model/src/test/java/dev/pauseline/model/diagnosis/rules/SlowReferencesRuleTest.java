package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.SLOW_REFERENCES;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlowReferencesRuleTest {
    private static final String REFERENCES = "Reference Processing";

    private static Scenario pauses(Collector collector, int count, double seconds, double references) {
        return Scenario.of(collector, 3000)
                .repeat(
                        count,
                        500,
                        100,
                        young(seconds)
                                .phase("SoftReference", references / 10)
                                .phase(REFERENCES, references)
                                .phase("FinalReference", references / 5));
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0.02, 0.015, passed",
        "3, 0.02, 0.011, note",
        "3, 0.02, 0.01, passed",
        "3, 0.15625, 0.03125, note",
        "3, 0.16, 0.03125, passed",
        "1, 0.5, 0.2, passed",
        "1, 0.5, 0.21, warning"
    })
    void theyMustTakeOver10MillisecondsAndAFifthOfThreePausesOrOnceMoreThanTheGoal(
            int count, double seconds, double references, String outcome) {
        pauses(G1, count, seconds, references).told(SLOW_REFERENCES).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"6, note", "6.1, passed"})
    void theyMustAddUpToAFiftiethOfTheTimePaused(double otherSeconds, String outcome) {
        pauses(G1, 4, 0.0625, 0.03125)
                .at(2500, young(otherSeconds))
                .told(SLOW_REFERENCES)
                .as(outcome);
    }

    @Test
    void theWorstPhaseIsNamed() {
        pauses(G1, 3, 0.5, 0.3)
                .told(SLOW_REFERENCES)
                .that("\"Reference Processing\" took 300 ms of 500 ms")
                .measuring("Share of that pause: 60% (threshold 20%)")
                .inShort("processing references took up to 300 ms of a pause")
                .toTry("fewer finalizers");
    }

    @ParameterizedTest
    @CsvSource({
        "G1, 10, +ParallelRefProcEnabled",
        "G1, 11, ReferencesPerThread=0",
        "PARALLEL, 16, +ParallelRefProcEnabled",
        "PARALLEL, 17, ReferencesPerThread=0"
    })
    void parallelProcessingIsTurnedOnOnlyWhereItIsNotTheDefault(Collector collector, int jdk, String flag) {
        pauses(collector, 3, 0.5, 0.3).jdk(jdk).told(SLOW_REFERENCES).toTry(flag);
    }

    @Test
    void unloadingClassesCountsOnlyInLongPauses() {
        pauses(G1, 1, 0.01, 0.001)
                .repeat(3, 1000, 100, remark(0.2).phase("Class Unloading", 0.15))
                .told(SLOW_REFERENCES)
                .as("passed");
        pauses(G1, 1, 0.01, 0.001)
                .repeat(3, 1000, 100, remark(0.21).phase("Class Unloading", 0.15))
                .told(SLOW_REFERENCES)
                .inShort("unloading classes took up to 150 ms of a pause")
                .toTry("short-lived classes")
                .notToTry("finalizers");
    }

    @Test
    void itNeedsPausesThatTimeTheirReferences() {
        Scenario.of(G1, 100)
                .at(50, young(1).phase("Object Copy", 1))
                .told(SLOW_REFERENCES)
                .needing("the time that pauses spend on references");
        Scenario.of(Z, 100).told(SLOW_REFERENCES).as("not applicable");
    }
}
