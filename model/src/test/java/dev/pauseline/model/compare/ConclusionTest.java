package dev.pauseline.model.compare;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.compare.Conclusion.Outcome;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.ProblemKind;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first tenth of each run is its warm-up. */
class ConclusionTest {
    private static Conclusion of(Scenario base, Scenario other) {
        return Comparison.of(base.timeline(), other.timeline()).conclusion();
    }

    private static Scenario steady(double seconds, double interval, double pause) {
        return Scenario.of(G1, seconds).repeat((int) (seconds / interval), interval / 2, interval, young(pause));
    }

    /** Runs that differ in nothing but what their collections leave. */
    private static Scenario live(double from, double to) {
        return Scenario.of(G1, 1000).liveData(100, time -> from + (to - from) * time / 900);
    }

    @ParameterizedTest
    @CsvSource({
        "600, 0.02, 0.0248, SAME",
        "600, 0.02, 0.0252, WORSE",
        "600, 0.0252, 0.02, BETTER",
        "600, 0.0001, 0.00105, SAME",
        "600, 0.0001, 0.00115, WORSE",
        "68, 0.02, 0.03, WORSE",
        "66, 0.02, 0.03, UNKNOWN",
        "66, 0.01, 0.049, UNKNOWN",
        "66, 0.15, 0.24, UNKNOWN",
        "66, 0.15, 0.26, WORSE",
        "66, 0.01, 0.051, WORSE"
    })
    void timePausedMustRiseByAQuarterAndBeFeltOrFivefoldInUnderAMinute(
            double seconds, double basePause, double otherPause, Outcome outcome) {
        assertThat(of(steady(seconds, 1, basePause), steady(seconds, 1, otherPause))
                        .outcome())
                .isEqualTo(outcome);
    }

    @Test
    void warmUpIsLeftOut() {
        Scenario slowStart = steady(600, 1, 0.01).repeat(50, 0.7, 1, young(0.15));

        assertThat(of(steady(600, 1, 0.01), slowStart).outcome()).isEqualTo(Outcome.SAME);
    }

