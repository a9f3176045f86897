package dev.pauseline.model.diagnosis.sizing;

import static dev.pauseline.model.Collector.CMS;
import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SHENANDOAH;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.StallField;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapNeedTest {
    private static void assertNeeds(Scenario run, double megabytes, String reason) {
        assertThat(run.sizing().need().leastBytes() / MB).isCloseTo(megabytes, within(0.01));
        assertThat(run.sizing().reason()).contains(reason);
    }

    private static double live(Scenario run) {
        return run.sizing().need().liveBytes() / MB;
    }

    private static Scenario generations(Collector collector, double old) {
        return Scenario.of(collector, 1000).repeat(3, 200, 200, full(0).old(200, 200, old));
    }

    /** Each cycle finds 100 MB live, and 10 MB are allocated each second. */
    private static Scenario cycles(Collector collector, double seconds) {
        return Scenario.of(collector, 1000)
                .repeat(50, 20 - seconds, 20, cycle(seconds).heap(300, 100));
    }

    /** One young pause of G1 a second. */
    private static Scenario allocating(double megabytesASecond, double pause) {
        return Scenario.of(G1, 100).repeat(100, 1 - pause, 1, young(pause).heap(100 + megabytesASecond, 100));
    }

    @Test
    void aTinyProgramGetsTheSmallestHeapWorthGiving() {
        assertNeeds(Scenario.of(G1, 1000).liveData(100, time -> 0), 32, "the smallest heap worth giving");
        assertThat(live(Scenario.of(G1, 1000).liveData(100, time -> 0))).isEqualTo(1);
    }

    @Test
    void serialAndParallelNeedThreeTimesTheLiveData() {
        assertNeeds(generations(PARALLEL, 667), 600, "three times the live data");
    }

    @Test
    void aYoungGenerationOfASetSizeComesOnTopOfTwiceTheLiveData() {
        assertNeeds(
                generations(PARALLEL, 900).arguments("-Xmn100m"), 500, "the young generation plus twice the live data");
        assertNeeds(generations(CMS, 900), 500, "the young generation plus twice the live data");
        assertNeeds(generations(PARALLEL, 300).arguments("-Xmn700m"), 600, "three times the live data");
    }

    /** With 900 MB of room it is paused for 2% of the time, so 360 MB would keep it to 5%. */
    @Test
    void aHighAllocationRateNeedsRoomForFivePercentPausedAndAtMostOneSecond() {
        assertNeeds(allocating(800, 0.02), 460, "room for its allocation rate");
        assertNeeds(allocating(300, 0.02), 400, "room for its allocation rate");
        assertNeeds(allocating(100, 0.02), 200, "twice the live data");
    }

    @Test
    void zgcNeedsWhatIsAllocatedDuringTwoCycles() {
        assertNeeds(cycles(Z, 8), 260, "during two cycles");
    }

    @Test
    void aCollectorThatWasOutrunNeedsHalfAsMuchAgainAsTheRoomThatRanOut() {
        assertNeeds(cycles(Z, 1).stall(500, StallField.SECONDS, 0.1), 1450, "the room that ran out");
        assertNeeds(
                cycles(SHENANDOAH, 1).at(505, Happening.of(EventKind.DEGENERATED, 0.1)), 1450, "the room that ran out");
        assertNeeds(cycles(SHENANDOAH, 1).at(505, full(0.1)), 1450, "the room that ran out");
        assertNeeds(cycles(SHENANDOAH, 1).stall(500, StallField.PACED_SECONDS, 100), 1450, "the room that ran out");
        assertNeeds(cycles(SHENANDOAH, 1).stall(500, StallField.PACED_SECONDS, 99), 200, "twice the live data");
    }

    @Test
    void theLiveDataIsTheLargestThatAFullCollectionLeft() {
        HeapNeed need =
                Scenario.of(G1, 1000).liveData(200, 200, 200, 300, 250).sizing().need();

        assertThat(List.of(need.liveBytes(), need.bytesToTry(), need.mostBytes()))
                .containsExactly(300 * MB, 900 * MB, 1200 * MB);
        assertThat(need.isUpperBound()).isFalse();
    }

    @Test
    void withoutOldCollectionsItIsAtMostWhatTheLastCollectionLeft() {
        Scenario run = Scenario.of(G1, 1000).every(50, time -> young(0).heap(990, time / 2));

        assertThat(live(run)).isEqualTo(475);
        assertThat(run.sizing().need().isUpperBound()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"320, 300, 300", "330, 300, 100", "320, 90, 100"})
    void aReadingFromTheFirstQuarterGivesWayToHigherCeilingsAtTheEnd(double time, double ceiling, double live) {
        assertThat(live(Scenario.of(G1, 1000)
                        .at(time, measuring(100))
                        .at(950, young(0).heap(990, ceiling))
                        .within(100, 1000)))
                .isEqualTo(live);
    }

    @Test
    void cyclesCountByTheirMedianWhereFullCollectionsMeasuredTheWorstTimes() {
        Function<Happening, Scenario> after = full -> Scenario.of(G1, 1000)
                .at(200, full.heap(990, 300))
                .repeat(4, 300, 100, remark(0).heap(990, 990))
                .at(310, young(0).heap(990, 700))
                .at(410, young(0).heap(990, 350))
                .at(510, young(0).heap(990, 320));

        assertThat(live(after.apply(full(0.1)))).isEqualTo(350);
        assertThat(live(after.apply(systemGc(0.1)))).isEqualTo(700);
    }

    @Test
    void whereCyclesDoNotSayWhatTheyMarkedItIsTheLowestOfTheFullestFifth() {
        assertThat(live(Scenario.of(Z, 1000)
                        .every(
                                20,
                                time -> cycle(1).heap(
                                                990,
                                                (time % 40 == 0 ? 400 : 100) + (time > 400 && time < 700 ? 50 : 0)))))
                .isEqualTo(150);
    }
}
