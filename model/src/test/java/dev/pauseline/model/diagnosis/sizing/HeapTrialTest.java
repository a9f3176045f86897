package dev.pauseline.model.diagnosis.sizing;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapTrialTest {
    /** 100 collections and 10 s paused, in 1000 MB. Four of them were asked for. */
    private static Scenario run(double live, double committed) {
        return Scenario.of(G1, 1000)
                .repeat(96, 5, 10, young(0.1).heap(live, live).committed(committed))
                .repeat(4, 200, 200, systemGc(0.1).heap(live, live).committed(committed));
    }

    private static HeapTrial trial(Scenario run, double megabytes) {
        return HeapTrial.of(run.statistics(), run.sizing().need(), megabytes * MB);
    }

    @Test
    void twiceTheHeapHalvesTheCollectionsThatNobodyAskedFor() {
        HeapTrial trial = trial(run(200, 1000), 2000);

        assertThat(new double[] {
                    trial.collectionsNow(), trial.collections(), trial.leastPausedSeconds(), trial.mostPausedSeconds()
                })
                .containsExactly(new double[] {100, 52, 3.75, 12.5}, within(1e-6));
        assertThat(trial.warning()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"850, 52, 1", "500, 28, 2"})
    void itGoesByTheHeapThatTheJvmTookAndSaysSo(double committed, double collections, int notes) {
        HeapTrial trial = trial(run(200, committed), 2000);

        assertThat(trial.collections()).isEqualTo(collections);
        assertThat(trial.notes()).hasSize(notes);
    }

    @Test
    void whereNothingCanBePredictedTheAnswerSaysWhy() {
        assertThat(trial(run(200, 1000), 1000).collections()).isEqualTo(100);
        assertThat(trial(run(200, 1000), 999).collections()).isNaN();
        assertThat(trial(run(200, 1000), 999).notes())
                .singleElement()
                .asString()
                .contains("a smaller heap");
        assertThat(trial(run(200, 1000).arguments("-Xmn100m"), 2000).notes())
                .singleElement()
                .asString()
                .contains("A flag fixes");
        assertThat(trial(run(990, 1000), 2000).notes())
                .singleElement()
                .asString()
                .contains("filled this run's heap");
        assertThat(trial(Scenario.of(Z, 1000).every(100, cycle(1).heap(300, 100)), 2000)
                        .notes())
                .singleElement()
                .asString()
                .contains("times its cycles");
    }

    @ParameterizedTest
    @CsvSource({
        "200, 'The live data, 200 MB, would not fit.'",
        "249, 'The live data, 200 MB, would leave the collector next to no room.'",
        "250, That is below the recommended range.",
        "399, That is below the recommended range.",
        "400, ''"
    })
    void aSmallerHeapIsHeldAgainstTheLiveData(double megabytes, String warning) {
        assertThat(trial(run(200, 1000), megabytes).warning().orElse("")).isEqualTo(warning);
    }

    @Test
    void anUpperBoundOnlyMightNotFitAndALeakFillsAnyHeap() {
        assertThat(trial(Scenario.of(G1, 1000).every(100, young(0).heap(300, 200)), 100)
                        .warning())
                .contains("The live data, at most 200 MB, might not fit.");
        assertThat(trial(Scenario.of(G1, 1000).liveData(100, time -> time / 2), 4000)
                        .warning())
                .get()
                .asString()
                .contains("will fill any heap");
    }
}
