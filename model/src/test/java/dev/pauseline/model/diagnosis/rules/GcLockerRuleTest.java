package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.GC_LOCKER;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.GcLockerField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GcLockerRuleTest {
    private static Scenario delayed(int count, int others) {
        return Scenario.of(G1, 1000)
                .repeat(count, 200, 10, young(0.01).because("GCLocker Initiated GC"))
                .repeat(others, 500, 10, young(0.01));
    }

    @Test
    void anAllocationThatGaveUpIsAWarning() {
        Scenario.of(G1, 100)
                .jdk(17)
                .at(50, new Sample<>(GcLockerField.class).set(GcLockerField.WORDS_REQUESTED, 256))
                .told(GC_LOCKER)
                .as("warning")
                .that("1 allocation gave up")
                .during(50, 50)
                .toTry("-XX:GCLockerRetryAllocationCount=100");
    }

    @ParameterizedTest
    @CsvSource({"2, 0, passed", "3, 27, note", "3, 28, passed"})
    void delaysAreANoteFromThreeAndATenthOfAll(int count, int others, String outcome) {
        delayed(count, others).told(GC_LOCKER).as(outcome);
    }

    @Test
    void delaysPointToJni() {
        delayed(3, 9)
                .told(GC_LOCKER)
                .measuring("Share of collections: 25% (threshold 10%)")
                .inShort("native code holds up collections")
                .toTry("JNI critical sections");
    }

    @ParameterizedTest
    @CsvSource({"G1, 24, unchecked", "G1, 25, not applicable", "Z, 17, not applicable", "OPENJ9, 17, not applicable"})
    void itNeedsCausesAndAJvmThatHasTheLocker(Collector collector, int jdk, String outcome) {
        Scenario.of(collector, 100)
                .jdk(jdk)
                .at(50, young(0.01).because(""))
                .told(GC_LOCKER)
                .as(outcome);
    }
}
