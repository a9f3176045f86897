package dev.pauseline.model.diagnosis.incidents;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.measuring;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.EVACUATION_FAILURE;
import static dev.pauseline.model.findings.Trouble.GC_LOCKER;
import static dev.pauseline.model.findings.Trouble.LIVE_SET_GROWTH;
import static dev.pauseline.model.findings.Trouble.OUT_OF_MEMORY;
import static dev.pauseline.model.findings.Trouble.TIME_PAUSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.series.Space;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiesTest {
    private static final Happening CROWDED = young(0.01).heap(900, 700).space(Space.HUMONGOUS, 550, 550, 550);

    private static List<Trouble> causes(Scenario run) {
        return run.diagnosis().incidents().stream()
                .map(incident -> incident.cause().trouble())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"3000, 59, 1", "3000, 61, 2", "20, 2.9, 1", "20, 3.1, 2"})
    void causeAndEffectMustLieWithinAMinuteOrInAShortRunThreeSeconds(double seconds, double later, int incidents) {
        assertThat(causes(Scenario.of(G1, seconds).at(10, CROWDED).at(10 + later, full(0.01))))
                .hasSize(incidents);
    }

    @ParameterizedTest
    @CsvSource({"0.0625, ', so '", "0.07, ', which is partly why '"})
    void aCauseIsTheReasonFromTwoThirdsOfTheEffect(double elsewhere, String link) {
        Scenario run = Scenario.of(G1, 3000)
                .repeat(3, 500, 500, CROWDED)
                .at(1501, full(0.125))
                .at(1200, full(elsewhere));

        assertThat(run.verdict().title()).contains(link);
    }

    @Test
    void aChainIsAsSureAsItsWeakestLink() {
        Scenario run = Scenario.of(G1, 1000)
                .at(500, young(0.05).flagged(EventFlag.EVACUATION_FAILURE))
                .at(503, full(7));

        assertThat(run.verdict().story())
                .isEqualTo("A full collection took 7 s. That is probably because evacuation failed once.");
    }

    @Test
    void longPausesGoToTheCauseOfTheLongest() {
        Scenario run = Scenario.of(G1, 1000)
                .at(300, young(2).flagged(EventFlag.EVACUATION_FAILURE))
                .at(600, systemGc(1.9));

        assertThat(causes(run)).containsExactly(EVACUATION_FAILURE);
        assertThat(run.verdict().title()).isEqualTo("Evacuation failed once, so pauses took up to 2 s.");
    }

    @ParameterizedTest
    @CsvSource({"10, System.gc() set off", "10.1, 'Pauses took up to 5.1 s'"})
    void aBadMinuteGoesToACauseWithAThirdOfItsTimePaused(double others, String title) {
        Scenario run = Scenario.of(G1, 1000)
                .repeat(20, 500, 1, systemGc(0.25))
                .at(530, young(5))
                .at(540, young(others - 5));

        assertThat(run.diagnosis().incidents())
                .filteredOn(incident -> incident.findings().contains(run.finding(TIME_PAUSED)))
                .singleElement()
                .extracting(Incident::title)
                .asString()
                .startsWith(title);
    }

    @Test
    void aNoteIsNeverACause() {
        Scenario run = Scenario.of(G1, 1000)
                .repeat(3, 498, 1, young(0.01).because("GCLocker Initiated GC"))
                .outOfMemory(501, OutOfMemoryField.HEAP);

        run.told(GC_LOCKER).as("note");
        assertThat(causes(run)).containsExactly(OUT_OF_MEMORY);
    }

    @Test
    void aFullHeapDoesNotExplainAnErrorOfAnotherKind() {
        assertThat(causes(Scenario.of(G1, 1000).at(500, measuring(900)).outOfMemory(501, OutOfMemoryField.THREADS)))
                .containsExactly(OUT_OF_MEMORY, LIVE_SET_GROWTH);
    }

    @Test
    void aFullMetaspaceExplainsItsError() {
        assertThat(Scenario.of(G1, 1000)
                        .at(500, full(0.1).because("Last ditch collection"))
                        .outOfMemory(501, OutOfMemoryField.METASPACE)
                        .verdict()
                        .title())
                .isEqualTo("Class metadata reached its limit, so loading a class failed with OutOfMemoryError.");
    }
}
