package dev.pauseline.model.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.stats.Spikes.Cause;
import dev.pauseline.model.stats.Spikes.Spike;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class SpikesTest {
    private static final Instant START = Instant.parse("2026-03-01T10:00:00Z");
    private static final OverlaySource SLOW_15_MS = OverlaySource.of("a.csv").withSlow(OptionalDouble.of(0.015));

    /** 100 s, with a pause of 100 ms at 10 s. */
    private static TimelineBuilder run() {
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        run.origin(START, null);
        run.stamp(0);
        EventDraft pause = new EventDraft();
        pause.kind = EventKind.YOUNG;
        pause.start = 10;
        pause.duration = 0.1;
        run.add(pause);
        run.stamp(100);
        return run;
    }

    private static Spikes judge(Timeline run, OverlaySource source, Stamping stamping, double... timesAndValues) {
        TimedValues.Builder values = new TimedValues.Builder();
        for (int i = 0; i < timesAndValues.length; i += 2) {
            values.add(timesAndValues[i], timesAndValues[i + 1]);
        }
        Overlay.Content content = new Overlay.Content(
                "a.csv",
                "ms",
                List.of(),
                Overlay.Measure.LATENCY,
                values.build(),
                List.of(),
                Optional.of(START),
                false,
                stamping,
                List.of());
        return Spikes.of(run.withOverlays(List.of(new Overlay(source, content))))
                .get(0);
    }

    private static Timeline pausingAt(double... starts) {
        TimelineBuilder run = run();
        for (double start : starts) {
            EventDraft pause = new EventDraft();
            pause.kind = EventKind.YOUNG;
            pause.start = start;
            pause.duration = 0.1;
            run.add(pause);
        }
        return run.build();
    }

    /** A request of 104 ms at each stamp, and a quick one a second later. */
    private static double[] slowAt(double... stamps) {
        return DoubleStream.of(stamps)
                .flatMap(at -> DoubleStream.of(at, 0.104, at + 1, 0.001))
                .toArray();
    }

    @Test
    void stampsThatTheFileLeavesOpenAreEndsIfThatMeetsThePauses() {
        Stamping usual = Stamping.ofRequests(false, Stamping.Basis.USUAL, 0);
        Timeline run = pausingAt(23);

        Spikes ends = judge(run, SLOW_15_MS, usual, slowAt(10.102, 23.102, 50));

        assertThat(ends.all()).map(Spike::cause).containsExactly(Cause.GC, Cause.GC, Cause.NOT_GC);
        assertThat(ends.stamping().basis()).isEqualTo(Stamping.Basis.PAUSES);
        assertThat(judge(run, SLOW_15_MS, usual, slowAt(9.998, 23.102)).stamping())
                .isEqualTo(usual);
        assertThat(judge(run, SLOW_15_MS, usual, slowAt(10.102, 30, 40, 50, 60, 70))
                        .stamping())
                .isEqualTo(usual);
        assertThat(judge(run, SLOW_15_MS, Stamping.EXACT, slowAt(10.102, 23.102))
                        .all())
                .map(Spike::cause)
                .containsOnly(Cause.NOT_GC);
    }

    @Test
    void threeSpikesThatMissTheirPausesAlikeShowASkewedClock() {
        Timeline run = pausingAt(23, 41);

        assertThat(judge(run, SLOW_15_MS, Stamping.EXACT, slowAt(10.298, 23.298, 41.298, 60))
                        .skew()
                        .orElseThrow()
                        .seconds())
                .isCloseTo(-0.3, within(0.002));
        assertThat(judge(run, SLOW_15_MS, Stamping.EXACT, slowAt(10.298, 23.298, 41.7))
                        .skew())
                .isEmpty();
        assertThat(judge(run, SLOW_15_MS, Stamping.EXACT, slowAt(9.998, 22.998, 40.998))
                        .skew())
                .isEmpty();
    }

    @Test
    void unrelatedSpikesSeldomLookLikeASkewedClock() {
        Random random = new Random(23);
        int skewed = 0;
        for (int trial = 0; trial < 200; trial++) {
            double[] pauses = random.ints(3 + random.nextInt(150), 55, 490)
                    .distinct()
                    .sorted()
                    .mapToDouble(slot -> slot / 5.0 + random.nextDouble() / 10)
                    .toArray();
            double[] requests =
                    slowAt(random.doubles(3 + random.nextInt(30), 11, 98).toArray());
            skewed += judge(pausingAt(pauses), SLOW_15_MS, Stamping.EXACT, requests)
                            .skew()
                            .isPresent()
                    ? 1
                    : 0;
        }
        assertThat(skewed).isLessThanOrEqualTo(4);
    }

    @Test
    void eachRiseOfASlidingMaximumIsASpike() {
        Spikes spikes = judge(
                run().build(),
                OverlaySource.of("a.csv"),
                Stamping.ofSummaries(Stamping.Row.SLIDING_SUMMARY, 1, 1),
                9,
                0.009,
                11,
                0.11,
                12,
                0.11,
                13,
                0.11,
                14,
                0.5,
                15,
                0.5,
                16,
                0.5,
                17,
                0.5,
                18,
                0.5);

        assertThat(spikes.all()).map(Spike::cause).containsExactly(Cause.GC, Cause.NOT_GC);
    }

    @Test
    void aSpikeIsJudgedByItsSlowestRequest() {
        Spikes spikes = judge(
                run().build(),
                SLOW_15_MS,
                Stamping.EXACT,
                9,
                0.001,
                9.95,
                0.19,
                10.05,
                0.06,
                11,
                0.001,
                20,
                0.015,
                21,
                0.001,
                200,
                1);
        assertThat(spikes.all()).extracting(Spike::at).containsExactly(9.95, 20.0);
        assertThat(spikes.all()).extracting(Spike::cause).containsExactly(Cause.GC, Cause.NOT_GC);
        assertThat(spikes.all().get(0).stoppedSeconds()).isCloseTo(0.1, within(1e-9));
        assertThat(spikes.within(new TimeRange(20, 30))).hasSize(1);
        assertThat(spikes.countOutside()).isEqualTo(1);
    }

    @Test
    void aPickedLimitRisesAboveJitter() {
        double[] rows = new double[40_000];
        for (int i = 0; i < rows.length / 2; i++) {
            rows[2 * i] = i / 1000.0;
            rows[2 * i + 1] = i == 7 ? 0.03 : i % 10 == 0 ? 0.006 : 0.001;
        }
        Spikes spikes = judge(run().build(), OverlaySource.of("a.csv"), Stamping.EXACT, rows);
        assertThat(spikes.overlay().slowSeconds()).isEqualTo(0.01);
        assertThat(spikes.all()).hasSize(1);
    }

    @Test
    void lessThanHalfIsNotEnough() {
        assertThat(judge(run().build(), SLOW_15_MS, Stamping.EXACT, 9.95, 0.21).all())
                .extracting(Spike::cause)
                .containsExactly(Cause.NOT_GC);
    }

    @Test
    void aStallThroughAPauseCountsOnce() {
        TimelineBuilder run = run();
        run.add(10.2, new Sample<>(StallField.class).set(StallField.SECONDS, 0.3));
        Spike spike =
                judge(run.build(), SLOW_15_MS, Stamping.EXACT, 9.5, 0.7).all().get(0);
        assertThat(spike.stoppedSeconds()).isCloseTo(0.3, within(1e-9));
        assertThat(spike.cause()).isEqualTo(Cause.NOT_GC);
    }

    @Test
    void nothingIsSaidOfASpikeInAGap() {
        TimelineBuilder run = run();
        run.gap(40, 60);
        run.add(70, new Sample<>(SafepointField.class).set(SafepointField.SECONDS, 0.3));
        assertThat(judge(run.build(), SLOW_15_MS, Stamping.EXACT, 50, 0.2, 65, 0, 70.1, 0.2)
                        .all())
                .extracting(Spike::cause)
                .containsExactly(Cause.UNKNOWN, Cause.SAFEPOINT);
    }

    @Test
    void aSpikeDuringACycleIsNotClearedByALogThatHidesPacing() {
        TimelineBuilder run = run();
        run.jvm().collector(Collector.SHENANDOAH);
        EventDraft marking = new EventDraft();
        marking.kind = EventKind.CONCURRENT_PHASE;
        marking.start = 30;
        marking.duration = 1;
        run.add(marking);
        double[] requests = {30.5, 0.2, 40, 0, 50, 0.2};
        assertThat(judge(run.build(), SLOW_15_MS, Stamping.EXACT, requests).all())
                .extracting(Spike::cause)
                .containsExactly(Cause.UNKNOWN, Cause.NOT_GC);

        run.coverage().showsStalls();
        assertThat(judge(run.build(), SLOW_15_MS, Stamping.EXACT, requests).all())
                .extracting(Spike::cause)
                .containsExactly(Cause.NOT_GC, Cause.NOT_GC);
    }

    @Test
    void aCoarseStampFindsThePauseAnywhereInItsInterval() {
        Stamping endInFiveSeconds = Stamping.ofRequests(true, Stamping.Basis.STATED, 5);
        assertThat(judge(run().build(), SLOW_15_MS, endInFiveSeconds, 7, 0.12, 12, 0, 17, 0.12)
                        .all())
                .extracting(Spike::cause)
                .containsExactly(Cause.GC, Cause.NOT_GC);
    }

    @Test
    void withoutAClockOnlyAShiftPlacesTheRows() {
        Timeline uptimeOnly =
                run().build().withAxis(new TimeAxis(TimeAxis.Kind.UPTIME, Optional.empty(), Optional.empty()));
        assertThat(judge(uptimeOnly, SLOW_15_MS, Stamping.EXACT, 0, 0.1).isPlaced())
                .isFalse();
        assertThat(judge(
                                uptimeOnly,
                                new OverlaySource("a.csv", Map.of(), OptionalDouble.of(10), SLOW_15_MS.slowSeconds()),
                                Stamping.EXACT,
                                0,
                                0.1)
                        .all())
                .extracting(Spike::cause)
                .containsExactly(Cause.GC);
    }

    @Test
    void rowsInAnyOrderAreSortedAndTheirExtremesFound() {
        Random random = new Random(14);
        TimedValues.Builder builder = new TimedValues.Builder();
        List<double[]> rows = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            rows.add(new double[] {random.nextInt(500), random.nextGaussian()});
            builder.add(rows.get(i)[0], rows.get(i)[1]);
        }
        rows.sort(Comparator.comparingDouble(row -> row[0]));
        TimedValues values = builder.build();
        for (int from = 0; from < rows.size(); from++) {
            assertThat(values.value(from)).isEqualTo(rows.get(from)[1]);
            int to = from + 1 + random.nextInt(rows.size() - from);
            DoubleSummaryStatistics plain =
                    rows.subList(from, to).stream().mapToDouble(row -> row[1]).summaryStatistics();
            assertThat(values.value(values.highest(from, to))).isEqualTo(plain.getMax());
            assertThat(values.value(values.lowest(from, to))).isEqualTo(plain.getMin());
        }
    }
}
