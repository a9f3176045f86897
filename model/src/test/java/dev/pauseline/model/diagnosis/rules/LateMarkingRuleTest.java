package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.LATE_MARKING;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LateMarkingRuleTest {
    private static final Happening START = young(0.01).flagged(EventFlag.STARTS_CYCLE);
    private static final Happening CLEANUP = Happening.of(EventKind.CLEANUP, 0);

    private static Scenario g1() {
        return Scenario.of(G1, 3000).jdk(17);
    }

    private static Happening concurrent(String name, double seconds) {
        return Happening.of(EventKind.CONCURRENT_PHASE, seconds).named(name);
    }

    private static Scenario cycles(int count, double from, double interval, double length) {
        return g1().repeat(count, from, interval, START).repeat(count, from + length, interval, CLEANUP);
    }

    private static Happening waiting(double pause, double wait) {
        return young(pause).phase("Root Region Scan Waiting", wait).phase("Object Copy", 0.001);
    }

    @Test
    void aFullCollectionDuringMarkingOvertookIt() {
        g1().at(500, START)
                .at(505, full(1).heap(1000, 800))
                .fact(JvmFact.CONCURRENT_WORKERS, 1)
                .told(LATE_MARKING)
                .as("warning")
                .that("forced 1 full collection")
                .during(505, 506)
                .toTry("InitiatingHeapOccupancyPercent=35 -XX:-G1UseAdaptiveIHOP", "ConcGCThreads=2");
        Scenario.of(CMS, 1000)
                .at(505, full(1).flagged(EventFlag.CONCURRENT_MODE_FAILURE))
                .told(LATE_MARKING)
                .as("warning");
    }

    @Test
    void markingIsNotBlamedWhereTheHeapWasMostlyLiveOrNoCycleRan() {
        g1().at(500, START).at(505, full(1).heap(1000, 801)).told(LATE_MARKING).as("passed");
        g1().at(500, START).at(505, systemGc(1)).told(LATE_MARKING).as("passed");
        g1().at(500, START).at(503, CLEANUP).at(505, full(1)).told(LATE_MARKING).as("passed");
        g1().at(505, full(1)).told(LATE_MARKING).as("passed");
    }

    @ParameterizedTest
    @CsvSource({
        "Concurrent Undo Cycle, 504, passed",
        "Concurrent Undo Cycle, 507, warning",
        "Concurrent Undo Cycle, 490, warning",
        "Concurrent Clear Claimed, 504, warning"
    })
    void aCycleThatG1TookBackWasNotOvertaken(String phase, double time, String outcome) {
        g1().at(500, START)
                .at(time, concurrent(phase, 1))
                .at(505, full(1))
                .told(LATE_MARKING)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "Concurrent Mark, 29.9, passed",
        "Concurrent Mark, 30, note",
        "Concurrent Mark From Roots, 30, passed",
        "Concurrent Sweep, 30, passed"
    })
    void markingIsSlowFrom30Seconds(String phase, double seconds, String outcome) {
        g1().at(1, young(0.01))
                .at(500, concurrent(phase, seconds))
                .told(LATE_MARKING)
                .as(outcome);
    }

    @Test
    void slowMarkingIsAWarningOnceAFullCollectionRan() {
        g1().at(500, concurrent("Concurrent Mark", 40))
                .at(900, full(1))
                .told(LATE_MARKING)
                .as("warning")
                .inShort("concurrent marking took up to 40 s")
                .during(500, 540)
                .toTry("with -XX:ConcGCThreads", "Leave less to mark");
    }

    @ParameterizedTest
    @CsvSource({
        "5, 500, 10, 6, passed",
        "6, 500, 10, 6, note",
        "6, 500, 10, 5, passed",
        "6, 500, 14, 10, note",
        "6, 500, 15, 10, passed",
        "6, 100, 10, 6, passed"
    })
    void cyclesAreBackToBackIfFiveStartWithin15SecondsAndAfterLessRestThanWork(
            int count, double from, double interval, double length, String outcome) {
        cycles(count, from, interval, length).told(LATE_MARKING).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"53, note", "54, passed"})
    void theyMustBeATenthOfAllCycles(int others, String outcome) {
        cycles(6, 500, 10, 6).repeat(others, 1000, 30, START).told(LATE_MARKING).as(outcome);
    }

    @Test
    void cyclesThatRunBackToBackAreCountedAndAWarningOnceAFullCollectionRan() {
        cycles(8, 500, 10, 6)
                .at(2000, full(1))
                .told(LATE_MARKING)
                .as("warning")
                .that("7 of 8 marking cycles")
                .measuring("Mean time between their starts: 10 s (threshold 15 s)")
                .toTry("Leave less to mark");
    }

    @Test
    void otherPausesDoNotEndACycleAndTheClosestCyclesAreTheWorst() {
        g1().at(500, START)
                .at(502, young(0.01))
                .at(505, full(1))
                .told(LATE_MARKING)
                .as("warning");
        cycles(6, 500, 10, 6)
                .repeat(2, 900, 8, START)
                .at(906, CLEANUP)
                .told(LATE_MARKING)
                .during(908, 908.01);
    }

    @Test
    void cmsEndsItsMarkingWithTheRemarkAndATimersCyclesDoNotCount() {
        Scenario.of(CMS, 3000)
                .repeat(6, 500, 10, Happening.of(EventKind.INITIAL_MARK, 0.01))
                .repeat(6, 506, 10, remark(0.01))
                .told(LATE_MARKING)
                .as("note");
        g1().repeat(6, 500, 10, START.because("G1 Periodic Collection"))
                .repeat(6, 506, 10, CLEANUP)
                .told(LATE_MARKING)
                .as("passed");
    }

    @ParameterizedTest
    @CsvSource({
        "4, 0.03, 0.02, passed",
        "5, 0.03, 0.02, note",
        "5, 0.03, 0.019, passed",
        "5, 0.15, 0.049, passed",
        "5, 0.15, 0.051, note",
        "1, 0.2, 0.1, passed",
        "1, 0.21, 0.1, warning"
    })
    void waitsForTheRootRegionsCountInFivePausesOrALongOneFrom20MillisecondsAndAThird(
            int count, double pause, double wait, String outcome) {
        g1().repeat(count, 500, 100, waiting(pause, wait)).told(LATE_MARKING).as(outcome);
    }

    @Test
    void aWaitForTheRootRegionsShowsAmongThePhases() {
        g1().at(500, waiting(0.5, 0.4))
                .told(LATE_MARKING)
                .inShort("pauses waited up to 400 ms for marking's root region scan")
                .inLane("phases")
                .toTry("ConcGCThreads", "Leave less to mark");
    }

    @Test
    void itNeedsAConcurrentCollectorAndTimeStamps() {
        Scenario.untimed(G1).at(1, young(0.01)).told(LATE_MARKING).needing("time stamps");
        Scenario.of(PARALLEL, 100).told(LATE_MARKING).as("not applicable");
    }
}
