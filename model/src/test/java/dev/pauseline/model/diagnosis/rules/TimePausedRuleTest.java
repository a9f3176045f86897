package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.TIME_PAUSED;

import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimePausedRuleTest {
    @ParameterizedTest
    @CsvSource({"2.9, passed", "3, note", "5.9, note", "6, warning", "29.9, warning", "30, critical"})
    void theWorstMinuteIsANoteFromFivePercentAWarningFromTenAndCriticalFromHalf(double seconds, String outcome) {
        Scenario.of(G1, 1000).at(500, young(seconds)).told(TIME_PAUSED).as(outcome);
    }

    @Test
    void oneBadMinuteShowsThoughTheMeanIsFine() {
        Scenario.of(G1, 9000)
                .repeat(60, 6000, 1, young(0.15))
                .told(TIME_PAUSED)
                .that("9 s out of 60 s. Overall throughput was 99.9%")
                .measuring("Time paused in the worst minute: 15% (threshold 10%)")
                .inShort("the application was paused for 15% of its worst minute")
                .during(6000, 6060)
                .toTry("-Xmx", "Allocate less");
    }

    @ParameterizedTest
    @CsvSource({"58, warning, the time", "59, critical, its worst minute"})
    void aShorterRangeIsTakenWholeAndIsNotCritical(double length, String outcome, String window) {
        Scenario.of(G1, 1000)
                .repeat(10, 500, 5, young(length * 0.06))
                .within(500, 500 + length)
                .told(TIME_PAUSED)
                .as(outcome)
                .inShort("the application was paused for 60% of " + window);
    }

    @Test
    void aSlowStartIsANoteFromTenPercent() {
        Scenario.of(G1, 1000).at(10, young(5.9)).told(TIME_PAUSED).as("passed");
        Scenario.of(G1, 1000).at(10, young(6)).told(TIME_PAUSED).as("note").that("while the JVM was starting");
    }

    @Test
    void aGoalTighterThanTheDefaultIsLoosened() {
        Scenario.of(G1, 1000)
                .flag("MaxGCPauseMillis", 199)
                .at(500, young(7))
                .told(TIME_PAUSED)
                .toTry("-XX:MaxGCPauseMillis=200");
        Scenario.of(G1, 1000)
                .fact(JvmFact.PAUSE_GOAL, 0.2)
                .at(500, young(7))
                .told(TIME_PAUSED)
                .notToTry("MaxGCPauseMillis");
    }

    @ParameterizedTest
    @CsvSource({"59, 9, unchecked", "59, 10, passed", "60, 9, passed", "59, 0, passed"})
    void itNeedsAMinuteOrTenPauses(double seconds, int pauses, String outcome) {
        Scenario.of(G1, seconds)
                .repeat(pauses, 10, 1, young(0.01))
                .told(TIME_PAUSED)
                .as(outcome);
    }

    @Test
    void itNeedsTimeStamps() {
        Scenario.untimed(G1).repeat(20, 0, 1, young(1)).told(TIME_PAUSED).needing("time stamps");
    }
}
