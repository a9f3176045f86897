package dev.pauseline.model.diagnosis.incidents;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.EVACUATION_FAILURE;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;
import static dev.pauseline.model.findings.Trouble.FULL_GC;
import static dev.pauseline.model.findings.Trouble.HUMONGOUS_PRESSURE;
import static dev.pauseline.model.findings.Trouble.LONG_PAUSES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.series.Space;
import org.junit.jupiter.api.Test;

class IncidentsTest {
    private static final Happening CROWDED = young(0).heap(900, 700).space(Space.HUMONGOUS, 550, 550, 550);

    @Test
    void notesAloneMakeNoIncident() {
        assertThat(Scenario.of(G1, 1000).at(500, systemGc(0.1)).diagnosis().incidents())
                .isEmpty();
    }

    @Test
    void anIncidentIsAsGraveAsItsWorstFindingAndHasTheRemediesOfItsCause() {
        Scenario run = Scenario.of(G1, 1000)
                .at(499, CROWDED)
                .at(500, young(0.05).flagged(EventFlag.EVACUATION_FAILURE))
                .at(503, full(2));

        assertThat(run.verdict().severity()).isEqualTo(Severity.CRITICAL);
        assertThat(run.verdict().findings())
                .extracting(Finding::trouble)
                .containsExactly(HUMONGOUS_PRESSURE, EVACUATION_FAILURE, FULL_GC, LONG_PAUSES);
        assertThat(run.verdict().remedies())
                .isEqualTo(run.finding(HUMONGOUS_PRESSURE).remedies());
    }

    @Test
    void aLesserCauseIsToldBesidesWithItsFirstRemedy() {
        Scenario run = Scenario.of(G1, 1000)
                .at(300, young(2).flagged(EventFlag.EVACUATION_FAILURE))
                .at(600, systemGc(1));

        assertThat(run.verdict().story()).endsWith(" Besides that, System.gc() set off a full collection of 1 s.");
        assertThat(run.verdict().remedies())
                .endsWith(run.finding(EXPLICIT_GC).remedies().get(0));
    }

    @Test
    void itsRangeIsTheWorstEffectWithWhatLedUpToIt() {
        Scenario run = Scenario.of(G1, 3000)
                .repeat(2, 490, 1000, CROWDED)
                .at(1500, full(2))
                .at(1540, young(0.125).flagged(EventFlag.EVACUATION_FAILURE));

        assertThat(run.verdict().range()).isEqualTo(new TimeRange(1490, 1540.125));
    }

    @Test
    void aBadMinuteDoesNotBlurTheRange() {
        assertThat(Scenario.of(G1, 1000).at(500, young(7)).verdict().range()).isEqualTo(new TimeRange(500, 507));
    }

    @Test
    void theVerdictOfALeakEndsWithTheTimeLeft() {
        assertThat(Scenario.of(G1, 1000)
                        .liveData(100, time -> 100 + time / 2)
                        .verdict()
                        .title())
                .isEqualTo("Live data kept growing by 30 MB a minute. At that rate the heap is full in about 13 min.");
    }
}
