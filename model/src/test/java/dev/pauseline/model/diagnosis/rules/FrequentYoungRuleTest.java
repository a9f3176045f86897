package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.FREQUENT_YOUNG;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrequentYoungRuleTest {
    /** The pauses follow the warm-up of 10 s. */
    private static Scenario pauses(int intervals, double interval, Happening pause) {
        return Scenario.of(PARALLEL, 100).repeat(intervals + 1, 10, interval, pause);
    }

    /** 144 pauses in 90 s. */
    @ParameterizedTest
    @CsvSource({"0.031, passed", "0.03125, note", "0.06, note", "0.0625, warning"})
    void theyAreANoteFromFivePercentOfTheTimeAndAWarningFromTen(double seconds, String outcome) {
        pauses(144, 0.62, young(seconds)).told(FREQUENT_YOUNG).as(outcome);
    }

    @Test
    void aBadMinuteOfTheirMakingIsAWarningToo() {
        pauses(100, 0.5, young(0.07)).told(FREQUENT_YOUNG).as("warning").that("7.78% of the time");
    }

    @ParameterizedTest
    @CsvSource({"9, passed", "10, note"})
    void itTakesTenIntervals(int intervals, String outcome) {
        pauses(intervals, 0.75, young(0.52)).told(FREQUENT_YOUNG).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.99, 900, note", "1, 900, passed", "1, 901, note"})
    void theyMustComeUnderASecondApartOrFromUnderATenthOfTheHeap(double interval, double old, String outcome) {
        pauses(89, interval, young(0.07).old(100, 100, old))
                .told(FREQUENT_YOUNG)
                .as(outcome);
    }

    @Test
    void theIntervalAndTheAllocationRateAreGiven() {
        pauses(179, 0.5, young(0.04).old(100, 100, 950))
                .told(FREQUENT_YOUNG)
                .that("every 500 ms", "7.96% of the time", "allocates 100 MB/s")
                .measuring("Median interval: 500 ms (threshold 1 s)")
                .inShort("young collections came every 500 ms")
                .during(10, 100)
                .withOutlook("");
    }

    @Test
    void aSmallYoungGenerationIsNamedAndGrowsUntilItWouldCostOnePercent() {
        pauses(36, 2, young(0.25).old(100, 100, 980))
                .told(FREQUENT_YOUNG)
                .inShort("the young generation was only 2% of the heap")
                .toTry("-Xmn200m", "Allocate less");
    }

    @ParameterizedTest
    @CsvSource({"0.0005, every 2 ms or sooner", "0.003, 'every 3 ms,'"})
    void anIntervalFinerThanTheTimeStampsIsGivenAsABound(double interval, String every) {
        Scenario.of(G1, 0.1).every(interval, young(0.0003)).told(FREQUENT_YOUNG).that(every);
    }

    @Test
    void warmUpIsNotJudged() {
        Scenario.of(PARALLEL, 100)
                .repeat(19, 0, 0.5, young(0.4))
                .told(FREQUENT_YOUNG)
                .as("passed");
    }

    @Test
    void itNeedsYoungPausesWithTimeStamps() {
        Scenario.untimed(PARALLEL)
                .repeat(20, 0, 1, young(0.4))
                .told(FREQUENT_YOUNG)
                .needing("time stamps");
        Scenario.of(Z, 100).told(FREQUENT_YOUNG).as("not applicable");
    }
}
