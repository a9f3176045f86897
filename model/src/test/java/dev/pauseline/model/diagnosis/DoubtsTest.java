package dev.pauseline.model.diagnosis;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.young;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.ProblemKind;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoubtsTest {
    private static Scenario quiet() {
        return Scenario.of(G1, 1000).every(50, young(0.01).heap(300, 100));
    }

    private static Scenario fillingTo(Collector collector, double megabytes) {
        return Scenario.of(collector, 1000).heap(1200).every(100, time -> young(0).heap(1100, megabytes * time / 900));
    }

    private static void assertUnknown(Scenario run, Doubt.Kind kind, String seen, String wouldTell) {
        assertThat(run.diagnosis().health()).isEqualTo(Health.UNKNOWN);
        Doubt doubt = run.diagnosis().doubt().orElseThrow();
        assertThat(doubt.kind()).isEqualTo(kind);
        assertThat(doubt.seen()).contains(seen);
        assertThat(doubt.wouldTell()).contains(wouldTell);
    }

    @Test
    void aQuietRunWithRoomToSpareIsHealthy() {
        assertThat(quiet().diagnosis().health().id()).isEqualTo("healthy");
    }

    @Test
    void aSourceWithoutPausesIsToldWhatWouldShowThem() {
        Consumer<TimelineBuilder> none = run -> run.coverage().pauses(Coverage.Pauses.NONE);

        assertUnknown(
                Scenario.of(G1, 100).with(none), Doubt.Kind.TOO_LITTLE, "does not show single pauses", "-Xlog:gc*");
        assertUnknown(
                Scenario.of(Format.LEGACY_LOG, G1, 100).with(none),
                Doubt.Kind.TOO_LITTLE,
                "single pauses",
                "PrintGCDetails");
        assertUnknown(
                Scenario.of(Format.D_PROFILE, Collector.D, 100), Doubt.Kind.TOO_LITTLE, "single pauses", "only totals");
    }

    @Test
    void aTimeWithoutCollectionsOrLinesShowsNothing() {
        assertUnknown(quiet().within(110, 140), Doubt.Kind.TOO_LITTLE, "no collection ran", "under load");
        assertUnknown(
                quiet().gap(101, 149).within(110, 140), Doubt.Kind.TOO_LITTLE, "lacks this stretch", "Open the part");
    }

    @ParameterizedTest
    @CsvSource({"1.9, 3, UNKNOWN", "2, 3, HEALTHY", "59, 2, UNKNOWN", "60, 1, HEALTHY"})
    void itTakesTwoSecondsAndThreeCollectionsOrAMinute(double seconds, int collections, Health health) {
        assertThat(Scenario.of(G1, seconds)
                        .repeat(collections, 1, 0.1, young(0.001))
                        .diagnosis()
                        .health())
                .isEqualTo(health);
    }

    @Test
    void theLittleThatWasSeenIsGiven() {
        assertUnknown(
                Scenario.of(G1, 30).at(5, young(0.01)),
                Doubt.Kind.TOO_LITTLE,
                "there is only 1 collection in 30 s",
                "A longer log");
        assertThat(Scenario.untimed(G1)
                        .repeat(2, 0, 1, young(0.01))
                        .diagnosis()
                        .doubt()
                        .orElseThrow()
                        .seen())
                .isEqualTo("there are only 2 collections");
    }

    @Test
    void aLeakThatDoesNoHarmYetIsNoAllClear() {
        assertUnknown(
                Scenario.of(G1, 1000).liveData(100, time -> time / 2),
                Doubt.Kind.UNSETTLED,
                "grows by 30 MB a minute, which fills the heap in about 17 min",
                "a leak from a cache");
        assertThat(Scenario.untimed(G1)
                        .liveData(0, 1, 50, 150, 250, 350)
                        .diagnosis()
                        .doubt()
                        .orElseThrow()
                        .seen())
                .isEqualTo("the live data grows");
    }

    @Test
    void aRiseToHalfOfTheRoomThatFewCollectionsMeasuredIsNoAllClear() {
        assertUnknown(
                Scenario.of(G1, 1000).liveData(200, 600, 100, 500),
                Doubt.Kind.UNSETTLED,
                "risen from 100 MB to 500 MB",
                "next old collection");
        assertThat(Scenario.of(G1, 1000)
                        .liveData(200, 600, 100, 499)
                        .diagnosis()
                        .health())
                .isEqualTo(Health.HEALTHY);
    }

    @ParameterizedTest
    @CsvSource({
        "G1, 900, UNKNOWN",
        "G1, 899, HEALTHY",
        "SERIAL, 600, UNKNOWN",
        "SERIAL, 599, HEALTHY",
        "PARALLEL, 600, UNKNOWN"
    })
    void anOldGenerationThatIsThreeQuartersFullAndWasNeverCollectedIsNoAllClear(
            Collector collector, double megabytes, Health health) {
        assertThat(fillingTo(collector, megabytes).diagnosis().health()).isEqualTo(health);
    }

    @Test
    void theToothOfASawMustStandATenthOfTheRoomAboveThoseThatWereCollected() {
        DoubleFunction<Scenario> endingAt = last -> Scenario.of(G1, 1000)
                .at(200, young(0).heap(990, 750))
                .liveData(300, 100, 100, 100)
                .at(900, young(0).heap(990, last));

        assertThat(endingAt.apply(849).diagnosis().health()).isEqualTo(Health.HEALTHY);
        assertUnknown(endingAt.apply(850), Doubt.Kind.UNSETTLED, "the heap has filled to 85%", "GC.run");
    }

    @Test
    void aRunThatLacksOverATenthOfItsTimeIsNoAllClear() {
        assertThat(quiet().gap(400, 500).diagnosis().health()).isEqualTo(Health.HEALTHY);
        assertUnknown(quiet().gap(400, 510), Doubt.Kind.INCOMPLETE, "11% of the time is missing", "The missing parts");
    }

    @Test
    void aGarbledLogIsNoAllClear() {
        Scenario run = quiet().with(log ->
                IntStream.range(0, 100).forEach(line -> log.diagnostics().notUnderstood(line, "?")));

        assertUnknown(run, Doubt.Kind.INCOMPLETE, "not understood", "as the JVM wrote it");
    }

    @ParameterizedTest
    @CsvSource({
        "CUT_SHORT, 1000, UNKNOWN",
        "UNREADABLE, 1000, UNKNOWN",
        "CUT_SHORT, 900, HEALTHY",
        "BEGINS_MIDWAY, 1000, HEALTHY"
    })
    void aLostEndIsNoAllClearForARangeThatReachesIt(ProblemKind problem, double to, Health health) {
        assertThat(quiet().with(log -> log.diagnostics().warn(1, problem, ""))
                        .within(0, to)
                        .diagnosis()
                        .health())
                .isEqualTo(health);
    }

    @ParameterizedTest
    @CsvSource({"100, 1, HEALTHY", "99, 1, UNKNOWN", "100, 2, UNKNOWN", "1500, 10, HEALTHY", "1500, 11, UNKNOWN"})
    void aFewDamagedPlacesAmongManyPausesAreOnlyNamed(int pauses, int places, Health health) {
        Diagnosis diagnosis = Scenario.of(G1, 10_000)
                .repeat(pauses, 5, 5, young(0.01).heap(300, 100))
                .with(log -> IntStream.rangeClosed(1, places)
                        .forEach(line -> log.diagnostics().warn(line, ProblemKind.DAMAGED, "")))
                .diagnosis();

        assertThat(diagnosis.health()).isEqualTo(health);
        assertThat(diagnosis.unseen()).singleElement().asString().startsWith(places + " damaged place");
    }

    @Test
    void damageOfUnknownExtentIsNoAllClear() {
        Scenario run = Scenario.of(G1, 1000)
                .every(2, young(0.01).heap(300, 100))
                .with(log -> log.diagnostics().warn(Diagnostics.Problem.NO_LINE, ProblemKind.DAMAGED, ""));

        assertUnknown(run, Doubt.Kind.INCOMPLETE, "unknown size", "as the JVM wrote it");
    }

    @Test
    void aLogOfZgcThatShowsOnlyWhatEachCycleLeftCanBeHealthy() {
        Scenario run = Scenario.of(Collector.Z, 30);
        for (int second = 1; second < 30; second++) {
            run.at(
                    second,
                    new Sample<>(HeapField.class)
                            .set(HeapField.USED_BEFORE, 600 * Scenario.MB)
                            .set(HeapField.USED_AFTER, 200 * Scenario.MB));
        }

        assertThat(run.diagnosis().health()).isEqualTo(Health.HEALTHY);
    }
}
