package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.HUMONGOUS_PRESSURE;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HumongousPressureRuleTest {
    private static final Happening SET_OFF = young(0.01).because("G1 Humongous Allocation");

    private static Scenario causes(int byThem, int others) {
        return Scenario.of(G1, 1000).repeat(byThem, 200, 10, SET_OFF).repeat(others, 500, 10, young(0.01));
    }

    private static Scenario holding(Happening pause, double megabytes) {
        return Scenario.of(G1, 1000).at(500, pause.heap(900, 100).space(Space.HUMONGOUS, megabytes, 0, megabytes));
    }

    /** The live data shoots up from 100 to 900 MB and falls back, in a log without region counts. */
    private static Scenario burst(int byThem, int others, double left) {
        return Scenario.of(G1, 1000)
                .liveData(200, 100, 100, 100, 100)
                .liveData(600, 100, 900, 100, 100)
                .repeat(100, 101, 0.9, young(0.001).heap(300, 100))
                .repeat(byThem, 550, 0.1, SET_OFF.heap(950, left))
                .repeat(others, 570, 0.1, young(0.01).heap(950, left));
    }

    @ParameterizedTest
    @CsvSource({"499, passed", "500, note"})
    void theyCountFromHalfOfTheHeap(double megabytes, String outcome) {
        holding(young(0.01), megabytes).told(HUMONGOUS_PRESSURE).as(outcome);
    }

    @Test
    void theirShareOfTheHeapIsGivenWithWhatTheySetOff() {
        holding(SET_OFF, 700)
                .told(HUMONGOUS_PRESSURE)
                .that("up to 70% of the heap and set off 1 collection.")
                .inShort("humongous objects filled 70% of the heap")
                .toTry("Split or reuse the large arrays", "G1HeapRegionSize");
    }

    @Test
    void fillingTheHeapIsAWarningOnceItHasCostSomething() {
        holding(young(0.3), 700).told(HUMONGOUS_PRESSURE).as("warning").that("70% of the heap.");
        holding(young(0.01), 700).at(600, full(0.01)).told(HUMONGOUS_PRESSURE).as("warning");
        holding(young(0.01), 700)
                .at(600, measuring(801))
                .told(HUMONGOUS_PRESSURE)
                .as("warning");
        holding(young(0.01), 700)
                .at(600, measuring(800))
                .told(HUMONGOUS_PRESSURE)
                .as("note");
    }

    @ParameterizedTest
    @CsvSource({"2, 0, passed", "3, 27, note", "3, 28, passed"})
    void theCollectionsThatTheySetOffCountFromThreeAndATenthOfAll(int byThem, int others, String outcome) {
        causes(byThem, others).told(HUMONGOUS_PRESSURE).as(outcome);
    }

    @Test
    void settingOffCollectionsIsAWarningOnceItHasCostSomething() {
        causes(3, 8)
                .at(900, full(0.01))
                .told(HUMONGOUS_PRESSURE)
                .as("warning")
                .measuring("Share of collections: 25% (threshold 10%)")
                .inShort("humongous objects set off 3 collections")
                .toTry("Split or reuse");
        Scenario.of(G1, 1000)
                .repeat(3, 200, 10, young(0.3).because("G1 Humongous Allocation"))
                .told(HUMONGOUS_PRESSURE)
                .as("warning");
    }

    @Test
    void withoutRegionCountsTheyAreSeenFromTheCausesWhileTheHeapFilled() {
        burst(3, 3, 500)
                .told(HUMONGOUS_PRESSURE)
                .that("3 of 6 young collections while the heap filled to 90%")
                .inShort("humongous objects probably filled the heap")
                .measuring("Share of those collections: 50% (threshold 33%)");
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0, 600, passed",
        "3, 6, 600, warning",
        "3, 7, 600, passed",
        "33, 67, 600, warning",
        "3, 0, 499, passed"
    })
    void thatTakesThreeAndAThirdOfTheCollectionsInAHalfFullHeap(int byThem, int others, double left, String outcome) {
        burst(byThem, others, left).told(HUMONGOUS_PRESSURE).as(outcome);
    }

    @Test
    void inALeakTheyAreNotBlamedForTheFullHeap() {
        Scenario.of(G1, 1000)
                .liveData(20, time -> 0.9 * time)
                .repeat(3, 901, 1, SET_OFF.heap(950, 820))
                .told(HUMONGOUS_PRESSURE)
                .as("passed");
    }

    @Test
    void itNeedsG1AndEitherCausesOrRegionCounts() {
        Scenario.of(G1, 1000)
                .at(500, young(0.01).because(""))
                .told(HUMONGOUS_PRESSURE)
                .needing("the causes");
        holding(young(0.01).because(""), 10).told(HUMONGOUS_PRESSURE).as("passed");
        Scenario.of(Z, 1000).told(HUMONGOUS_PRESSURE).as("not applicable");
    }
}
