package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.findings.Trouble.FULL_GC;
import static dev.pauseline.model.findings.Trouble.OUT_OF_MEMORY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Episode;
import dev.pauseline.model.series.OutOfMemoryField;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OccurrencesTest {
    private static Episode fulls(Scenario run) {
        return run.finding(FULL_GC).episode();
    }

    @Test
    void repeatsFoldIntoOneFindingThatPointsAtTheWorstStretch() {
        Scenario run = Scenario.of(G1, 36_000)
                .repeat(2, 1000, 29_000, full(1))
                .repeat(2, 20_000, 20, full(1))
                .at(20_010, full(3));

        assertThat(fulls(run))
                .extracting(Episode::range, Episode::occurrences, Episode::worstEventId)
                .containsExactly(
                        new TimeRange(20_000, 20_021),
                        5L,
                        OptionalLong.of(run.timeline().pauses().id(2)));
        assertThat(fulls(run).stretches())
                .containsExactly(
                        new TimeRange(1000, 1001), new TimeRange(20_000, 20_021), new TimeRange(30_000, 30_001));
    }

    @ParameterizedTest
    @CsvSource({"36000, 60, 1", "36000, 61, 2", "400, 20, 1", "400, 21, 2"})
    void whatLiesWithinAMinuteOrATwentiethOfTheRunBelongsTogether(double seconds, double rest, int stretches) {
        assertThat(fulls(Scenario.of(G1, seconds).repeat(2, 100, rest + 1, full(1)))
                        .stretches())
                .hasSize(stretches);
    }

    @Test
    void ofEqualOnesTheFirstIsTheWorst() {
        Scenario run = Scenario.of(G1, 1000).repeat(2, 100, 500, full(1));

        assertThat(fulls(run))
                .extracting(Episode::range, Episode::worstEventId)
                .containsExactly(
                        new TimeRange(100, 101),
                        OptionalLong.of(run.timeline().pauses().id(0)));
    }

    @Test
    void whatIsNoEventHasNoPauseToSelect() {
        assertThat(Scenario.of(G1, 100)
                        .outOfMemory(50, OutOfMemoryField.HEAP)
                        .finding(OUT_OF_MEMORY)
                        .episode()
                        .worstEventId())
                .isEmpty();
    }
}
