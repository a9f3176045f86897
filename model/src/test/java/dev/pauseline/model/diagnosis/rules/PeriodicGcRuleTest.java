package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.OPENJ9;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.PERIODIC_GC;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodicGcRuleTest {
    private static final String CAUSE = "G1 Periodic Collection";

    private static Scenario cycles(int periodic, int others) {
        return Scenario.of(G1, 1000)
                .repeat(periodic, 200, 10, young(0.01).because(CAUSE))
                .repeat(others, 500, 10, young(0.01));
    }

    @Test
    void aTimersFullCollectionsCanBeMadeConcurrent() {
        Scenario.of(G1, 1000)
                .jdk(17)
                .repeat(2, 300, 300, full(0.3).because(CAUSE))
                .told(PERIODIC_GC)
                .as("warning")
                .inShort("a periodic timer set off 2 full collections of up to 300 ms")
                .toTry("-XX:+G1PeriodicGCInvokesConcurrent", "-XX:G1PeriodicGCInterval=0")
                .notToTry("IdleTuning");
    }

    @ParameterizedTest
    @CsvSource({"4, 0, passed", "5, 15, note", "5, 16, passed"})
    void concurrentCyclesAreANoteFromFiveAndAQuarterOfAll(int periodic, int others, String outcome) {
        cycles(periodic, others).told(PERIODIC_GC).as(outcome);
    }

    @Test
    void cyclesThatAreConcurrentAlreadyCanOnlyBeTurnedOff() {
        cycles(6, 6)
                .jdk(17)
                .told(PERIODIC_GC)
                .that("6 concurrent cycles ran")
                .measuring("Share of collections: 50% (threshold 25%)")
                .toTry("G1PeriodicGCInterval=0")
                .notToTry("InvokesConcurrent");
    }

    @Test
    void openJ9GetsItsOwnOptionAndParallelHasNoTimer() {
        Scenario.of(Format.OPENJ9_LOG, OPENJ9, 1000)
                .at(500, full(0.1).because("vm idle"))
                .told(PERIODIC_GC)
                .toTry("-XX:-IdleTuningGcOnIdle")
                .notToTry("G1");
        Scenario.of(PARALLEL, 1000).told(PERIODIC_GC).as("not applicable");
    }
}
