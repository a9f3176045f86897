package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.KERNEL_TIME;

import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelTimeRuleTest {
    private static Scenario pauses(double user, double system) {
        return Scenario.of(PARALLEL, 1000).repeat(3, 200, 100, young(0.25).cpu(user, system));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.124, passed", "0.1, 0.125, note", "0.4, 0.2, note", "0.41, 0.2, passed"})
    void systemTimeCountsFromHalfOfTheRealTimeAndHalfOfTheUserTime(double user, double system, String outcome) {
        pauses(user, system).told(KERNEL_TIME).as(outcome);
    }

    @Test
    void theWorstPauseIsGivenWithBothTimes() {
        pauses(0.1, 0.2)
                .told(KERNEL_TIME)
                .that("In 3 pauses", "200 ms of system time against 100 ms of user time")
                .measuring("System time against real time: 80% (threshold 50%)")
                .toTry("-XX:+AlwaysPreTouch", "swapping");
    }
}
