package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PauseCostTest {
    @ParameterizedTest
    @CsvSource({
        "G1, 50, 0.05",
        "PARALLEL, 50, 0.05",
        "SERIAL, 50, 0.4",
        "G1, 0, 0.2",
        "PARALLEL, 3599000, 3599",
        "PARALLEL, 3600000, 0.4"
    })
    void aGoalCountsIfItIsRealAndTheCollectorHeedsIt(Collector collector, long millis, double goal) {
        assertThat(Scenario.of(collector, 100)
                        .flag("MaxGCPauseMillis", millis)
                        .evidence()
                        .cost
                        .goalSeconds())
                .isEqualTo(goal);
    }

    @Test
    void whereEveryMinuteHoldsAGapTheLongestStretchThatWasSeenIsJudged() {
        PauseCost cost = Scenario.of(G1, 100)
                .gap(30, 60)
                .gap(70, 100)
                .repeat(10, 11, 1, young(0.5))
                .evidence()
                .cost;

        assertThat(cost.worstMinute().orElseThrow().pausedPercent()).isCloseTo(25, within(1e-9));
    }

    @Test
    void aFewPausesBetweenGapsAreNoLargeShare() {
        assertThat(Scenario.of(G1, 100)
                        .gap(30, 60)
                        .gap(70, 100)
                        .repeat(9, 11, 1, young(0.5))
                        .evidence()
                        .cost
                        .isPausedTooMuch())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"2, 4, true", "2, 4.1, false", "4, 1, false"})
    void pausesDominateABadMinuteFromAThirdOfItsTimePaused(double own, double others, boolean dominate) {
        PauseCost cost =
                Scenario.of(G1, 1000).at(500, young(own)).at(520, young(others)).evidence().cost;

        assertThat(cost.dominateWorstMinute(new int[] {0})).isEqualTo(dominate);
    }

    @ParameterizedTest
    @CsvSource({"9, warning", "9.1, note", "4, note"})
    void shortPausesHurtIfTheyAreATenthOfABadMinute(double others, String outcome) {
        Scenario.of(G1, 1000)
                .repeat(8, 500, 1, systemGc(0.125))
                .at(520, young(others))
                .told(EXPLICIT_GC)
                .as(outcome);
    }
}
