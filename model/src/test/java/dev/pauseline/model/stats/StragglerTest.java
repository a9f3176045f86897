package dev.pauseline.model.stats;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.young;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import java.util.Optional;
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

        assertThat(in(pause)).contains(new Straggler("Ext Root Scanning", PhaseCategory.ROOTS, 0.7));
    }

    @Test
    void aLogWithoutTheTimesOfWorkersShowsNone() {
        assertThat(in(young(1).phase("Ext Root Scanning", 0.9))).isEmpty();
    }
}
