package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.series.OutOfMemoryField;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExhaustionTest {
    private static Scenario climbing(double top) {
        return Scenario.of(G1, 1000)
                .liveData(100, 100, 200, 400)
                .at(300, full(0.1).heap(1000, top));
    }

    private static List<Double> readings(Scenario run) {
        return run.evidence().liveTrend().readings().stream()
                .map(reading -> reading.allBytes() / MB)
                .toList();
    }

    private static Optional<Integer> readingsToTheTop(Scenario run) {
        return new Exhaustion(run.evidence())
                .climbToTheTop(run.evidence().liveTrend().settled())
                .map(List::size);
    }

    @ParameterizedTest
    @CsvSource({"HEAP, 600", "OVERHEAD_LIMIT, 600", "UNSTATED, 600", "METASPACE, 50", "THREADS, 50"})
    void whatFollowsAnErrorOfTheHeapIsLeftOut(OutOfMemoryField what, double last) {
        assertThat(readings(climbing(600).outOfMemory(301, what).at(500, measuring(50))))
                .last()
                .isEqualTo(last);
    }

    @Test
    void anErrorBeforeAnyFullCollectionMayBeAQuotedOne() {
        assertThat(readings(climbing(600)
                        .at(50, Happening.young(0.01))
                        .outOfMemory(299, OutOfMemoryField.HEAP)
                        .at(500, measuring(50))))
                .endsWith(600.0, 50.0);
    }

    @Test
    void theTrendAndTheFindingDoubtTheSameErrors() {
        Scenario requested = Scenario.of(G1, 1000)
                .at(50, Happening.young(0.01))
                .at(100, measuring(200))
                .outOfMemory(999.5, OutOfMemoryField.HEAP);

        assertThat(new Exhaustion(requested.evidence()).wasReported()).isFalse();
        requested.told(Trouble.OUT_OF_MEMORY).inShort("the output reports an OutOfMemoryError");
    }

    @Test
    void anErrorThatTheGcLockerCausedNeedsNoFullCollection() {
        Scenario run = Scenario.of(G1, 1000)
                .at(50, Happening.young(0.01).because("GCLocker Initiated GC"))
                .outOfMemory(60, OutOfMemoryField.HEAP);

        assertThat(new Exhaustion(run.evidence()).wasReported()).isTrue();
    }

    @Test
    void zgcGivesUpWithoutAFullCollection() {
        Scenario run = Scenario.of(Z, 1000)
                .at(300, cycle(1).heap(1000, 990))
                .outOfMemory(302, OutOfMemoryField.HEAP)
                .at(500, cycle(1).heap(990, 50));

        assertThat(readings(run)).containsExactly(990.0);
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 19, 449, 600",
        "1000, 19, 450, 450",
        "1000, 21, 50, 50",
        "9000, 59, 50, 600",
        "9000, 61, 50, 50",
        "10, 0.9, 50, 600",
        "10, 1.1, 50, 50"
    })
    void aDropByAQuarterInTheLastFiftiethOfTheRunIsTheShutdown(
            double seconds, double beforeTheEnd, double left, double last) {
        assertThat(readings(
                        Scenario.of(G1, seconds).liveData(1, 1, 900, 600).at(seconds - beforeTheEnd, measuring(left))))
                .last()
                .isEqualTo(last);
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 140, true, 600",
        "1000, 160, true, 50",
        "1000, 140, false, 50",
        "10000, 590, true, 600",
        "10000, 610, true, 50"
    })
    void aSlowShutdownDoesNotEraseALeakEither(double seconds, double beforeTheEnd, boolean exited, double last) {
        Scenario run = Scenario.of(G1, seconds).liveData(1, 1, 900, 800, 600).at(seconds - beforeTheEnd, measuring(50));

        assertThat(readings(run.with(builder -> builder.coverage().farewell(exited))))
                .last()
                .isEqualTo(last);
    }

    @Test
    void aDropThatThreeMoreCollectionsFollowIsNoShutdown() {
        Scenario run = Scenario.of(G1, 1000).liveData(1, 1, 900, 600).liveData(900, 10, 50, 50, 50, 50);

        assertThat(readings(run.with(builder -> builder.coverage().farewell(true))))
                .last()
                .isEqualTo(50.0);
    }

    @Test
    void aShutdownInStepsIsHeldAgainstWhereItBegan() {
        assertThat(readings(climbing(600).liveData(990, 1, 500, 420, 350))).endsWith(600.0, 500.0);
    }

    @Test
    void theEndOfAPartIsNoShutdownAndALoneReadingIsKept() {
        assertThat(readings(climbing(600).at(499, measuring(50)).within(0, 500)))
                .endsWith(50.0);
        assertThat(readings(Scenario.of(Z, 1000)
                        .outOfMemory(5, OutOfMemoryField.HEAP)
                        .at(500, cycle(1).heap(990, 50))))
                .containsExactly(50.0);
    }

    @Test
    void aFullCollectionThatLeaves95PercentHasExhaustedTheHeap() {
        assertThat(readingsToTheTop(climbing(950))).contains(3);
        assertThat(readingsToTheTop(climbing(949))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"900, 110, true", "900, 90, false", "899, 110, false"})
    void soHasOneThatLeaves90PercentIfTheApplicationThenHardlyRuns(
            double top, double pausedSeconds, boolean exhausted) {
        assertThat(readingsToTheTop(climbing(top).at(310, full(pausedSeconds)).within(0, 500))
                        .isPresent())
                .isEqualTo(exhausted);
    }

    @ParameterizedTest
    @CsvSource({"970, 3", "969, 4"})
    void theClimbEndsWithinThreePercentOfTheTop(double third, int readings) {
        assertThat(readingsToTheTop(climbing(third).liveData(400, 100, 1000, 1000)))
                .contains(readings);
    }

    /** It took 200 s to get there. */
    @ParameterizedTest
    @CsvSource({"490, 0, true", "510, 0, false", "590, 100, true"})
    void anErrorEndsAClimbOnlyIfTheApplicationDidNotRunLongerOnThePlateau(
            double errorTime, double pausedSeconds, boolean exhausted) {
        Scenario run = climbing(600)
                .at(310, full(pausedSeconds))
                .outOfMemory(errorTime, OutOfMemoryField.HEAP)
                .within(100, 1000);

        assertThat(readingsToTheTop(run).isPresent()).isEqualTo(exhausted);
    }
}
