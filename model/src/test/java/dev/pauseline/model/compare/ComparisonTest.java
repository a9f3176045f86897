package dev.pauseline.model.compare;

import static dev.pauseline.model.Runs.pause;
import static dev.pauseline.model.Runs.young;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Runs;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.series.StallField;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    /** One pause every ten seconds. */
    private static TimelineBuilder steady(int seconds, double pauseSeconds, String... arguments) {
        TimelineBuilder run = Runs.of(Collector.G1, seconds);
        run.jvm().arguments(List.of(arguments));
        for (int start = 5; start < seconds; start += 10) {
            EventDraft pause = young(start, pauseSeconds);
            pause.addPhase(0, "Object Copy", PhaseUnit.WORKER_TIME, pauseSeconds / 2);
            run.add(pause);
        }
        return run;
    }

    private static Difference figure(Comparison comparison, String id) {
        return comparison.figures().stream()
                .filter(figure -> figure.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theSameBehaviourForTenTimesAsLongIsNoDifference() {
        Comparison comparison =
                Comparison.of(steady(60, 0.125).build(), steady(600, 0.125).build());

        assertThat(comparison.figures()).extracting(Difference::outcome).containsOnly(Difference.Outcome.NEUTRAL);
        assertThat(figure(comparison, "pausesPerMinute"))
                .extracting(Difference::base, Difference::other)
                .containsOnly(6.0);
        assertThat(comparison.phases()).extracting(Difference::changeText).containsExactly("same");
    }

    @Test
    void throughputIsJudgedByTheTimeLost() {
        Comparison comparison =
                Comparison.of(steady(600, 0.1).build(), steady(600, 0.05).build());

        assertThat(figure(comparison, "throughput").changeText()).isEqualTo("+0.5 points");
        assertThat(figure(comparison, "throughput").outcome()).isEqualTo(Difference.Outcome.BETTER);
        assertThat(figure(comparison, "p99Pause").changePercent()).isCloseTo(-50, within(1e-9));
    }

    @Test
    void flagsThatDifferAreListedWithSecretsMasked() {
        Comparison comparison = Comparison.of(
                steady(60, 0.1, "-Xmx1g", "-XX:+AlwaysPreTouch", "-Dkey=old-secret", "-Dsame=x")
                        .build(),
                steady(60, 0.1, "-Xmx2g", "-Dkey=new-secret", "-Dsame=x").build());

        assertThat(comparison.settings())
                .containsExactly(
                        new SettingDifference("-Dkey", Optional.of("***"), Optional.of("***")),
                        new SettingDifference("-XX:AlwaysPreTouch", Optional.of("true"), Optional.empty()),
                        new SettingDifference("-Xmx", Optional.of("1g"), Optional.of("2g")));
    }

    @Test
    void unknownFlagsAreNotTakenForAbsentOnes() {
        Comparison comparison =
                Comparison.of(steady(60, 0.1, "-Xmx1g").build(), steady(60, 0.1).build());

        assertThat(comparison.flagsCompared()).isFalse();
        assertThat(comparison.settings()).isEmpty();
    }

    @Test
    void aFindingIsGoneOnlyIfTheOtherRunCouldHaveShownIt() {
        TimelineBuilder base = steady(600, 0.01);
        base.add(pause(EventKind.FULL, "Allocation Failure", 598, 0.1));
        Runs.safepoint(base, "ThreadDump", 300, 3);

        assertThat(Comparison.of(base.build(), steady(600, 0.3).build()).findings())
                .extracting(change -> change.trouble().id(), Comparison.FindingChange::status)
                .contains(
                        tuple("pause-goal-missed", Comparison.Status.NEW),
                        tuple("full-gc", Comparison.Status.GONE),
                        tuple("non-gc-stops", Comparison.Status.UNKNOWN));
    }

    @Test
    void aRunThatOmitsItsPausesHasNoRateOfFullCollections() {
        TimelineBuilder cyclesOnly = Runs.of(Collector.Z, 60);
        cyclesOnly.add(Runs.pause(EventKind.CYCLE, "Warmup", 1, 0.1));
        Timeline run = cyclesOnly.build();

        assertThat(Comparison.of(run, run).figures())
                .extracting(Difference::id)
                .contains("length")
                .doesNotContain("fullPerHour");
    }

    @Test
    void aPercentileOfTooFewPausesIsNotJudged() {
        Comparison few = Comparison.of(steady(90, 0.05).build(), steady(90, 0.1).build());
        Comparison enough =
                Comparison.of(steady(500, 0.05).build(), steady(500, 0.1).build());

        assertThat(figure(few, "p90Pause").outcome()).isEqualTo(Difference.Outcome.NEUTRAL);
        assertThat(figure(enough, "p90Pause").outcome()).isEqualTo(Difference.Outcome.WORSE);
        assertThat(figure(enough, "p99Pause").whyNotJudged()).isEqualTo("too few pauses");
    }

    @Test
    void theConclusionNamesWhatChangedMost() {
        assertThat(Comparison.of(steady(600, 0.1).build(), steady(600, 0.05).build())
                        .conclusion()
                        .sentence())
                .isEqualTo("The other run is better after warm-up: time paused a minute fell from 600 ms to 300 ms.");
    }

    @Test
    void microsecondsDecideNothing() {
        assertThat(Comparison.of(steady(600, 20e-6).build(), steady(600, 40e-6).build())
                        .conclusion()
                        .outcome())
                .isEqualTo(Conclusion.Outcome.SAME);
    }

    @Test
    void shortPausesThatComeWithStallsAreNoPlainGain() {
        TimelineBuilder stalling = Runs.of(Collector.Z, 600);
        stalling.coverage().showsStalls();
        stalling.add(pause(EventKind.REMARK, "", 5, 20e-6));
        for (int end = 10; end <= 600; end += 10) {
            stalling.add(end, new Sample<>(StallField.class).set(StallField.SECONDS, 1));
        }

        Conclusion conclusion =
                Comparison.of(steady(600, 0.1).build(), stalling.build()).conclusion();

        assertThat(conclusion.outcome()).isEqualTo(Conclusion.Outcome.MIXED);
        assertThat(conclusion.sentence()).endsWith("but time stalled rose from 0% to 10%.");
    }

    @Test
    void cpuTimeThatLeavesOutConcurrentWorkIsNotHeldAgainstAnotherCollector() {
        Timeline parallel = withCpu(Collector.PARALLEL, 4);

        assertThat(figure(Comparison.of(parallel, withCpu(Collector.SERIAL, 2)), "gcCpuPerMinute"))
                .extracting(Difference::base, Difference::other, Difference::outcome)
                .containsExactly(5.0, 3.0, Difference.Outcome.BETTER);
        assertThat(figure(Comparison.of(parallel, withCpu(Collector.G1, 2)), "gcCpuPerMinute")
                        .outcome())
                .isEqualTo(Difference.Outcome.NEUTRAL);
    }

    private static Timeline withCpu(Collector collector, double userSeconds) {
        TimelineBuilder run = Runs.of(collector, 60);
        EventDraft pause = young(5, 2);
        pause.userSeconds = userSeconds;
        pause.systemSeconds = 1;
        run.add(pause);
        return run.build();
    }

    @Test
    void aRunDoesNotWinByBeingShort() {
        Timeline hour = steady(3600, 0.5).build();
        assertThat(Comparison.of(hour, steady(2, 0.5).build()).conclusion().outcome())
                .isEqualTo(Conclusion.Outcome.UNKNOWN);
        assertThat(Comparison.of(steady(2, 0.5).build(), hour).conclusion().outcome())
                .isEqualTo(Conclusion.Outcome.UNKNOWN);
        assertThat(Comparison.of(hour, steady(60, 0.1).build()).conclusion().sentence())
                .startsWith("The other run is better")
                .contains("but the other run lasted only");
        assertThat(Comparison.of(hour, steady(60, 2).build()).conclusion().sentence())
                .startsWith("The other run is worse")
                .doesNotContain("lasted");
    }
}
