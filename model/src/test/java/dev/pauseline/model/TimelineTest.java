package dev.pauseline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.stats.PhaseBreakdown;
import dev.pauseline.model.store.Percentiles;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private final TimelineBuilder builder = new TimelineBuilder("test", Format.UNIFIED_LOG);

    private static EventDraft pause(double start, double duration) {
        EventDraft pause = new EventDraft();
        pause.kind = EventKind.YOUNG;
        pause.start = start;
        pause.duration = duration;
        return pause;
    }

    @Test
    void throughputCountsOnlyThePartOfAPauseInsideTheRange() {
        builder.stamp(0);
        builder.add(pause(1, 2));
        builder.add(pause(9, 1));

        Timeline timeline = builder.build();
        KeyFigures part = KeyFigures.of(timeline, new TimeRange(2, 6));

        assertThat(timeline.span()).isEqualTo(new TimeRange(0, 10));
        assertThat(KeyFigures.of(timeline).throughputPercent()).hasValue(70);
        assertThat(part.throughputPercent()).hasValue(75);
        assertThat(part.maxPauseSeconds()).hasValue(2);
        assertThat(timeline.pauses().secondsWithin(new TimeRange(2, 9.5))).isEqualTo(1.5);
    }

    /** JDK 8 really does log two pauses of 0.2774 ms under one time stamp. */
    @Test
    void twinsCountOnceOnlyIfTheyCouldNotBothHaveHappened() {
        double[][] pauses = {{9.499, 0.0002774}, {9.499, 0.0002774}, {12, 0.05}, {12, 0.05}};
        for (int i = 0; i < pauses.length; i++) {
            EventDraft pause = pause(pauses[i][0], pauses[i][1]);
            pause.includeLine(i + 1);
            builder.add(pause);
        }

        assertThat(builder.build().pauses().durations(new Rows(0, 3))).containsExactly(0.0002774, 0.0002774, 0.05);
        assertThat(builder.pauseCount()).isEqualTo(3);
    }

    @Test
    void aRangeWithoutPausesHasNoPercentiles() {
        builder.stamp(0);
        builder.add(pause(9, 1));

        KeyFigures figures = KeyFigures.of(builder.build(), new TimeRange(2, 6));

        assertThat(figures.pauseCount()).isZero();
        assertThat(figures.percentileSeconds(50)).isEmpty();
        assertThat(figures.maxPauseSeconds()).isEmpty();
    }

    @Test
    void aRunWithoutStampsIsNumberedAndHasNoRates() {
        builder.add(pause(Double.NaN, 5));
        builder.add(pause(Double.NaN, 7));

        Timeline timeline = builder.build();

        assertThat(timeline.axis().kind()).isEqualTo(TimeAxis.Kind.SEQUENCE);
        assertThat(timeline.pauses().end(1)).isEqualTo(1);
        assertThat(KeyFigures.of(timeline).totalPauseSeconds()).isEqualTo(12);
        assertThat(KeyFigures.of(timeline).throughputPercent()).isEmpty();
    }

    @Test
    void allocationIsTheGrowthBetweenCollections() {
        double[][] readings = {{1, 100, 20}, {3, 220, 30}, {5, 130, 40}};
        for (double[] reading : readings) {
            EventDraft pause = pause(reading[0], 0);
            pause.heap().set(HeapField.USED_BEFORE, reading[1]).set(HeapField.USED_AFTER, reading[2]);
            builder.add(pause);
        }

        assertThat(KeyFigures.of(builder.build()).allocationBytesPerSecond()).hasValue((200 + 100) / 4.0);
    }

    @Test
    void eventsKeepTheirIdsPhasesAndHeapWhenOlderOnesAreDropped() {
        for (int i = 0; i < 3000; i++) {
            EventDraft pause = pause(i, 0.5);
            pause.addPhase(0, "Copy", PhaseUnit.WORKER_TIME, i).perWorker = new double[] {i, i + 1};
            pause.heap().set(HeapField.USED_AFTER, i);
            builder.add(pause);
        }
        long id = builder.build().pauses().id(2500);

        builder.dropBefore(2100);
        Timeline timeline = builder.build();

        assertThat(timeline.pauses().size()).isEqualTo(900);
        assertThat(timeline.span().from()).isEqualTo(2100);
        assertThat(timeline.event(id).orElseThrow().phases().get(0).perWorker()).containsExactly(2500.0, 2501.0);
        assertThat(timeline.heap().usedAfter(timeline.heapRow(id))).isEqualTo(2500);
    }

    @Test
    void percentilesAreByNearestRank() {
        Random random = new Random(2);
        for (int size : new int[] {1, 2, 7, 100, 1000, 4321}) {
            double[] values = random.ints(size, 0, 300).asDoubleStream().toArray();
            double[] sorted = Arrays.stream(values).sorted().toArray();
            Percentiles percentiles = new Percentiles(values);
            for (int perMille : new int[] {999, 500, 1, 990, 1000}) {
                assertThat(percentiles.at(perMille / 10.0)).hasValue(sorted[(perMille * size + 999) / 1000 - 1]);
            }
        }
    }

    @Test
    void aBreakdownUsesCategoriesOnlyWhereTheLogGoesDeepEnough() {
        builder.jvm().collector(Collector.G1);
        EventDraft shallow = pause(1, 10);
        shallow.addPhase(0, "Evacuate Collection Set", PhaseUnit.WALL_TIME, 8);
        builder.add(shallow);
        EventDraft deep = pause(20, 10);
        deep.addPhase(0, "Evacuate Collection Set", PhaseUnit.WALL_TIME, 8);
        deep.addPhase(1, "Object Copy", PhaseUnit.WORKER_TIME, 6);
        deep.addPhase(0, "Evacuation Failure", PhaseUnit.WALL_TIME, 1);
        deep.addPhase(1, "Remove Self Forwards", PhaseUnit.WALL_TIME, 1);
        builder.add(deep);

        PhaseBreakdown breakdown = new PhaseBreakdown(builder.build());

        assertThat(breakdown.split(0)[breakdown.segments().indexOf("Evacuate Collection Set")])
                .isEqualTo(8);
        assertThat(breakdown.split(1)[breakdown.segments().indexOf("Object copy")])
                .isEqualTo(6);
        assertThat(breakdown.split(1)[breakdown.segments().indexOf("Evacuation failure")])
                .isEqualTo(1);
        assertThat(breakdown.split(1)[breakdown.otherSegment()]).isCloseTo(3, within(1e-12));
    }

    @Test
    void totalsThatOmitTheNumberOfCollectionsDoNotGiveZeroPauses() {
        TimelineBuilder run = new TimelineBuilder("samples.csv", Format.D_SAMPLES);
        run.coverage().pauses(Coverage.Pauses.TOTALS);
        run.stamp(1);
        run.add(1, new Sample<>(RuntimeTotalsField.class).set(RuntimeTotalsField.PAUSE_SECONDS, 0.25));

        assertThat(KeyFigures.of(run.build()).knowsPauses()).isFalse();
    }
}
