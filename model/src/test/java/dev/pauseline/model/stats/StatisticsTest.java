package dev.pauseline.model.stats;

import static dev.pauseline.model.Runs.pause;
import static dev.pauseline.model.Runs.safepoint;
import static dev.pauseline.model.Runs.young;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Runs;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.phases.PhaseUnit;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void thePaddedAverageMatchesWhatAJvmPrinted() {
        PaddedAverage forecast = new PaddedAverage(10);
        for (double promoted : new double[] {2375680, 4367648, 4618256, 4390912, 3973120}) {
            forecast.add(promoted);
        }

        assertThat(forecast.average()).isCloseTo(3942630, within(1.0));
        assertThat(forecast.padded()).isCloseTo(5331163.5, within(1.0));
    }

    @Test
    void aZeroSampleLowersTheAverageAndLeavesTheDeviation() {
        PaddedAverage forecast = new PaddedAverage(50);
        forecast.add(100);
        forecast.add(300);
        forecast.add(0);

        assertThat(forecast.average()).isEqualTo(100);
        assertThat(forecast.padded()).isEqualTo(100 + 3 * 50);
    }

    @Test
    void theWorstWindowIsThatOfABruteForceSearch() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            TimelineBuilder run = Runs.of(Collector.G1, 200);
            boolean[] paused = new boolean[200];
            for (int at = random.nextInt(20); at < 190; at += random.nextInt(25)) {
                int length = 1 + random.nextInt(9);
                run.add(young(at, length));
                Arrays.fill(paused, at, at + length, true);
                at += length;
            }
            int from = random.nextInt(50);
            int to = 150 + random.nextInt(51);
            int window = 1 + random.nextInt(100);
            long most = IntStream.rangeClosed(from, to - window)
                    .mapToLong(start -> IntStream.range(start, start + window)
                            .filter(i -> paused[i])
                            .count())
                    .max()
                    .orElseThrow();

            assertThat(new PausedTime(run.build(), new TimeRange(from, to))
                            .minimumUtilisationPercent(window)
                            .orElseThrow())
                    .isCloseTo(100 - 100.0 * most / window, within(1e-9));
        }
    }

    @Test
    void aWindowLongerThanTheRangeHasNoUtilisation() {
        Timeline run = Runs.of(Collector.G1, 5).build();

        assertThat(new PausedTime(run, run.span()).minimumUtilisationPercent(10))
                .isEmpty();
        assertThat(new PausedTime(run, run.span()).minimumUtilisationPercent(1)).hasValue(100);
    }

    @Test
    void theHistogramKeepsEmptyBucketsBetweenFullOnes() {
        TimelineBuilder run = Runs.of(Collector.G1, 10);
        run.add(young(1, 0.001));
        run.add(young(2, 0.0019));
        run.add(young(3, 0.005));

        assertThat(PauseHistogram.of(run.build(), new TimeRange(0, 10)))
                .extracting(PauseHistogram.Bucket::fromSeconds, PauseHistogram.Bucket::count)
                .containsExactly(tuple(0.001, 2L), tuple(0.002, 0L), tuple(0.005, 1L));
    }

    @Test
    void tablesGroupThePausesOfTheRangeWithTheMostTimeFirst() {
        TimelineBuilder run = Runs.of(Collector.G1, 100);
        run.add(young(1, 0.25));
        run.add(pause(EventKind.YOUNG, "GCLocker Initiated GC", 2, 0.125));
        run.add(pause(EventKind.FULL, "Allocation Failure", 3, 2));
        run.add(young(50, 9));
        EventTable table = new EventTable(run.build().pauses(), new TimeRange(0, 10));

        assertThat(table.byKind())
                .extracting(EventTable.Row::label, row -> row.seconds().total(), EventTable.Row::p50Seconds)
                .containsExactly(tuple("Full", 2.0, 2.0), tuple("Young", 0.375, 0.125));
        assertThat(table.byCause())
                .extracting(EventTable.Row::label, row -> row.seconds().count())
                .containsExactly(tuple("Allocation Failure", 2L), tuple("GCLocker Initiated GC", 1L));
    }

    @Test
    void anUnnamedSafepointIsACollectionOnlyIfAPauseFitsInIt() {
        TimelineBuilder run = Runs.of(Collector.PARALLEL, 10);
        safepoint(run, "", 0.999, 0.0002);
        run.add(young(1, 0.010));
        run.add(pause(EventKind.FULL, "Ergonomics", 1.010, 0.100));
        safepoint(run, "", 1, 0.111);
        safepoint(run, "", 1.111, 0.3);
        Safepoints safepoints = Safepoints.of(run.build());

        assertThat(IntStream.range(0, 3).mapToObj(safepoints::isGc)).containsExactly(false, true, false);
        assertThat(safepoints.table(new TimeRange(0, 10)).outsidePauses().total())
                .isCloseTo(0.3002, within(1e-9));
    }

    @Test
    void theCollectionWithinAHeapDumpIsNotCountedAgain() {
        TimelineBuilder run = Runs.of(Collector.G1, 10);
        run.add(pause(EventKind.FULL, "Heap Dump Initiated GC", 1, 0.5));
        safepoint(run, "HeapDumper", 1, 2);
        Safepoints safepoints = Safepoints.of(run.build());

        assertThat(safepoints.isGc(0)).isFalse();
        assertThat(safepoints.secondsOutsidePauses(0)).isEqualTo(1.5);
    }

    @Test
    void thePhaseThatGrewIsNotJustTheLargest() {
        TimelineBuilder run = Runs.of(Collector.G1, 10);
        for (int i = 0; i < 5; i++) {
            double scan = i == 4 ? 0.040 : 0.001;
            EventDraft pause = young(i, 0.050 + scan);
            pause.addPhase(0, "Scan Heap Roots", PhaseUnit.WORKER_TIME, scan);
            pause.addPhase(0, "Object Copy", PhaseUnit.WORKER_TIME, 0.049);
            run.add(pause);
        }
        Timeline timeline = run.build();

        assertThat(PhaseGrowth.of(timeline, 4).orElseThrow().sentence())
                .isEqualTo("The usual young pause takes 51 ms. Remset scan grew most, from 1 ms to 40 ms.");
        assertThat(PhaseGrowth.of(timeline, 0)).isEmpty();
    }
}
