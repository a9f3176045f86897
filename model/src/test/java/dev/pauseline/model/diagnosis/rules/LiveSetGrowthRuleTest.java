package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.EPSILON;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.LIVE_SET_GROWTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OutOfMemoryField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveSetGrowthRuleTest {
    /** The live data at 100 s, when warm-up ends, and every 100 s from then on. The run ends 100 s after the ninth. */
    private static Scenario live(double... megabytes) {
        return Scenario.of(G1, 1000).liveData(100, 100, megabytes);
    }

    private static Scenario leak() {
        return live(200, 250, 300, 350, 400, 450, 500, 550, 600);
    }

    private static Scenario cycles(double... megabytes) {
        Scenario run = Scenario.of(G1, 1000)
                .repeat(megabytes.length + 1, 200, 20, remark(0.01).heap(990, 990));
        for (int i = 0; i < megabytes.length; i++) {
            run.at(210 + 20 * i, young(0.01).heap(990, megabytes[i]));
        }
        return run;
    }

    @ParameterizedTest
    @CsvSource({"800, passed", "801, critical"})
    void liveDataAbove80PercentIsCritical(double megabytes, String outcome) {
        live(megabytes, megabytes).told(LIVE_SET_GROWTH).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"G1, 700, passed", "G1, 701, critical", "OPENJ9, 701, passed"})
    void above70PercentIsEnoughWhereAConcurrentCollectorHadToGiveUp(
            Collector collector, double megabytes, String outcome) {
        Scenario.of(collector, 1000)
                .repeat(2, 400, 100, full(0.1).heap(990, megabytes))
                .told(LIVE_SET_GROWTH)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"850, critical", "849, unchecked"})
    void aFullCollectionInAHeapThatHadBeenFarLargerWasNoLastResort(double committed, String outcome) {
        Scenario.of(G1, 1000)
                .withoutMaximum()
                .at(50, young(0).heap(900, 840))
                .at(500, full(0.1).heap(845, 840).committed(committed))
                .told(LIVE_SET_GROWTH)
                .as(outcome);
    }

    @Test
    void aHeapThatWasAlwaysFullGetsMoreRoom() {
        live(900, 900)
                .told(LIVE_SET_GROWTH)
                .that("900 MB of the 1000 MB heap was still in use.")
                .notThat("It ")
                .withOutlook("")
                .measuring("Share of the heap in use: 90% (threshold 80%)")
                .inShort("live data filled 90% of the heap")
                .during(100, 100)
                .toTry("give the heap more room: -Xms", "Take a heap dump", "HeapDumpOnOutOfMemoryError");
    }

    @Test
    void aCycleMustBeConfirmedByTheOneBeforeAndNotRefutedByAFullCollection() {
        cycles(900).told(LIVE_SET_GROWTH).as("unchecked");
        assertThat(cycles(800, 900).outcome(LIVE_SET_GROWTH)).isNotEqualTo("critical");
        cycles(801, 900).told(LIVE_SET_GROWTH).as("critical");
        cycles(950, 950, 950).liveData(300, 100, 100, 100).told(LIVE_SET_GROWTH).as("passed");
    }

    @Test
    void whatShenandoahAllocatesDuringACycleIsNotLive() {
        Scenario.of(SHENANDOAH, 1000)
                .at(1, Happening.of(EventKind.INITIAL_MARK, 0))
                .every(10, cycle(5).heap(990, 850))
                .told(LIVE_SET_GROWTH)
                .as("passed");
        Scenario.of(SHENANDOAH, 1000)
                .every(10, cycle(1).heap(990, 850))
                .told(LIVE_SET_GROWTH)
                .as("critical");
    }

    @Test
    void aLeakIsGivenWithItsRateAndTheTimeLeft() {
        leak().told(LIVE_SET_GROWTH)
                .as("warning")
                .that("rose from 250 MB to 600 MB in 11 min 40 s", "60% of the heap", "still rising")
                .inShort("live data kept growing by 30 MB a minute")
                .measuring("Rise as a share of the heap: 35% (threshold 5%)")
                .during(200, 1000)
                .withOutlook("At that rate the heap is full in about 12 min.")
                .toTry("two heap dumps")
                .notToTry("-Xmx");
    }

    @Test
    void theTimeLeftIsHedgedWhereTheJvmExitedOrTheMaximumIsUnknown() {
        leak().with(run -> run.coverage().farewell(true))
                .told(LIVE_SET_GROWTH)
                .withOutlook("The JVM exited about 12 min before the heap would have been full.");
        leak().with(run -> run.coverage().farewell(true))
                .within(0, 960)
                .told(LIVE_SET_GROWTH)
                .withOutlook("At that rate the heap is full in about 12 min.");
        leak().withoutMaximum()
                .told(LIVE_SET_GROWTH)
                .withOutlook("At that rate the heap is full in about 12 min, unless it may grow.");
    }

    @ParameterizedTest
    @CsvSource({"499, note", "500, warning"})
    void growthIsAWarningFromHalfOfTheRoom(double last, String outcome) {
        live(100, 200, 300, 400, last).told(LIVE_SET_GROWTH).as(outcome);
    }

    @Test
    void withoutTimeStampsALeakHasNoRate() {
        Scenario.untimed(G1)
                .liveData(0, 1, 100, 200, 300, 400, 500, 600)
                .told(LIVE_SET_GROWTH)
                .that("to 600 MB, which is")
                .inShort("live data kept growing")
                .withOutlook("");
    }

    @Test
    void aLeakThatFilledTheHeapIsToldFromItsStart() {
        live(200, 300, 400, 500, 600, 700, 800, 900, 1000)
                .told(LIVE_SET_GROWTH)
                .as("critical")
                .that("rising from 300 MB by 1 MB a second, as it does in a leak")
                .inShort("live data grew by 1 MB a second until it filled 100% of the heap")
                .during(200, 900)
                .withOutlook("");
    }

    @Test
    void aBurstIsToldFromALeak() {
        live(200, 200, 900, 200, 200)
                .told(LIVE_SET_GROWTH)
                .that("later fell to 200 MB", "a burst, not a leak")
                .inShort("live data filled 90% of the heap for a time")
                .toTry("held at that time", "Take a heap dump");
        live(200, 200, 700, 200, 200).told(LIVE_SET_GROWTH).as("passed");
    }

    @Test
    void aSuddenRiseIsToldFromALeak() {
        live(200, 200, 200, 200, 200, 200, 200, 200, 990)
                .told(LIVE_SET_GROWTH)
                .that("rose from 200 MB within 100 s, which is sudden")
                .toTry("began at that time", "Take a heap dump");
        live(200, 200, 200, 200, 200, 200, 200, 200)
                .at(900, full(0.1).heap(990, 600))
                .outOfMemory(901, OutOfMemoryField.HEAP)
                .told(LIVE_SET_GROWTH)
                .as("warning")
                .that("sudden for a leak")
                .inShort("live data rose to 60% of the heap");
    }

    @Test
    void aCacheThatLevelledOffIsToldFromALeak() {
        live(300, 450, 600, 750, 900, 900, 900, 900, 900)
                .told(LIVE_SET_GROWTH)
                .that("had risen from 300 MB, and then levelled off")
                .toTry("-Xmx");
        live(100, 250, 400, 550, 700, 700, 700, 700, 700).told(LIVE_SET_GROWTH).as("passed");
    }

    @Test
    void aYoungGenerationThatTakesTheHeapIsNamed() {
        Scenario.of(PARALLEL, 1000)
                .repeat(2, 400, 100, full(0.1).old(99, 90, 100))
                .told(LIVE_SET_GROWTH)
                .inShort("the young generation takes 90% of the heap, and live data filled 90% of the old generation")
                .toTry("-Xmn333m")
                .notToTry("-Xmx");
    }

    @Test
    void twoReadingsShowARiseAndNotThatItGoesOn() {
        live(200, 700)
                .told(LIVE_SET_GROWTH)
                .as("note")
                .that("Too few old collections ran to tell whether that goes on");
    }

    @Test
    void withoutOldCollectionsARiseByAQuarterOfTheHeapIsANote() {
        Scenario.of(G1, 1000)
                .at(200, young(0.01).heap(300, 100))
                .at(900, young(0.01).heap(500, 349))
                .told(LIVE_SET_GROWTH)
                .needing("two full collections or old cycles");
        Scenario.of(G1, 1000)
                .at(200, young(0.01).heap(300, 100))
                .at(900, young(0.01).heap(500, 350))
                .told(LIVE_SET_GROWTH)
                .as("note")
                .that("rose from 100 MB to 350 MB")
                .during(200.01, 1000)
                .toTry("See whether the heap falls back");
    }

    @Test
    void aFullHeapOfUnknownMaximumCountsOnlyIfTheJvmLeftItAtThatSize() {
        live(900, 900).withoutMaximum().told(LIVE_SET_GROWTH).as("critical");
        live(900).withoutMaximum().told(LIVE_SET_GROWTH).as("unchecked");
        live(900, 900)
                .withoutMaximum()
                .at(500, measuring(900).committed(2000))
                .told(LIVE_SET_GROWTH)
                .as("passed");
        live(900)
                .withoutMaximum()
                .at(500, measuring(900).committed(1010))
                .told(LIVE_SET_GROWTH)
                .as("passed");
    }

    @ParameterizedTest
    @CsvSource({"G1, 900, 0, critical", "OPENJ9, 980, 0, unchecked", "OPENJ9, 981, 0, critical"})
    void oneFullCollectionIsEnoughIfItWasTheLastResortOrFreedNothing(
            Collector collector, double left, double begin, String outcome) {
        Scenario.of(collector, 1000)
                .withoutMaximum()
                .at(500, full(0.1).heap(1000, left))
                .beginningAt(begin)
                .told(LIVE_SET_GROWTH)
                .as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"589, 400, critical", "588, 400, unchecked", "589, 0, unchecked"})
    void anOldGenerationThatStaysFullLateInAJvmsLifeCannotGrow(double left, double begin, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .withoutMaximum()
                .at(500, full(0.1).old(595, left, 600))
                .beginningAt(begin)
                .told(LIVE_SET_GROWTH)
                .as(outcome);
    }

    @Test
    void epsilonFreesNothingByDesign() {
        Scenario.of(EPSILON, 100).told(LIVE_SET_GROWTH).as("not applicable");
    }

    @ParameterizedTest
    @CsvSource({"670, 670, 1000, true", "660, 660, 1000, false", "700, 680, 1000, false", "670, 670, 800, false"})
    void aFullCollectionThatFreesNothingIsAnIncidentAlsoWithoutTheGenerations(
            double before, double after, double earlierHeap, boolean incident) {
        Scenario run = Scenario.of(Collector.PARALLEL, 100)
                .at(40, Happening.young(0.01).heap(700, 660).size(HeapField.CAPACITY, earlierHeap))
                .at(50, Happening.full(0.01).heap(before, after));

        assertThat(run.outcome(Trouble.LIVE_SET_GROWTH).equals("critical")).isEqualTo(incident);
    }
}
