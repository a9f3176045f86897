package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.findings.Trouble.COLLECTOR_OUTRUN;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.StallField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectorOutrunRuleTest {
    private static Scenario run(Collector collector, double seconds) {
        return Scenario.of(collector, seconds).at(1, remark(0.001));
    }

    private static Scenario degenerating(double stoppedSeconds, double pacedSeconds) {
        return run(SHENANDOAH, 50)
                .at(10, Happening.of(EventKind.DEGENERATED, stoppedSeconds))
                .stall(40, StallField.PACED_SECONDS, pacedSeconds);
    }

    @Test
    void anyAllocationStallIsCriticalThoughNoPauseShowsIt() {
        run(Z, 1000)
                .stall(500, StallField.SECONDS, 0.5)
                .stall(510, StallField.SECONDS, 0.25)
                .told(COLLECTOR_OUTRUN)
                .as("critical")
                .that("2 times, for 750 ms in all, 500 ms at the longest. Pause times leave")
                .inShort("threads waited 750 ms in all for ZGC to free memory")
                .during(499.5, 510)
                .inLane("stalls");
    }

    @ParameterizedTest
    @CsvSource({"60, 3, 5% of the time", "61, 3, 5% of the worst minute", "50, 1.5, 3% of the time"})
    void theShareOfTimeStalledIsGivenFromThreePercent(double seconds, double stalled, String share) {
        run(Z, seconds)
                .stall(40, StallField.SECONDS, stalled)
                .told(COLLECTOR_OUTRUN)
                .that("waiting for " + share);
    }

    @ParameterizedTest
    @CsvSource({
        "50, 1.49, passed",
        "50, 1.5, warning",
        "50, 4.99, warning",
        "50, 5, critical",
        "5, 0.24, passed",
        "5, 0.25, warning"
    })
    void pacingIsAWarningFromThreePercentAndCriticalFromTenUnlessItIsAMoment(
            double seconds, double paced, String outcome) {
        run(SHENANDOAH, seconds)
                .stall(seconds, StallField.PACED_SECONDS, paced)
                .told(COLLECTOR_OUTRUN)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.03, passed", "0.031, warning", "6, critical"})
    void oneRelocationStallCountsAbove30Milliseconds(double seconds, String outcome) {
        run(Z, 1000)
                .stall(500, StallField.RELOCATION_SECONDS, seconds)
                .told(COLLECTOR_OUTRUN)
                .as(outcome);
    }

    @Test
    void aRelocationStallIsToldAsOne() {
        run(Z, 1000)
                .stall(500, StallField.RELOCATION_SECONDS, 0.1)
                .told(COLLECTOR_OUTRUN)
                .that("no room to move objects to")
                .inShort("a thread waited 100 ms for ZGC to move an object");
    }

    @Test
    void ofPacingAndDegeneratingTheVerdictNamesWhatCostMore() {
        degenerating(2, 2)
                .told(COLLECTOR_OUTRUN)
                .as("critical")
                .that("slowed down the threads")
                .inLane("pauses")
                .inShort("Shenandoah ran out of free memory, and stopped the application for 2 s");
        degenerating(2, 3)
                .told(COLLECTOR_OUTRUN)
                .inShort("the collector fell behind, and held threads up for 6% of the time")
                .during(10, 40);
        degenerating(0.1, 0.2).told(COLLECTOR_OUTRUN).notThat("slowed down").during(10, 10.1);
    }

    @ParameterizedTest
    @CsvSource({"Allocation Failure, critical", "Heap Dump Initiated GC, passed"})
    void aFullCollectionCountsOnlyIfMemoryRanOut(String cause, String outcome) {
        run(SHENANDOAH, 1000)
                .with(run -> run.coverage().showsStalls())
                .at(500, full(1).because(cause))
                .told(COLLECTOR_OUTRUN)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"25, unchecked", "26, passed"})
    void shenandoahPassesOnlyIfTheLogWouldShowItsPacing(int jdk, String outcome) {
        run(SHENANDOAH, 1000).jdk(jdk).told(COLLECTOR_OUTRUN).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"Allocation Stall, critical", "Allocation Rate, passed"})
    void aLogWithoutStallsShowsThemInTheCausesOfCycles(String cause, String outcome) {
        run(Z, 1000).at(500, cycle(1).because(cause)).told(COLLECTOR_OUTRUN).as(outcome);
    }

    @Test
    void generationsAreAdvisedOnlyToAZgcThatHasNone() {
        run(Z, 1000)
                .jdk(21)
                .at(100, cycle(1))
                .stall(500, StallField.SECONDS, 1)
                .told(COLLECTOR_OUTRUN)
                .toTry("-XX:+ZGenerational", "ZAllocationSpikeTolerance=5", "-XX:SoftMaxHeapSize=800m");
        run(Z, 1000)
                .jdk(21)
                .withoutMaximum()
                .fact(JvmFact.MODE, "generational")
                .stall(500, StallField.SECONDS, 1)
                .told(COLLECTOR_OUTRUN)
                .notToTry("ZGenerational", "SoftMaxHeapSize");
    }

    @Test
    void g1CannotBeOutrunInThisWay() {
        run(G1, 1000).told(COLLECTOR_OUTRUN).as("not applicable");
    }
}
