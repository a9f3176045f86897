package dev.pauseline.model.diagnosis.evidence;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Trigger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FullCollectionsTest {
    private static final Happening NO_CAUSE = full(0.1).because("");

    private static List<Trigger> triggers(Scenario run) {
        FullCollections full = run.evidence().fullCollections;
        return Stream.of(Trigger.values())
                .filter(trigger -> full.by(trigger).length > 0)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"600, ALLOCATION", "599, UNSTATED"})
    void oneWithoutACauseIsFromPressureIfTheOldGenerationWasThreeQuartersFull(double old, Trigger trigger) {
        assertThat(triggers(Scenario.of(PARALLEL, 100).at(50, NO_CAUSE.old(old, 100, 800))))
                .containsExactly(trigger);
    }

    @ParameterizedTest
    @CsvSource({
        "PARALLEL, 550, ALLOCATION",
        "PARALLEL, 549, UNSTATED",
        "G1, 750, ALLOCATION",
        "G1, 749, UNSTATED",
        "SHENANDOAH, 100, ALLOCATION"
    })
    void withOnlyTheWholeHeapLoggedItGoesByTheCollector(Collector collector, double used, Trigger trigger) {
        assertThat(triggers(Scenario.of(collector, 100).at(50, NO_CAUSE.heap(used, 50))))
                .containsExactly(trigger);
    }

    @Test
    void theSizeBeforeCountsSinceAFullCollectionCanResizeTheHeap() {
        assertThat(triggers(Scenario.of(PARALLEL, 100)
                        .at(40, young(0).heap(190, 150).committed(200))
                        .at(50, NO_CAUSE.heap(150, 140))))
                .containsExactly(Trigger.ALLOCATION);
    }

    @ParameterizedTest
    @CsvSource({"98, METASPACE", "97, UNSTATED"})
    void aFullPermanentGenerationExplainsOneToo(double used, Trigger trigger) {
        assertThat(triggers(Scenario.of(PARALLEL, 100)
                        .at(50, NO_CAUSE.heap(200, 100).space(Space.METASPACE, used, used, 100))))
                .containsExactly(trigger);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "G1 Humongous Allocation", "GCLocker Initiated GC"})
    void theseCountAsPressureWithoutAnySizes(String cause) {
        assertThat(triggers(Scenario.of(G1, 100).at(50, full(0.1).because(cause))))
                .containsExactly(Trigger.ALLOCATION);
    }
}
