package dev.pauseline.model.stats;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.young;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StragglerTest {
    private static Optional<Straggler> in(Happening pause) {
        return Straggler.in(Scenario.of(G1, 100).at(50, pause).timeline().pauses(), 0);
    }

    @ParameterizedTest
    @CsvSource({"0.375, false", "0.38, true"})
    void theOthersMustHaveWaitedForOverAThirdOfThePause(double slowest, boolean straggles) {
        assertThat(in(young(0.75).workerPhase("Ext Root Scanning", 0.125, slowest))
                        .isPresent())
                .isEqualTo(straggles);
    }

    @Test
    void thePhaseWithTheLongestWaitIsNamedAndNeverTheWaitingItself() {
        Happening pause = young(1).workerPhase("Ext Root Scanning", 0.1, 0.7)
                .workerPhase("Object Copy", 0.3, 0.8)
                .workerPhase("Termination", 0.1, 0.9);

        assertThat(in(pause))
                .contains(new Straggler("Ext Root Scanning", PhaseCategory.ROOTS, 0.7, OptionalInt.empty()));
    }

    @ParameterizedTest
    @CsvSource({"0.3, true", "0.2, false"})
    void aLesserOneIsNamedIfItAccountsForHalfOfTheTimeOutsideThePhases(double slowest, boolean named) {
        // Outside the phases lie 0.01 s as a rule, and here 0.31 s.
        Timeline run = Scenario.of(G1, 100)
                .repeat(5, 10, 1, young(0.5).workerPhase("Object Copy", 0.49, 0.49))
                .at(
                        50,
                        young(0.9)
                                .workerPhase("Object Copy", 0.49, 0.49)
                                .workerPhase("Ext Root Scanning", 0.1, slowest))
                .timeline();

        assertThat(Straggler.in(run.pauses(), 5)).isEmpty();
        assertThat(Straggler.behind(run, 5).map(Straggler::sentence))
                .isEqualTo(Optional.of("One worker held the others up. It spent 300 ms in Ext Root Scanning.")
                        .filter(any -> named));
    }

    @Test
    void aLogWithoutTheTimesOfWorkersShowsNone() {
        assertThat(in(young(1).phase("Ext Root Scanning", 0.9))).isEmpty();
    }
}
