package dev.pauseline.model.diagnosis;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;
import static dev.pauseline.model.findings.Trouble.FULL_GC;
import static dev.pauseline.model.findings.Trouble.JVM_SETUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.Finding;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private final Scenario twoIncidents =
            Scenario.of(G1, 3000).at(500, systemGc(0.5)).at(2000, full(0.1));

    @Test
    void theHealthIsThatOfTheWorstIncident() {
        assertThat(twoIncidents.diagnosis().health()).isEqualTo(Health.CRITICAL);
        assertThat(Scenario.of(G1, 3000).at(500, systemGc(0.5)).diagnosis().health())
                .isEqualTo(Health.WARNING);
    }

    @Test
    void notesAreTheFindingsOfNoIncident() {
        assertThat(twoIncidents.diagnosis().notes())
                .extracting(Finding::trouble)
                .containsExactly(JVM_SETUP);
    }

    @Test
    void aRangeHasTheWorstIncidentThatTouchesIt() {
        Diagnosis diagnosis = Diagnosis.of(twoIncidents.timeline());

        assertThat(diagnosis
                        .worstWithin(new TimeRange(0, 3000))
                        .orElseThrow()
                        .cause()
                        .trouble())
                .isEqualTo(FULL_GC);
        assertThat(diagnosis
                        .worstWithin(new TimeRange(0, 1000))
                        .orElseThrow()
                        .cause()
                        .trouble())
                .isEqualTo(EXPLICIT_GC);
        assertThat(diagnosis.worstWithin(new TimeRange(1000, 1500))).isEmpty();
    }

    @Test
    void severalRunsHaveAllIncidentsAndNoOneHeapSize() {
        Diagnosis all = Scenario.of(G1, 1000)
                .liveData(100, time -> 100)
                .diagnosis()
                .ofSeveralRuns(twoIncidents.diagnosis().incidents());

        assertThat(all.health()).isEqualTo(Health.CRITICAL);
        assertThat(all.sizing()).isEmpty();
    }
}