    @Test
    void anIncidentThatEndsWithWarmUpIsOnlyADoubt() {
        Conclusion conclusion = of(steady(600, 5, 0.01), steady(600, 5, 0.01).at(3, young(1.5)));

        assertThat(conclusion.outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(conclusion.sentence()).contains("\"Long pauses\" is new, which concerns only warm-up");
    }

    @Test
    void aRiseInOneStretchIsNeitherProofNorNothing() {
        Scenario burst = Scenario.of(G1, 600).every(1, time -> young(time > 300 && time < 330 ? 0.045 : 0.005));
        Conclusion conclusion = of(steady(600, 1, 0.005), burst);

        assertThat(conclusion.outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(conclusion.sentence()).endsWith("which is within the noise of the runs.");
    }

    @Test
    void aCourseThatBothRunsTakeIsNoNoise() {
        Scenario base = Scenario.of(G1, 600).every(1, time -> young(time / 30_000));
        Scenario other = Scenario.of(G1, 600).every(1, time -> young(time / 20_000));

        assertThat(of(base, other).outcome()).isEqualTo(Outcome.WORSE);
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0.099, SAME", "0.01, 0.1, UNKNOWN", "0.04, 0.119, SAME", "0.04, 0.121, UNKNOWN"})
    void oneSpikeThatUsersWouldNoticeIsNotCalledTheSame(double usual, double spike, Outcome outcome) {
        assertThat(of(steady(600, 5, usual), steady(600, 5, usual).at(300, young(spike)))
                        .outcome())
                .isEqualTo(outcome);
    }

    @Test
    void theCostComesBeforeTheShapeOfPauses() {
        assertThat(of(steady(600, 10, 0.1), steady(600, 0.5, 0.02)).sentence())
                .isEqualTo("The other run is worse after warm-up: time paused a minute rose from 600 ms to 2.4 s, and"
                        + " collections a minute rose from 6 to 120; but the longest pause fell from 100 ms to 20 ms.");
    }

    @Test
    void theShapeDecidesBetweenEqualCosts() {
        Scenario uneven = Scenario.of(G1, 600).every(1, time -> young(time % 10 == 0 ? 0.11 : 0.01));

        assertThat(of(steady(600, 1, 0.02), uneven).sentence())
                .isEqualTo("The other run is both better and worse after warm-up: the median pause fell from 20 ms to"
                        + " 10 ms, but the 99th percentile pause rose from 20 ms to 110 ms.");
    }

    @ParameterizedTest
    @CsvSource({"1, 0.82, SAME", "1, 0.78, WORSE", "180, 108, UNKNOWN", "180, 80, WORSE"})
    void collectionsCountFromAQuarterAndThreeMore(double baseInterval, double otherInterval, Outcome outcome) {
        assertThat(of(steady(600, baseInterval, 0.0001), steady(600, otherInterval, 0.0001))
                        .outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.68, UNKNOWN", "0.65, WORSE"})
    void inUnderAMinuteItTakesHalfAsManyAgain(double interval, Outcome outcome) {
        assertThat(of(steady(60, 1, 0.0001), steady(60, interval, 0.0001)).outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.039, UNKNOWN", "0.041, WORSE"})
    void withCpuTimesItIsEnoughForAShortRunsPausesToDouble(double pause, Outcome outcome) {
        Scenario base = Scenario.of(G1, 60).repeat(60, 0.5, 1, young(0.02).cpu(0.05, 0));
        Scenario other = Scenario.of(G1, 60).repeat(60, 0.5, 1, young(pause).cpu(0.05, 0));

        assertThat(of(base, other).outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.0085, MIXED", "0.008, BETTER"})
    void twiceTheCollectionsAreNoCostIfTheyTakeASixthOfTheTime(double pause, Outcome outcome) {
        assertThat(of(steady(600, 4, 0.1), steady(600, 2, pause)).outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"60, UNKNOWN", "600, WORSE"})
    void inUnderAMinuteAWarningCountsOnlyIfAFigureBearsItOut(int seconds, Outcome outcome) {
        Scenario stopped = steady(seconds, 1, 0.01).safepoint(seconds / 2.0, "ThreadDump", 0.9, 0);

        assertThat(of(steady(seconds, 1, 0.01).safepoint(seconds / 2.0, "ThreadDump", 0.001, 0), stopped)
                        .outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"3, UNKNOWN", "4, WORSE"})
    void collectionsThatComeInABurstCountIfMostSlicesTopTheOtherRun(int slices, Outcome outcome) {
        Scenario catchingUp = steady(600, 2, 0.0001)
                .repeat(20 * slices, 600 - 90 * slices + 2, 4.5, young(0.0001))
                .repeat(400, 520.05, 0.1, young(0.0001));

        assertThat(of(steady(600, 2, 0.0001), catchingUp).outcome()).isEqualTo(outcome);
    }

    @Test
    void theCollectionsOfAnotherCollectorAreNotCounted() {
        assertThat(of(steady(600, 1, 0.002), Scenario.of(PARALLEL, 600).every(2, young(0.004)))
                        .sentence())
                .doesNotContain("collections");
    }

    @ParameterizedTest
    @CsvSource({"0.01, UNKNOWN", "0.04, WORSE"})
    void timeSpentWaitingForACpuProvesNothing(double cpuSeconds, Outcome outcome) {
        Scenario base = Scenario.of(PARALLEL, 600).every(2, young(0.01).cpu(cpuSeconds, 0));
        Scenario other = Scenario.of(PARALLEL, 600).every(2, young(0.04).cpu(cpuSeconds, 0));

        assertThat(of(base, other).outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"0.0009, SAME", "0.0011, WORSE"})
    void stallsCountFromOnePercentOfTheTime(double each, Outcome outcome) {
        assertThat(of(paced(0), paced(each)).outcome()).isEqualTo(outcome);
    }

    private static Scenario paced(double each) {
        Scenario run = Scenario.of(Z, 600).every(10, cycle(1)).every(10, remark(0.00002));
        for (int tenth = 1; tenth < 6000; tenth++) {
            run.stall(tenth / 10.0, StallField.RELOCATION_SECONDS, each);
        }
        return run;
    }

    @Test
    void meetingTheGoalWeighsAgainstCollectingMoreOften() {
        Conclusion conclusion = of(steady(600, 4, 0.02), steady(600, 1, 0.005).goal(0.01));

        assertThat(conclusion.outcome()).isEqualTo(Outcome.MIXED);
        assertThat(conclusion.sentence()).contains("only the base misses your goal of 10 ms");
    }

    @Test
    void aHarmfulFindingThatComesOrGoesDecides() {
        assertThat(of(live(300, 300), live(300, 700)).sentence())
                .isEqualTo(
                        "The other run is worse after warm-up: the finding \"Live data grows or fills the heap\" is new.");
        assertThat(of(live(300, 700), live(300, 300)).outcome()).isEqualTo(Outcome.BETTER);
    }

    @Test
    void aSignOfALeakInOneRunIsADoubt() {
        assertThat(of(live(100, 100), live(100, 400)).sentence())
                .startsWith("There is no telling which is better: in the other run, the live data grows");
    }

    @Test
    void aGainDoesNotSettleANewSignOfALeak() {
        Scenario busy = live(100, 100).every(1, young(0.01));
        Scenario growing = live(100, 400);
        Comparison comparison = Comparison.of(busy.timeline(), growing.timeline());

        assertThat(comparison.conclusion().outcome()).isEqualTo(Outcome.BETTER);
        assertThat(comparison.newSignOfTrouble().orElseThrow().seen()).startsWith("the live data grows");
        assertThat(Comparison.of(growing.timeline(), growing.timeline()).newSignOfTrouble())
                .isEmpty();
    }

    @Test
    void aRunDoesNotWinByThePausesThatItsLogHasLost() {
        Scenario whole = steady(600, 1, 0.02);

        assertThat(of(whole, damaged(steady(600, 3, 0.02))).sentence())
                .startsWith("There is no telling")
                .endsWith("but in the other run, the input is damaged in 20 places.");
        assertThat(of(damaged(steady(600, 3, 0.02)), whole).outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(of(whole, damaged(steady(600, 0.5, 0.02))).outcome()).isEqualTo(Outcome.WORSE);
    }

    @Test
    void aSignOfALeakInBothRunsHidesNoDamage() {
        assertThat(of(live(100, 400), damaged(live(100, 400))).outcome()).isEqualTo(Outcome.UNKNOWN);
    }

    private static Scenario damaged(Scenario run) {
        return run.with(log ->
                IntStream.rangeClosed(1, 20).forEach(line -> log.diagnostics().warn(line, ProblemKind.DAMAGED, "")));
    }

    @Test
    void aFindingThatBothHaveDecidesIfItsSeverityDiffers() {
        assertThat(of(live(100, 400), live(100, 990)).sentence()).contains("went from mild to critical");
        assertThat(of(live(100, 990), live(100, 700)).outcome()).isEqualTo(Outcome.BETTER);
        assertThat(of(live(100, 600), live(100, 700)).outcome()).isEqualTo(Outcome.SAME);
    }

    @Test
    void runsOnEitherSideOfAThresholdAreTheSame() {
        assertThat(of(steady(600, 1, 0.095), steady(600, 1, 0.105)).outcome()).isEqualTo(Outcome.SAME);
    }

    @Test
    void noFigureMakesUpForRunningOutOfMemory() {
        Scenario died = steady(600, 10, 0.001).outOfMemory(599, OutOfMemoryField.HEAP);

        assertThat(of(steady(600, 1, 0.05), died).sentence())
                .isEqualTo("The other run is worse: the finding \"Out of memory\" is new.");
        assertThat(of(died, died).outcome()).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void aLeakThatHasNotHadTheTimeIsNoCure() {
        Scenario died = steady(2000, 10, 0.001).outOfMemory(1999, OutOfMemoryField.HEAP);

        assertThat(of(died, live(300, 700)).outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(of(died, live(300, 300)).outcome()).isEqualTo(Outcome.BETTER);
    }

    @ParameterizedTest
    @CsvSource({"600, to 1.2 s.", "601, 'to 1.2 s; but the other run lasted only 2 min, against 10 min 1 s.'"})
    void aWinnerThatRanOverFiveTimesShorterIsSaidToHave(double baseSeconds, String ending) {
        assertThat(of(steady(baseSeconds, 1, 0.04), steady(120, 1, 0.02)).sentence())
                .endsWith(ending);
    }

    @Test
    void thinRunsAreNotCalledTheSame() {
        assertThat(of(steady(20, 10, 0.01), steady(20, 10, 0.01)).sentence()).contains("only 2 collections");
        assertThat(of(
                                Scenario.untimed(G1).repeat(60, 1, 1, young(0.1)),
                                Scenario.untimed(G1).repeat(60, 1, 1, young(0.01)))
                        .outcome())
                .isEqualTo(Outcome.UNKNOWN);
    }
}
