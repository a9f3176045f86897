package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.mixed;
import static dev.pauseline.model.diagnosis.Happening.remark;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.diagnosis.Scenario.MB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.HeapField;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveSetTest {
    private static List<String> measured(Scenario run) {
        return new LiveSet(run.evidence())
                .measured().stream()
                        .map(reading -> Math.round(reading.bytes() / MB) + " " + reading.source())
                        .toList();
    }

    @Test
    void aCycleMeasuresTheLowestPointBeforeTheNextMarking() {
        Scenario run = Scenario.of(G1, 1000)
                .at(100, young(0).heap(900, 50))
                .repeat(2, 200, 100, remark(0).heap(900, 900))
                .at(210, young(0).heap(900, 500))
                .at(220, mixed(0).heap(900, 300))
                .at(230, young(0).heap(900, 400));

        assertThat(measured(run)).containsExactly("300 CYCLE");
    }

    @ParameterizedTest
    @CsvSource({"9, 0", "10, 1"})
    void theLastCycleCountsOnlyTenPausesAfterItsMarking(int pauses, int readings) {
        assertThat(measured(Scenario.of(G1, 1000).at(200, remark(0)).repeat(pauses, 210, 10, young(0).heap(900, 300))))
                .hasSize(readings);
    }

    @Test
    void aFullCollectionEndsACycleAndIsLazyOnlyIfParallelChoseToRunIt() {
        assertThat(measured(Scenario.of(G1, 1000)
                        .repeat(2, 200, 100, remark(0))
                        .at(210, young(0).heap(900, 500))
                        .at(220, full(0).heap(900, 300))))
                .containsExactly("300 FULL_COLLECTION");
        assertThat(measured(Scenario.of(PARALLEL, 1000)
                        .at(200, full(0).heap(900, 300))
                        .at(300, measuring(250))))
                .containsExactly("300 LAZY_FULL_COLLECTION", "250 FULL_COLLECTION");
    }

    @Test
    void whatZgcMarkedCountsRatherThanWhatItLeft() {
        assertThat(measured(Scenario.of(Z, 1000)
                        .at(200, cycle(1).heap(900, 500).size(HeapField.LIVE, 200))
                        .at(300, cycle(1).heap(900, 400))))
                .containsExactly("200 MARKING", "400 WHOLLY_CONCURRENT_CYCLE");
    }

    @Test
    void theMarkingOfAYoungCycleMeasuresNothing() {
        Scenario run = Scenario.of(Z, 1000)
                .repeat(2, 200, 200, remark(0))
                .at(200, Happening.of(EventKind.YOUNG_CYCLE, 1).heap(900, 100))
                .at(400, cycle(1).heap(900, 400));

        assertThat(measured(run)).containsExactly("400 WHOLLY_CONCURRENT_CYCLE");
    }

    @ParameterizedTest
    @CsvSource({"SERIAL, 600, old generation", "G1, 1000, heap"})
    void theRoomIsTheOldGenerationWhereThatHasFixedBounds(Collector collector, double limit, String room) {
        LiveReading reading = Scenario.of(collector, 1000)
                .at(200, full(0).old(590, 300, 600))
                .evidence()
                .liveTrend()
                .peak();

        assertThat(reading)
                .extracting(LiveReading::limit, LiveReading::room, LiveReading::percent)
                .containsExactly(limit * MB, room, 30_000 / limit);
    }

    @Test
    void ceilingsComeFromTheRangeAlone() {
        LiveSet part = new LiveSet(Scenario.of(G1, 1000)
                .every(100, time -> young(0).heap(990, time == 500 ? 350 : time))
                .within(350, 750)
                .evidence());

        assertThat(part.firstCeilingFrom(0).orElseThrow().time()).isEqualTo(400);
        assertThat(part.lastCeiling().orElseThrow().time()).isEqualTo(700);

        assertThat(part.lastCeilingUpTo(1000, 350 * MB).orElseThrow().time()).isEqualTo(500);
        assertThat(part.lastCeilingUpTo(1000, 349 * MB)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "FULL_COLLECTION, 50",
        "LAZY_FULL_COLLECTION, 100",
        "MARKING, 50",
        "CYCLE, 110",
        "WHOLLY_CONCURRENT_CYCLE, 170",
        "YOUNG_COLLECTION, 400"
    })
    void howMuchOfAReadingCanBeGarbageGoesByItsSource(LiveReading.Source source, double garbage) {
        assertThat(new LiveReading(0, 0, 400, 400, 1000, false, source).slackBytes())
                .isCloseTo(garbage, within(1e-9));
    }
}
