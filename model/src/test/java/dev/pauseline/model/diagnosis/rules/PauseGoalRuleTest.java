package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.mixed;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;
import static dev.pauseline.model.findings.Trouble.LONG_PAUSES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PauseGoalRuleTest {
    private static Scenario only(Collector collector, Happening pause) {
        return Scenario.of(collector, 1000).at(500, pause);
    }

    private static Scenario amongMany(int count, double seconds) {
        return Scenario.of(G1, 3000).repeat(100 - count, 10, 10, young(0.01)).repeat(count, 2000, 100, young(seconds));
    }

    @ParameterizedTest
    @CsvSource({
        "G1, 0.2, passed",
        "G1, 0.201, warning",
        "Z, 0.03, passed",
        "Z, 0.031, warning",
        "PARALLEL, 0.4, passed",
        "PARALLEL, 0.401, warning"
    })
    void whatIsLongGoesByTheCollector(Collector collector, double seconds, String outcome) {
        only(collector, remark(seconds)).told(LONG_PAUSES).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, '', passed",
        "2, 0.3, '', warning",
        "1, 1.01, '', warning",
        "1, 1.6, 800, passed",
        "1, 1.61, 800, warning"
    })
    void onePauseInAHundredMayBeLongUpToASecondOrTwiceTheGoal(int count, double seconds, String goal, String outcome) {
        amongMany(count, seconds)
                .flag("MaxGCPauseMillis", goal)
                .told(LONG_PAUSES)
                .as(outcome);
    }

    @Test
    void theFigureThatCrossedItsLimitIsGiven() {
        amongMany(2, 0.3)
                .at(2500, young(0.2))
                .told(LONG_PAUSES)
                .that("2 of 101 pauses took longer than the goal of 200 ms", "300 ms, was a young pause.")
                .measuring("99th percentile pause: 300 ms (threshold 200 ms)")
                .inShort("pauses took up to 300 ms")
                .inLane("pauses");
        amongMany(1, 0.2)
                .at(2500, young(2))
                .told(LONG_PAUSES)
                .measuring("Longest pause: 2 s (threshold 1 s)")
                .inShort("a pause took 2 s");
    }

    @ParameterizedTest
    @CsvSource({"50, 1, note", "50, 1.01, warning", "99.5, 1, warning"})
    void pausesOfUpToASecondBelongToTheStartIfTheyEndWithinWarmUp(double time, double seconds, String outcome) {
        Scenario run = Scenario.of(G1, 1000).at(time, systemGc(seconds));

        run.told(EXPLICIT_GC).as(outcome);
        run.told(LONG_PAUSES).as(outcome);
        assertThat(run.finding(LONG_PAUSES).explanation().contains("was starting"))
                .isEqualTo(outcome.equals("note"));
    }

    @Test
    void aLimitOfOursIsNotCalledAGoal() {
        only(PARALLEL, full(2)).told(LONG_PAUSES).that("longer than 400 ms", "a full pause (Allocation Failure).");
        only(PARALLEL, full(2).because(""))
                .flag("MaxGCPauseMillis", 100)
                .told(LONG_PAUSES)
                .that("the goal of 100 ms", "a full pause.");
    }

    @Test
    void theLargestPhaseIsNamedIfItSaysSomething() {
        only(G1, young(1).phase("Ext Root Scanning", 0.2).phase("Object Copy", 0.7))
                .told(LONG_PAUSES)
                .that("its largest phase was Object copy, with 700 ms")
                .inLane("phases");
        only(CMS, young(1).phase("ParNew", 0.9)).told(LONG_PAUSES).notThat("largest phase");
        only(G1, young(1).workerPhase("Object Copy", 0.1, 0.8))
                .told(LONG_PAUSES)
                .that("one worker spent 800 ms of it in Object Copy");
        only(G1, Happening.of(EventKind.OTHER_PAUSE, 1).named("Pause Odd"))
                .told(LONG_PAUSES)
                .that("was Pause Odd.");
    }

    @Test
    void theRemedyGoesByTheKindOfTheLongestPause() {
        only(PARALLEL, full(2))
                .told(LONG_PAUSES)
                .toTry("remove its cause", "-XX:+UseG1GC")
                .notToTry("Select the pause");
        only(G1, full(2)).told(LONG_PAUSES).toTry("remove its cause").notToTry("G1");
        only(G1, mixed(2)).told(LONG_PAUSES).toTry("G1MaxNewSizePercent=30 -XX:G1NewSizePercent=5", "Select the pause");
        only(G1, young(2)).arguments("-Xmn800m").told(LONG_PAUSES).toTry("Remove -Xmn");
        only(PARALLEL, young(2).old(100, 100, 700)).told(LONG_PAUSES).toTry("-Xmn150m");
        only(CMS, remark(2)).told(LONG_PAUSES).toTry("-XX:+CMSScavengeBeforeRemark");
        only(G1, young(2).flagged(EventFlag.EVACUATION_FAILURE))
                .told(LONG_PAUSES)
                .toTry("ran out of free space");
        only(SHENANDOAH, Happening.of(EventKind.DEGENERATED, 2))
                .told(LONG_PAUSES)
                .toTry("ran out of free space");
    }

    @Test
    void aLogOfCyclesAloneCannotPass() {
        only(Z, cycle(1)).told(LONG_PAUSES).needing("the times of pauses");
    }
}
