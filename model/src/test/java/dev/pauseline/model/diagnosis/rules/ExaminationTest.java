package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.cycle;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.COLLECTOR_OUTRUN;
import static dev.pauseline.model.findings.Trouble.EVACUATION_FAILURE;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;
import static dev.pauseline.model.findings.Trouble.FULL_GC;
import static dev.pauseline.model.findings.Trouble.JVM_SETUP;
import static dev.pauseline.model.findings.Trouble.KERNEL_TIME;
import static dev.pauseline.model.findings.Trouble.LONG_PAUSES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.RuntimeFamily;
import org.junit.jupiter.api.Test;

class ExaminationTest {
    @Test
    void anEmptyRunOfAnyCollectorHasNoFindings() {
        for (Collector collector : Collector.values()) {
            assertThat(Scenario.of(collector, 0).diagnosis().findings().found()).isEmpty();
        }
    }

    @Test
    void findingsComeWorstFirst() {
        Scenario run = Scenario.of(G1, 1000)
                .at(300, young(0.01).flagged(EventFlag.PINNED))
                .at(500, systemGc(0.5));

        assertThat(run.diagnosis().findings().found())
                .extracting(Finding::trouble)
                .containsExactly(LONG_PAUSES, EXPLICIT_GC, EVACUATION_FAILURE, JVM_SETUP);
    }

    @Test
    void nothingPassesOnTheTotalsOfD() {
        Scenario run = Scenario.of(Format.D_PROFILE, Collector.D, 100);

        run.told(LONG_PAUSES).needing("single collections");
        run.told(FULL_GC).as("not applicable");
        assertThat(run.diagnosis().findings().passed()).isEmpty();
    }

    @Test
    void aNativeImageIsJudgedByItsCollectionsAlone() {
        Scenario run = Scenario.of(SERIAL, 100)
                .with(image -> image.coverage().runtime(RuntimeFamily.NATIVE_IMAGE))
                .at(50, young(0.01));

        assertThat(run.diagnosis().findings().passed()).contains(LONG_PAUSES, FULL_GC);
        run.told(KERNEL_TIME).as("not applicable");
        run.told(JVM_SETUP).as("not applicable");
    }

    @Test
    void nothingPassesInATimeThatTheLogLacks() {
        Scenario run = Scenario.of(G1, 1000).at(50, young(0.01)).gap(200, 800).within(300, 700);

        run.told(FULL_GC).needing("the lines of this time");
        assertThat(run.diagnosis().findings().passed()).isEmpty();
    }

    @Test
    void withoutSinglePausesOnlyTheJvmItselfAndZgcsCyclesCanPass() {
        Scenario totals = Scenario.of(G1, 100).with(run -> run.coverage().pauses(Coverage.Pauses.TOTALS));

        totals.told(FULL_GC).needing("the times of pauses");
        totals.told(JVM_SETUP).as("passed");
        Scenario.of(Z, 100).at(50, cycle(1)).told(COLLECTOR_OUTRUN).as("passed");
    }
}
