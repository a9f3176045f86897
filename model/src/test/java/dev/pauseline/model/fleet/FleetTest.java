package dev.pauseline.model.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Runs;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.source.RunName;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FleetTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");

    /** A young pause of this length every so many seconds, from a JVM that started this long after noon. */
    private static TimelineBuilder run(String log, double started, double seconds, double every, double pause) {
        TimelineBuilder run = Runs.of(Collector.G1, seconds);
        run.name(RunName.of(log));
        run.identify(log, "", 1);
        run.origin(NOON.plusMillis(Math.round(started * 1000)), null);
        run.coverage().expectFarewell();
        for (double time = every; time < seconds - 1; time += every) {
            run.add(Runs.withHeap(Runs.young(time, pause), 500, 200));
        }
        return run;
    }

    private static Fleet fleet(TimelineBuilder... runs) {
        return Fleet.of(Stream.of(runs).map(TimelineBuilder::build).toList());
    }

    private static List<String> outliers(Fleet fleet) {
        return fleet.members().stream()
                .filter(member -> fleet.outlierReason(member).isPresent())
                .map(Member::name)
                .toList();
    }

    @Test
    void healthyFleetsOfAnySizeAndAnyUnevennessHaveNoOutlier() {
        Random random = new Random(15);
        for (int size : new int[] {2, 3, 5, 12, 500}) {
            Fleet fleet = fleet(IntStream.range(0, size)
                    .mapToObj(i -> run(
                            "shop-" + i + ".log",
                            random.nextInt(20),
                            120,
                            2 * Math.pow(20, random.nextDouble()),
                            0.002 * Math.pow(20, random.nextDouble())))
                    .toArray(TimelineBuilder[]::new));

            assertThat(fleet.members()).hasSize(size);
            assertThat(outliers(fleet)).isEmpty();
            assertThat(fleet.sharedTroubles()).isEmpty();
        }
    }

    @Test
    void aSickPodIsHeldOnlyAgainstThoseThatRanBesideIt() {
        for (double started : new double[] {0, 86_400}) {
            Fleet fleet = fleet(
                    run("shop-a.log", 0, 120, 5, 0.01),
                    run("shop-b.log", 0, 120, 5, 0.01),
                    run("shop-c.log", started, 120, 5, 2));

            assertThat(fleet.members().get(0).name()).isEqualTo("shop-c.log");
            assertThat(fleet.outlierReason(fleet.members().get(0)).isPresent()).isEqualTo(started == 0);
            assertThat(fleet.clock().axis().origin().isPresent()).isEqualTo(started == 0);
        }
    }

    @Test
    void aRunIsAbruptOnlyIfAnotherTookItsPlace() {
        Member restarted = fleet(run("gc.log", 0, 60, 5, 0.01), run("gc.log", 70, 60, 5, 0.01))
                .members()
                .get(0);
        Fleet sideBySide = fleet(run("gc.log", 0, 60, 5, 0.01), run("gc.log", 30, 60, 5, 0.01));

        assertThat(restarted.runs())
                .map(FleetRun::ending)
                .containsExactly(Optional.of(Ending.ABRUPT), Optional.empty());
        assertThat(restarted.downtimeBefore(1)).isEqualTo(10);
        assertThat(sideBySide.members())
                .hasSize(2)
                .allMatch(member -> member.latestRun().ending().isEmpty());
    }

    @Test
    void theKubeletsFileForEachStartIsOneContainer() {
        String folder = "pods/prod_shop-x2k4q_0b6c1d52-7a3e-4f0c-9d11-5e2f8a7b6c4d/app/";
        Fleet fleet = fleet(run(folder + "0.log", 0, 60, 5, 0.01), run(folder + "1.log", 70, 60, 5, 0.01));

        assertThat(fleet.members()).map(Member::name).containsExactly("shop-x2k4q/app");
        assertThat(fleet(run("trials/0.log", 0, 60, 5, 0.01), run("trials/1.log", 70, 60, 5, 0.01))
                        .members())
                .hasSize(2);
    }

    @Test
    void anErrorThatTheJvmOutlivedIsNotItsEnding() {
        for (double time : new double[] {100, 599}) {
            TimelineBuilder run = run("gc.log", 0, 600, 5, 0.01);
            run.outOfMemory(time, OutOfMemoryField.METASPACE);

            assertThat(Ending.of(run.build(), true)).contains(time == 100 ? Ending.ABRUPT : Ending.OUT_OF_MEMORY);
        }
    }

    @Test
    void aHeapErrorWithoutAFullCollectionIsTheJvmsOwnOnlyUnderTheGcLocker() {
        for (String cause : List.of("GCLocker Initiated GC", "G1 Evacuation Pause")) {
            TimelineBuilder run = run("gc.log", 0, 600, 5, 0.01);
            EventDraft pause = new EventDraft();
            pause.kind = EventKind.YOUNG;
            pause.cause = cause;
            pause.start = 600;
            pause.duration = 0.01;
            run.add(pause);
            run.outOfMemory(601, OutOfMemoryField.HEAP);

            assertThat(Ending.of(run.build(), true))
                    .contains(cause.startsWith("GCLocker") ? Ending.OUT_OF_MEMORY : Ending.ABRUPT);
        }
    }

    @Test
    void aKillEachDayIsNoCrashLoop() {
        for (double apart : new double[] {70, 86_400}) {
            Fleet fleet = fleet(IntStream.range(0, 4)
                    .mapToObj(i -> run("gc.log", i * apart, 60, 5, 0.01))
                    .toArray(TimelineBuilder[]::new));

            assertThat(fleet.members().get(0).crashLoop().isPresent()).isEqualTo(apart == 70);
        }
    }
}
