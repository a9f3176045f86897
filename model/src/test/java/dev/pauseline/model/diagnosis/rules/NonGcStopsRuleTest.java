package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.OPENJ9;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.NON_GC_STOPS;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NonGcStopsRuleTest {
    /** Safepoints of one operation, beside one of the collector. */
    private static Scenario stops(int count, double each, double gcSeconds, double runSeconds) {
        Scenario run = Scenario.of(G1, runSeconds).jdk(11).safepoint(0, "G1CollectForAllocation", gcSeconds, 0);
        for (int i = 0; i < count; i++) {
            run.safepoint(10 + i, "RevokeBias", each, 0);
        }
        return run;
    }

    private static Scenario one(String operation, double seconds, double toReach) {
        return Scenario.of(G1, 1000).jdk(11).safepoint(500, operation, seconds, toReach);
    }

    @Test
    void aLongStopIsNamedByItsOperation() {
        one("ThreadDump", 2.5, 0.5)
                .told(NON_GC_STOPS)
                .as("warning")
                .that("for 2 s. The longest was for ThreadDump")
                .inShort("ThreadDump, not GC, stopped the application for 2 s")
                .during(500, 502.5)
                .toTry("what asks for ThreadDump")
                .notToTry("Biased");
    }

    @ParameterizedTest
    @CsvSource({"ThreadDump, 0.4, passed", "ThreadDump, 0.41, warning", "G1CollectFull, 5, passed"})
    void aStopIsLongAbove400MillisecondsUnlessItCollects(String operation, double seconds, String outcome) {
        one(operation, seconds, Double.NaN).told(NON_GC_STOPS).as(outcome);
    }

    @Test
    void anUnnamedStopGetsTheFlagThatNamesIt() {
        Scenario.of(Format.LEGACY_LOG, G1, 1000)
                .safepoint(500, "", 1, 0)
                .told(NON_GC_STOPS)
                .inShort("something other than GC stopped the application for 1 s")
                .notThat("The longest")
                .toTry("-XX:+PrintSafepointStatistics", "-XX:-UseBiasedLocking");
    }

    @Test
    void theFirstUnnamedStopOfARotatedLogMayBeAPauseOfTheFileBefore() {
        one("", 1, 0).beginningAt(500).told(NON_GC_STOPS).as("passed");
        one("", 1, 0)
                .safepoint(600, "", 1, 0)
                .beginningAt(500)
                .told(NON_GC_STOPS)
                .as("warning")
                .during(600, 601);
        one("ThreadDump", 1, 0).beginningAt(500).told(NON_GC_STOPS).as("warning");
    }

    @ParameterizedTest
    @CsvSource({
        "9, 1, 100, passed",
        "10, 1, 100, note",
        "10, 4.9, 100, note",
        "10, 5, 100, passed",
        "10, 1, 250, note",
        "10, 1, 251, passed",
        "80, 1, 100, warning",
        "79, 1, 100, note"
    })
    void manyStopsCountFromTenAFifthOfTheStoppedTimeAndHalfAPercentOfAll(
            int count, double gcSeconds, double runSeconds, String outcome) {
        stops(count, 0.125, gcSeconds, runSeconds).told(NON_GC_STOPS).as(outcome);
    }

    @Test
    void theOperationThatTookMostIsNamed() {
        stops(10, 0.1, 3, 100)
                .told(NON_GC_STOPS)
                .that("10 safepoints", "RevokeBias took the most")
                .measuring("GC's share of stopped time: 75% (threshold 80%)")
                .inShort("stops that were not GC took 1% of the time")
                .toTry("-XX:-UseBiasedLocking");
    }

    @Test
    void aSourceThatOmitsShortSafepointsCannotTellTheirShare() {
        stops(10, 0.1, 1, 100)
                .caveat(Coverage.Caveat.SHORT_SAFEPOINTS_OMITTED)
                .told(NON_GC_STOPS)
                .as("passed");
    }

    @ParameterizedTest
    @CsvSource({"0.01, passed", "0.011, note", "0.2, note", "0.21, warning"})
    void theWaitToStopIsANoteAbove10MillisecondsAndAWarningAboveTheGoal(double toReach, String outcome) {
        one("Cleanup", toReach + 0.001, toReach).told(NON_GC_STOPS).as(outcome);
    }

    @Test
    void shortWaitsAreAWarningFromATenthOfTheTime() {
        Scenario.of(G1, 1.25)
                .safepoint(1, "Cleanup", 0.125, 0.125)
                .told(NON_GC_STOPS)
                .as("warning");
    }

    @Test
    void whereTheWaitIsMostOfTheStopTheSlowThreadIsLookedFor() {
        one("ThreadDump", 3, 2)
                .told(NON_GC_STOPS)
                .inShort("threads waited up to 2 s for one of them to reach a safepoint")
                .toTry("-XX:+SafepointTimeout -XX:SafepointTimeoutDelay=1000\n");
        one("ThreadDump", 4, 2).told(NON_GC_STOPS).that("did no collecting");
        stops(10, 0.125, 1, 100)
                .safepoint(50, "G1CollectForAllocation", 0.75, 0.625)
                .told(NON_GC_STOPS)
                .that("did no collecting");
        stops(10, 0.125, 1, 100)
                .safepoint(50, "G1CollectForAllocation", 0.75, 0.63)
                .told(NON_GC_STOPS)
                .that("waited for the last");
    }

    @Test
    void withoutTimeStampsASlowStopIsNoShareOfTheRun() {
        Scenario.untimed(G1)
                .at(1, young(0.01))
                .safepoint(2, "", 0.03, 0.02)
                .told(NON_GC_STOPS)
                .as("note");
    }

    @Test
    void itNeedsHotSpotsSafepoints() {
        Scenario.of(G1, 100).at(50, young(0.01)).told(NON_GC_STOPS).needing("safepoint logging");
        Scenario.of(OPENJ9, 100).told(NON_GC_STOPS).as("not applicable");
    }
}
