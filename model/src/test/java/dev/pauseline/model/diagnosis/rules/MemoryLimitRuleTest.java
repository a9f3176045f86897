package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.diagnosis.Scenario.MB;
import static dev.pauseline.model.findings.Trouble.MEMORY_LIMIT;
import static dev.pauseline.model.series.ProcessMemoryField.CONTAINER_LIMIT;
import static dev.pauseline.model.series.ProcessMemoryField.RESIDENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Collector;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Health;
import dev.pauseline.model.diagnosis.Readings;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.sizing.ContainerSize;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.series.ProcessMemoryField;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The heap has 1000 MB, of which 100 MB are live and 800 MB have been used. */
class MemoryLimitRuleTest {
    private static Scenario run() {
        return Scenario.of(Collector.PARALLEL, 1000)
                .jdk(21)
                .every(50, Happening.young(0.01).heap(800, 100));
    }

    private static Readings resident(double megabytes, double limit) {
        return Readings.of(RESIDENT, time -> megabytes).and(CONTAINER_LIMIT, limit);
    }

    private static Diagnosis told(Scenario run, double limit) {
        return Diagnosis.of(run.timeline()
                .withAssumptions(new Assumptions(List.of(), OptionalDouble.of(limit * MB), OptionalDouble.empty())));
    }

    @Test
    void withoutALimitThereIsNothingToPass() {
        assertThat(run().fact(JvmFact.PHYSICAL_MEMORY, 8000 * MB).outcome(MEMORY_LIMIT))
                .isEqualTo("not applicable");
    }

    @ParameterizedTest
    @CsvSource({"1901, 0, warning", "1899, 0, passed", "1950, 51, passed"})
    void nearIsNinetyFivePercentWithoutMappedFiles(double resident, double files, String outcome) {
        assertThat(resident(resident, 2000)
                        .and(ProcessMemoryField.RESIDENT_FILES, files)
                        .addTo(run())
                        .outcome(MEMORY_LIMIT))
                .isEqualTo(outcome);
    }

    @Test
    void aRunThatStopsThereWasProbablyKilled() {
        Scenario killed =
                resident(1990, 2000).addTo(run().with(run -> run.coverage().expectFarewell()));
        Scenario exited =
                resident(1990, 2000).addTo(run().with(run -> run.coverage().farewell(true)));

        assertThat(killed.outcome(MEMORY_LIMIT)).isEqualTo("critical");
        assertThat(killed.diagnosis().incidents().get(0).title())
                .isEqualTo("The JVM was probably killed at 1.94 GB of its 1.95 GB limit.");
        assertThat(exited.outcome(MEMORY_LIMIT)).isEqualTo("warning");
        assertThat(Diagnosis.of(new RunStatistics(killed.timeline(), new TimeRange(0, 500)))
                        .health())
                .isEqualTo(Health.WARNING);
    }

    @Test
    void aLogAloneShowsAKillByWhatItsHeapHasHeld() {
        // 800 MB, 2% of that, and 50 MB.
        Scenario run = run().with(builder -> builder.coverage().expectFarewell());

        assertThat(told(run, 910).incidents().get(0).title()).contains("probably killed at no less than 866 MB");
        assertThat(told(run, 913).incidents().get(0).title()).contains("cannot fit");
    }

    @ParameterizedTest
    @CsvSource({"1069, true", "1071, false"})
    void aHeapNeedsFiftyMegabytesAndTwoPercentBesides(double memory, boolean found) {
        assertThat(told(run(), memory).findings().find(MEMORY_LIMIT).isPresent())
                .isEqualTo(found);
        assertThat(run().fact(JvmFact.PHYSICAL_MEMORY, memory * MB)
                        .find(MEMORY_LIMIT)
                        .isPresent())
                .isEqualTo(found);
    }

    @Test
    void whatDidHappenIsTheVerdictBeforeAHeapThatMayNotFit() {
        Scenario run = run().at(525, Happening.young(3).heap(800, 100));

        assertThat(told(run, 1000).incidents())
                .extracting(incident -> incident.cause().id())
                .containsExactly("pause-goal-missed", "memory-limit");
    }

    @Test
    void theUsersLimitWinsOverTheStatedOne() {
        assertThat(told(resident(900, 1000).addTo(run()), 4000).findings().passed())
                .contains(MEMORY_LIMIT);
    }

    @Test
    void theRemedyIsASmallerHeapThatFitsOrAHigherLimit() {
        // 1000 / 1.15 - 70 is 799.6, and (1000 + 70) * 1.15 is 1230.5.
        assertThat(told(run(), 1000).incidents().get(0).remedies())
                .extracting(Remedy::text)
                .satisfiesExactly(
                        smaller -> assertThat(smaller).matches("Leave room.* -Xmx7(04|68)m"),
                        higher -> assertThat(higher).isEqualTo("Or give the process 1.2 GB of memory, or more."));
    }

    @Test
    void noHeapIsOfferedThatTheLiveDataWouldNotFit() {
        assertThat(told(run(), 250).findings().find(MEMORY_LIMIT).orElseThrow().remedies())
                .allMatch(remedy -> remedy.flags().isEmpty());
    }

