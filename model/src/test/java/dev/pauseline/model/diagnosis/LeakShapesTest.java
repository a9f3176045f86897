package dev.pauseline.model.diagnosis;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.findings.Trouble.LIVE_SET_GROWTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.evidence.LiveTrend;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Each shape of live data, under drawn collectors, sizes and lengths. Sizes are shares of the old objects' room. */
class LeakShapesTest {
    private static final int TRIALS = Integer.getInteger("shape.trials", 12);
    private static final List<Collector> COLLECTORS = List.of(G1, PARALLEL, SERIAL);

    private final Random random = new Random(23);

    private double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    /** The live data has a hundredth of noise. The run lasts from two minutes to a day. */
    private void always(Supplier<DoubleUnaryOperator> shapes, Predicate<Scenario> expected) {
        List<String> wrong = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            DoubleUnaryOperator shape = shapes.get();
            Collector collector = COLLECTORS.get(trial % COLLECTORS.size());
            double garbage = between(0.005, 0.03);
            Scenario run = Scenario.of(collector, Math.exp(between(4.8, 11.4)))
                    .heap(Math.exp(between(4.5, 10)))
                    .serving(time -> shape.applyAsDouble(time) + between(0, 0.01), garbage);
            if (!expected.test(run)) {
                LiveTrend trend = run.evidence().liveTrend();
                wrong.add(String.format(
                        "trial %d, %s, %s: %s, %s of %s",
                        trial,
                        collector,
                        run.timeline().span(),
                        run.diagnosis().health(),
                        trend.course(),
                        trend.settled().stream()
                                .map(reading -> Math.round(reading.percent()))
                                .toList()));
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static DoubleUnaryOperator line(double fromTime, double from, double toTime, double to) {
        return time -> from + (to - from) * Math.max(0, Math.min(1, (time - fromTime) / (toTime - fromTime)));
    }

    private static DoubleUnaryOperator until(double end, DoubleUnaryOperator shape, double afterwards) {
        return time -> time <= end ? shape.applyAsDouble(time) : afterwards;
    }

    private static boolean isCalledALeak(Scenario run) {
        return run.sizing().fit() == Sizing.Fit.GROWING && run.verdict().cause().trouble() == LIVE_SET_GROWTH;
    }

    private static boolean isNotCalledALeak(Scenario run) {
        return run.sizing().fit() != Sizing.Fit.GROWING;
    }

    private static boolean isQuiet(Scenario run) {
        return isNotCalledALeak(run)
                && run.find(LIVE_SET_GROWTH).filter(Finding::isHarmful).isEmpty();
    }

    @Test
    void aLeakThatEndsInTheErrorIsGrowingAndHasNoTimeLeft() {
        always(
                () -> line(0, between(0.05, 0.5), 1, 1),
                run -> isCalledALeak(run) && run.sizing().secondsUntilFull() == 0);
    }

    @Test
    void aLeakThatTheApplicationSurvivedIsNoBurstAndDoesNotShrinkTheHeap() {
        always(
                () -> {
                    double end = random.nextInt(80, 180) / 200.0;
                    return until(end, line(0, between(0.05, 0.4), end, 1), 0.05);
                },
                run -> isCalledALeak(run)
                        && run.sizing().leastBytes() > run.sizing().need().heapBytes());
    }

    @Test
    void aShutdownThatEmptiesTheHeapDoesNotEraseTheLeak() {
        always(
                () -> line(0, between(0.05, 0.4), 1, between(0.85, 0.95)),
                run -> isCalledALeak(run.atTheEnd(measuring(2))));
    }

    @Test
    void aLeakPastHalfOfItsRoomIsNeverCalledHealthy() {
        always(
                () -> line(0, between(0.05, 0.3), 1, between(0.65, 0.95)),
                run -> run.diagnosis().health() != Health.HEALTHY);
    }

    @Test
    void aSlowLeakBehindALongStartIsNeverCalledHealthy() {
        always(
                () -> {
                    DoubleUnaryOperator start = line(0, 0.05, between(0.2, 0.4), 0.55);
                    DoubleUnaryOperator leak = line(0, 0, 1, between(0.25, 0.35));
                    return time -> start.applyAsDouble(time) + leak.applyAsDouble(time);
                },
                run -> run.diagnosis().health() != Health.HEALTHY);
    }

    @Test
    void theRateOfALeakBehindASteepStartIsThatOfTheLeak() {
        for (int trial = 0; trial < 5 * TRIALS; trial++) {
            double megabytesASecond = between(0.2, 0.35);
            DoubleUnaryOperator start = line(0, 50, between(150, 500), between(300, 500));
            Scenario run = Scenario.of(G1, 1000)
                    .liveData(
                            between(5, 70),
                            time -> start.applyAsDouble(time) + megabytesASecond * time + between(0, 10));

            assertThat(run.sizing().growthBytesPerSecond() / Scenario.MB)
                    .as("trial %d", trial)
                    .isCloseTo(megabytesASecond, withinPercentage(25));
        }
    }

    @Test
    void aLeakThatSlowsOnlyInANearlyFullHeapKeepsTheRateOfItsWholeClimb() {
        DoubleUnaryOperator rate = atBend -> Scenario.of(G1, 1000)
                        .liveData(20, time -> atBend + (time < 600 ? 1 : 0.3) * (time - 600))
                        .sizing()
                        .growthBytesPerSecond()
                / Scenario.MB;

        assertThat(rate.applyAsDouble(650)).isCloseTo(0.3, withinPercentage(10));
        assertThat(rate.applyAsDouble(820)).isGreaterThan(0.5);
    }

    @Test
    void aLeakThatBeginsLateIsNeverCalledHealthy() {
        always(
                () -> line(between(0.5, 0.8), between(0.2, 0.4), 1, between(0.8, 0.95)),
                run -> run.diagnosis().health() != Health.HEALTHY);
    }

    @Test
    void aCacheThatLevelsOffStaysQuiet() {
        always(() -> line(0, 0.05, between(0.2, 0.35), between(0.4, 0.7)), LeakShapesTest::isQuiet);
    }

    @Test
    void aSawtoothStaysQuiet() {
        for (int trial = 0; trial < TRIALS; trial++) {
            double period = between(30, 250);
            double height = between(50, 450);
            assertThat(Scenario.of(G1, 1000).liveData(7, time -> 300 + height * (time % period) / period))
                    .as("period %s, height %s", period, height)
                    .matches(LeakShapesTest::isQuiet);
        }
    }

    @Test
    void aBurstIsNoLeak() {
        always(
                () -> {
                    double from = between(0.3, 0.7);
                    return until(from + 0.1, line(from, 0.3, from + 0.05, between(0.6, 0.95)), 0.3);
                },
                LeakShapesTest::isNotCalledALeak);
    }

    @Test
    void warmUpStaysQuiet() {
        always(() -> line(0, 0.02, 0.003, between(0.3, 0.7)), LeakShapesTest::isQuiet);
    }

    @Test
    void aFlatButNoisyHeapStaysQuiet() {
        always(() -> time -> between(0.45, 0.6), LeakShapesTest::isQuiet);
    }

    @Test
    void constantDataInATightHeapIsTooSmallAndNotGrowing() {
        always(
                () -> line(0, 0.1, 0.001, between(0.85, 0.97)),
                run -> run.sizing().fit() == Sizing.Fit.TOO_SMALL);
    }

    @Test
    void aLeakInStepsIsNeverCalledHealthy() {
        always(
                () -> {
                    int steps = random.nextInt(5, 15);
                    double top = between(0.65, 0.8);
                    return time -> 0.15 + (top - 0.15) * Math.ceil(time * steps) / steps;
                },
                run -> run.diagnosis().health() != Health.HEALTHY);
    }

    @Test
    void aLeakBeneathNoiseIsNeverCalledHealthy() {
        always(
                () -> {
                    DoubleUnaryOperator leak = line(0, 0.1, 1, between(0.6, 0.7));
                    return time -> leak.applyAsDouble(time) + between(0, 0.1);
                },
                run -> run.diagnosis().health() != Health.HEALTHY);
    }

    @Test
    void aLeakBeneathASawtoothIsNeverCalledHealthy() {
        for (int trial = 0; trial < TRIALS; trial++) {
            double period = between(30, 250);
            double height = between(50, 150);
            Scenario run =
                    Scenario.of(G1, 1000).liveData(7, time -> 100 + 0.5 * time + height * (time % period) / period);

            assertThat(run.diagnosis().health())
                    .as("period %s, height %s", period, height)
                    .isNotEqualTo(Health.HEALTHY);
        }
    }
}
