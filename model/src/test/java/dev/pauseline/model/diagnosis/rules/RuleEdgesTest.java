package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Runs.MB;
import static dev.pauseline.model.Runs.pause;
import static dev.pauseline.model.Runs.safepoint;
import static dev.pauseline.model.Runs.withHeap;
import static dev.pauseline.model.Runs.young;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Runs;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.GcLockerField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.source.Format;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** The cases that take a real JVM hours to reach. Those that it reaches in seconds are tested on its logs. */
class RuleEdgesTest {
    private static Optional<Finding> find(TimelineBuilder run, String rule) {
        return Rules.check(run.build()).find(rule);
    }

    /** Ten hours in a 1000 MB heap, with a System.gc() that leaves each of these sizes. */
    private static TimelineBuilder liveSets(double first, double step, double... megabytes) {
        TimelineBuilder run = Runs.of(Collector.G1, 36_000);
        run.jvm().set(JvmFact.MAX_HEAP, 1000 * MB);
        for (int i = 0; i < megabytes.length; i++) {
            run.add(withHeap(pause(EventKind.FULL, "System.gc()", first + i * step, 0.1), 900, megabytes[i]));
        }
        return run;
    }

    @Test
    void anIntervalFinerThanTheTimeStampsIsGivenAsABound() {
        TimelineBuilder run = Runs.of(Collector.G1, 1);
        for (int i = 0; i < 3000; i++) {
            run.add(young(Math.floor(i / 3.0) / 1000, 0.0002));
        }

        assertThat(find(run, "frequent-young-collections")
                        .orElseThrow()
                        .measurement()
                        .text())
                .startsWith("Median interval, at most: 2 ms");
    }

    @Test
    void aSteadyRiseIsALeak() {
        Finding leak = find(liveSets(3600, 3600, 200, 300, 400, 500, 600), "live-set-growth")
                .orElseThrow();

        assertThat(leak.severity()).isEqualTo(Severity.WARNING);
        assertThat(leak.measurement().value()).isCloseTo(40, within(1e-9));
    }

    @Test
    void startUpOneStepAndABurstAreNoLeaks() {
        assertThat(find(liveSets(10, 50, 100, 200, 300, 400, 500, 600), "live-set-growth"))
                .isEmpty();
        assertThat(find(liveSets(3600, 3600, 200, 201, 202, 500, 501, 502), "live-set-growth"))
                .isEmpty();
        assertThat(find(liveSets(3600, 3600, 200, 300, 500, 700, 300, 205), "live-set-growth"))
                .isEmpty();
    }

    @Test
    void garbageThatOnlyAFullCollectionFreesIsNotLive() {
        TimelineBuilder run = Runs.of(Collector.G1, 1000);
        run.jvm().set(JvmFact.MAX_HEAP, 1000 * MB);
        for (int cycle = 0; cycle < 4; cycle++) {
            run.add(pause(EventKind.REMARK, "", 200 + 20 * cycle, 0.01));
            run.add(withHeap(young(210 + 20 * cycle, 0.01), 990, 950));
        }
        assertThat(find(run, "live-set-growth")).isPresent();

        run.add(withHeap(pause(EventKind.FULL, "Allocation Failure", 300, 1), 990, 100));

        assertThat(find(run, "live-set-growth")).isEmpty();
    }

    @Test
    void anOccasionalFullCollectionIsNormalForParallelAndCriticalForG1() {
        for (Collector collector : List.of(Collector.PARALLEL, Collector.G1)) {
            TimelineBuilder run = Runs.of(collector, 36_000);
            run.add(pause(EventKind.FULL, "Allocation Failure", 10_000, 0.1));
            run.add(pause(EventKind.FULL, "Allocation Failure", 20_000, 0.3));

            assertThat(find(run, "full-gc").map(Finding::severity))
                    .isEqualTo(collector == Collector.G1 ? Optional.of(Severity.CRITICAL) : Optional.empty());
        }
    }