    @Test
    void aLeakIsTheCauseOfItsKill() {
        Scenario run = Readings.of(RESIDENT, time -> 1000 + time)
                .and(CONTAINER_LIMIT, 2000)
                .addTo(run().with(builder -> builder.coverage().expectFarewell()));

        assertThat(run.diagnosis().incidents().get(0).title())
                .isEqualTo("Memory beyond the heap grows by 1 MB a second, so the JVM was probably killed at 1.95 GB of"
                        + " its 1.95 GB limit.");
    }

    @ParameterizedTest
    @CsvSource({"1999, probably killed at no less than 1.76 GB", "2010, limit is reached in about 10 s"})
    void growthGoesOnAfterTheLastReading(double limit, String said) {
        Scenario run = Readings.of(RESIDENT, time -> 1000 + time)
                .and(CONTAINER_LIMIT, limit)
                .addTo(run().with(builder -> builder.coverage().expectFarewell()), 0, 800, 100);

        assertThat(run.diagnosis().incidents().get(0).title()).contains(said);
    }

    @Test
    void theContainerIsTheHeapTheRestAndAMargin() {
        Sizing sizing = Readings.of(RESIDENT, time -> time == 500 ? 1400 : 1300)
                .addTo(run())
                .sizing();
        ContainerSize container = sizing.container().orElseThrow();

        assertThat(container.heapBytes()).isEqualTo(sizing.leastBytes());
        assertThat(container.beyondHeapBytes()).isEqualTo(400 * MB);
        assertThat(container.bytes() - 1.15 * (sizing.leastBytes() + 400 * MB)).isBetween(0.0, 16 * MB);
        assertThat(run().sizing().container()).isEmpty();
    }

    @Test
    void whileTheHeapIsUntouchedThePartsAreAddedUp() {
        Sizing sizing = Readings.of(RESIDENT, time -> 950)
                .and(ProcessMemoryField.DIRECT, 30)
                .and(ProcessMemoryField.THREAD_COUNT, 1024)
                .addTo(run())
                .sizing();

        assertThat(sizing.beyondHeapBytes()).isEqualTo((50 + 20 + 30 + 100) * MB);
    }

    @ParameterizedTest
    @CsvSource({
        "container_memory_working_set_bytes{pod=\"cache-1\"}, export.csv, true",
        "shop-7d9f, Memory Usage-data.csv, true",
        "jvm_memory_used_bytes, export.csv, false",
        "container_spec_memory_limit_bytes, export.csv, false",
        "response size, export.csv, false"
    })
    void theUsersOwnSeriesStandsInForTheResidentSize(String column, String file, boolean taken) {
        TimedValues.Builder values = new TimedValues.Builder();
        IntStream.rangeClosed(0, 40).forEach(step -> values.add(30 * step, (1000 + 30 * step) * MB));
        Overlay overlay = new Overlay(
                OverlaySource.of(file),
                new Overlay.Content(
                        file,
                        column,
                        List.of(column),
                        Overlay.Measure.BYTES,
                        values.build(),
                        List.of(),
                        Optional.empty(),
                        true,
                        Stamping.EXACT,
                        List.of()));

        Footprint process =
                Diagnosis.of(run().timeline().withOverlays(List.of(overlay))).footprint();

        assertThat(process.residentBytes()).isEqualTo(Double.valueOf(taken ? 1990 * MB : Double.NaN));
        assertThat(process.growing()).hasSize(taken ? 1 : 0);
    }

    @Test
    void itPassesOnlyWithTheMaximumHeapAndTheResidentSize() {
        resident(900, 2000)
                .addTo(run().withoutMaximum(), 0, 1000, 100)
                .told(MEMORY_LIMIT)
                .needing("the maximum heap");
        Readings.of(CONTAINER_LIMIT, time -> 2000)
                .addTo(run(), 0, 1000, 100)
                .told(MEMORY_LIMIT)
                .needing("the resident size");
    }

    @Test
    void aHeapThatCannotFitIsHeldAgainstWhatWasMeasuredOrElseAFloor() {
        resident(1200, 1300)
                .and(ProcessMemoryField.HEAP, 800)
                .addTo(run(), 0, 1000, 100)
                .told(MEMORY_LIMIT)
                .that("the container's limit of 1.27 GB", "about 400 MB besides")
                .inLane(MEMORY_LIMIT.laneId())
                .toTry("Or give the process");
        run().size(JvmFact.PHYSICAL_MEMORY, 900)
                .told(MEMORY_LIMIT)
                .that("the 900 MB of memory that there is", "at least 70 MB besides")
                .measuring("Heap and the rest: 1.04 GB (threshold 900 MB)")
                .inLane("heap");
    }

    @Test
    void whileAPartGrowsAHigherLimitOnlyBuysTime() {
        Readings.of(RESIDENT, time -> 900 + time)
                .and(CONTAINER_LIMIT, 2000)
                .addTo(run(), 0, 1000, 50)
                .told(MEMORY_LIMIT)
                .as("warning")
                .notThat("Its output stops")
                .toTry("only buys time")
                .notToTry("-Xmx");
    }
}
