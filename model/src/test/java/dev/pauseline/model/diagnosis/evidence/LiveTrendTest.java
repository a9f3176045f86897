package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.Space;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveTrendTest {
    /** The live data at 100 s, when warm-up ends, and every 100 s from then on. */
    private static Scenario live(double... megabytes) {
        return Scenario.of(G1, 1000).liveData(100, 100, megabytes);
    }

    private static LiveTrend.Course courseOf(Scenario run) {
        return run.evidence().liveTrend().course();
    }

    @ParameterizedTest
    @CsvSource({
        "'', UNMEASURED",
        "300, UNMEASURED",
        "300 300, FLAT",
        "300 349, FLAT",
        "300 350, UNSETTLED",
        "300 350 400, GROWING",
        "300 312 324 336 348, FLAT",
        "300 320 340 360 380, GROWING",
        "200 201 202 500 501 502, FLAT",
        "100 200 300 400 400 400 400, LEVELLED",
        "400 400 300, FLAT",
        "400 400 299, FELL_BACK",
        "200 300 500 700 300 205, FELL_BACK"
    })
    void theCourseGoesByWhatOldCollectionsLeft(String readings, LiveTrend.Course course) {
        double[] megabytes = Stream.of(readings.split(" "))
                .filter(word -> !word.isEmpty())
                .mapToDouble(Double::parseDouble)
                .toArray();

        assertThat(courseOf(live(megabytes))).isEqualTo(course);
    }

    @ParameterizedTest
    @CsvSource({"551, 551, FLAT", "551, 550, GROWING", "600, 400, GROWING"})
    void aShortClimbToWhereTheDataHasBeenTwiceIsNoGrowth(double once, double again, LiveTrend.Course course) {
        assertThat(courseOf(live(400, once, 400, again, 400, 400, 400, 500, 600)))
                .isEqualTo(course);
    }

    @Test
    void aClimbThroughHalfOfTheRunIsGrowthWhereverTheDataHasBeen() {
        assertThat(courseOf(live(400, 600, 600, 400, 440, 480, 520, 560, 600))).isEqualTo(LiveTrend.Course.GROWING);
    }

    @Test
    void shortBurstsDoNotHideALeakThatStaysBelowThem() {
        Scenario run = Scenario.of(G1, 1000).liveData(5, time -> time % 100 == 50 ? 750 : Math.max(300, time - 400));

        assertThat(courseOf(run)).isEqualTo(LiveTrend.Course.GROWING);
    }

    @Test
    void aLeakThatQuickensIsNotTakenForNoise() {
        assertThat(courseOf(Scenario.of(G1, 1000).liveData(100, 650, 210, 300).at(900, measuring(660))))
                .isEqualTo(LiveTrend.Course.GROWING);
    }

    @Test
    void whatGrowsDuringWarmUpIsLeftOut() {
        Scenario run = Scenario.of(G1, 1000).liveData(10, 20, 100, 200, 300, 400, 500, 600, 600);

        assertThat(courseOf(run)).isEqualTo(LiveTrend.Course.FLAT);
        assertThat(run.evidence().liveTrend().readings()).hasSize(7);
    }

    @Test
    void theLastCeilingBeforeAClimbIsItsStartSoTwoOldCollectionsAreEnough() {
        LiveTrend trend = Scenario.of(G1, 1000)
                .repeat(2, 200, 100, young(0).heap(300, 100))
                .liveData(500, 200, 300, 500)
                .evidence()
                .liveTrend();

        assertThat(trend.growth().orElseThrow().first().time()).isEqualTo(300);
        assertThat(trend.growth().orElseThrow().bytesPerSecond()).isCloseTo(MB, within(1.0));
        assertThat(trend.secondsUntilFull()).isCloseTo(200, within(1e-3));
    }

    @Test
    void oneOldCollectionAboveACeilingIsUnsettled() {
        assertThat(courseOf(
                        Scenario.of(G1, 1000).at(200, young(0).heap(300, 100)).at(500, measuring(600))))
                .isEqualTo(LiveTrend.Course.UNSETTLED);
    }

    @ParameterizedTest
    @CsvSource({"400, LEVELLED", "900, GROWING"})
    void aLaterYoungCollectionThatLeavesNoMoreShowsThatTheClimbEnded(double left, LiveTrend.Course course) {
        assertThat(courseOf(live(100, 200, 300, 400).at(800, young(0).heap(950, left))))
                .isEqualTo(course);
    }

    @ParameterizedTest
    @CsvSource({"SERIAL, 15, GROWING", "PARALLEL, 15, FLAT", "PARALLEL, 25, GROWING"})
    void parallelsOwnFullCollectionsMayLeaveATenthOfTheRoomDead(
            Collector collector, double step, LiveTrend.Course course) {
        Scenario run = Scenario.of(collector, 1000)
                .every(100, time -> full(0).old(790, 300 + step * Math.min(time, 600) / 100, 800))
                .within(0, 600);

        assertThat(courseOf(run)).isEqualTo(course);
    }

    /** A cycle may leave 5% of the room and 15% of its reading: 110 MB of 400. The data climbs by 80 MB. */
    @ParameterizedTest
    @CsvSource({"0, FLAT", "140, FLAT", "160, GROWING"})
    void aSmallClimbCountsOnceTenTimesTheGarbageHasBeenTurnedOver(double promoted, LiveTrend.Course course) {
        Scenario run = Scenario.of(G1, 1100).every(100, remark(0).heap(900, 900));
        for (int i = 0; i < 9; i++) {
            run.at(150 + 100 * i, young(0).heap(900, 310 + 11 * i).space(Space.OLD, 100, 100 + promoted, 1000));
        }

        assertThat(courseOf(run)).isEqualTo(course);
    }

    @Test
    void aSlowLeakIsFoundBehindALongSteepStart() {
        Scenario run = Scenario.of(G1, 1000).liveData(20, time -> Math.min(1.5 * time, 600) + 0.15 * time);

        assertThat(run.evidence().liveTrend().growth().orElseThrow().bytesPerSecond())
                .isCloseTo(0.15 * MB, within(1.0));
    }

    @Test
    void aLateClimbMustLeadAboveAllThatWentBefore() {
        DoubleFunction<Scenario> fromAnEarlierHigh =
                high -> Scenario.of(G1, 1000).liveData(20, time -> time < 500 ? high : time - 300);

        assertThat(courseOf(fromAnEarlierHigh.apply(620))).isEqualTo(LiveTrend.Course.GROWING);
        assertThat(courseOf(fromAnEarlierHigh.apply(640))).isNotEqualTo(LiveTrend.Course.GROWING);
    }

    /** The heap is used up so many seconds after the data began to rise, and 900 s or 9,000 s after warm-up. */
    @ParameterizedTest
    @CsvSource({"1000, 290, SUDDEN", "1000, 310, GROWING", "9300, 1790, SUDDEN", "9300, 1810, GROWING"})
    void aClimbToTheTopIsALeakFromAThirdOfTheRunOrHalfAnHour(double end, double took, LiveTrend.Course course) {
        assertThat(courseOf(Scenario.of(G1, end).liveData(end - took, took / 2, 200, 600, 1000)))
                .isEqualTo(course);
    }

    /** The top is reached 600 s after warm-up. */
    @ParameterizedTest
    @CsvSource({"390, FELL_BACK", "410, GROWING"})
    void itTakesTwoThirdsWhereTheDataWasLetGoAndNoErrorSaysWhy(double took, LiveTrend.Course course) {
        assertThat(courseOf(Scenario.of(G1, 1000)
                        .liveData(700 - took, took / 2, 200, 600, 1000)
                        .at(900, measuring(200))))
                .isEqualTo(course);
    }

    @Test
    void theLatestFigureIsALaterCeilingOnlyIfThatIsLower() {
        assertThat(live(400, 400)
                        .at(800, young(0).heap(900, 250))
                        .evidence()
                        .liveTrend()
                        .latest()
                        .allBytes())
                .isEqualTo(250 * MB);
        assertThat(live(400, 400)
                        .at(800, young(0).heap(900, 450))
                        .evidence()
                        .liveTrend()
                        .latest()
                        .allBytes())
                .isEqualTo(400 * MB);
    }

    @Test
    void onlyAGrowingHeapWithTimeStampsHasATimeLeft() {
        assertThat(live(400, 400).evidence().liveTrend().secondsUntilFull()).isNaN();
        assertThat(Scenario.untimed(G1)
                        .liveData(0, 1, 100, 200, 300, 400, 500)
                        .evidence()
                        .liveTrend()
                        .secondsUntilFull())
                .isNaN();
    }

    /** The climb is from 300 to 700 MB, so its top quarter begins at 600 MB. */
    @ParameterizedTest
    @CsvSource({"601, FLAT", "600, GROWING"})
    void theTopOfALargeClimbIsItsLastQuarter(double earlier, LiveTrend.Course course) {
        assertThat(courseOf(live(300, earlier, 300, earlier, 300, 300, 300, 500, 700)))
                .isEqualTo(course);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void aLateClimbTakesFiveReadings(int readings) {
        Scenario run = Scenario.of(G1, 1000)
                .liveData(100, 100, 50, 350, 650)
                .liveData(
                        550,
                        400.0 / (readings - 1),
                        DoubleStream.iterate(650, left -> left + 20)
                                .limit(readings)
                                .toArray());

        assertThat(courseOf(run) == LiveTrend.Course.GROWING).isEqualTo(readings == 5);
    }
}
