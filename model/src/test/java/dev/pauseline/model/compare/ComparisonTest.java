package dev.pauseline.model.compare;

import static dev.pauseline.model.Runs.pause;
import static dev.pauseline.model.Runs.young;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.PhaseUnit;
import dev.pauseline.model.Runs;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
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
                .extracting(change -> change.rule().id(), Comparison.FindingChange::status)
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
}