    @Test
    void repeatsFoldIntoOneFindingThatPointsAtTheWorstStretch() {
        TimelineBuilder run = Runs.of(Collector.G1, 36_000);
        run.add(pause(EventKind.FULL, "Allocation Failure", 1000, 1));
        run.add(pause(EventKind.FULL, "Allocation Failure", 20_000, 1));
        run.add(pause(EventKind.FULL, "Allocation Failure", 20_010, 3));
        run.add(pause(EventKind.FULL, "Allocation Failure", 20_020, 1));
        run.add(pause(EventKind.FULL, "Allocation Failure", 30_000, 1));
        Timeline timeline = run.build();

        assertThat(Rules.check(timeline).find("full-gc").orElseThrow().episode())
                .extracting(Episode::range, Episode::occurrences, Episode::worstEventId)
                .containsExactly(
                        new TimeRange(20_000, 20_021),
                        5L,
                        OptionalLong.of(timeline.pauses().id(2)));
        assertThat(Rules.check(timeline, new TimeRange(2000, 19_000)).find("full-gc"))
                .isEmpty();
    }

    @Test
    void aFullCollectionWithoutACauseIsJudgedByHowFullTheHeapWas() {
        TimelineBuilder roomy = Runs.of(Collector.G1, 1000);
        roomy.add(withHeap(pause(EventKind.FULL, "", 500, 0.1), 200, 100));
        TimelineBuilder full = Runs.of(Collector.G1, 1000);
        full.add(withHeap(pause(EventKind.FULL, "", 500, 0.1), 990, 100));

        assertThat(Rules.check(roomy.build()).found())
                .extracting(Finding::id)
                .contains("explicit-gc")
                .doesNotContain("full-gc");
        assertThat(Rules.check(full.build()).found())
                .extracting(Finding::id)
                .contains("full-gc")
                .doesNotContain("explicit-gc");
    }

    @Test
    void oneBadMinuteShowsThoughTheMeanIsFine() {
        TimelineBuilder run = Runs.of(Collector.G1, 36_000);
        for (int i = 0; i < 60; i++) {
            run.add(young(9000 + i, 0.15));
        }
        Finding finding = find(run, "time-paused").orElseThrow();

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(finding.measurement().value()).isCloseTo(15, within(1e-6));
        assertThat(finding.range().from()).isEqualTo(9000);
    }

    @Test
    void metaspaceCollectionsAtStartUpAreIgnored() {
        TimelineBuilder run = Runs.of(Collector.PARALLEL, 3600);
        run.add(pause(EventKind.FULL, "Metadata GC Threshold", 5, 0.1));
        assertThat(find(run, "metaspace-pressure")).isEmpty();

        run.add(pause(EventKind.FULL, "Metadata GC Threshold", 2000, 0.1));

        assertThat(find(run, "metaspace-pressure").orElseThrow().episode().occurrences())
                .isEqualTo(1);
    }

    @Test
    void pinnedRegionsAloneAreOnlyANote() {
        TimelineBuilder run = Runs.of(Collector.G1, 100);
        EventDraft pinned = young(50, 0.5);
        pinned.flags.add(EventFlag.PINNED);
        run.add(pinned);

        assertThat(find(run, "evacuation-failure").orElseThrow().severity()).isEqualTo(Severity.NOTE);
    }

    @Test
    void aLongSafepointIsNamed() {
        TimelineBuilder run = Runs.of(Collector.G1, 100);
        safepoint(run, "ThreadDump", 50, 2.5);

        assertThat(find(run, "non-gc-stops").orElseThrow().explanation()).contains("2.5 s", "ThreadDump");
    }

    @Test
    void anAllocationThatGaveUpOnTheGcLockerIsAWarning() {
        TimelineBuilder run = Runs.of(Collector.G1, 100);
        run.jvm().jdk(17);
        run.add(50, new Sample<>(GcLockerField.class).set(GcLockerField.WORDS_REQUESTED, 256));
        Finding finding = find(run, "gc-locker").orElseThrow();

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(finding.remedies()).flatExtracting(Remedy::flags).contains("-XX:GCLockerRetryAllocationCount=100");
    }

    @Test
    void anEmptyRunOfAnyCollectorHasNoFindings() {
        for (Collector collector : Collector.values()) {
            assertThat(Rules.check(Runs.of(collector, 0).build()).found()).isEmpty();
        }
    }

    @Test
    void withoutTimeStampsASlowStopIsNoShareOfTheRun() {
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.LEGACY_LOG);
        run.add(young(Double.NaN, 0.01));
        run.add(
                Double.NaN,
                new Sample<>(SafepointField.class)
                        .set(SafepointField.SECONDS, 0.03)
                        .set(SafepointField.SECONDS_TO_REACH, 0.02));

        assertThat(find(run, "non-gc-stops").orElseThrow().severity()).isEqualTo(Severity.NOTE);
    }
}
