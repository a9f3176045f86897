package dev.pauseline.model.diagnosis.incidents;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.CODE_CACHE;
import static dev.pauseline.model.findings.Trouble.DUMP_IN_PAUSE;
import static dev.pauseline.model.findings.Trouble.KERNEL_TIME;
import static dev.pauseline.model.findings.Trouble.METASPACE_PRESSURE;
import static dev.pauseline.model.findings.Trouble.REMSET_COST;
import static dev.pauseline.model.findings.Trouble.SLOW_REFERENCES;
import static dev.pauseline.model.findings.Trouble.SLOW_ROOT_SCAN;
import static dev.pauseline.model.findings.Trouble.STARVED_THREADS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.findings.FindingKind;
import dev.pauseline.model.findings.Trouble;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChainsTest {
    /** A cycle would leave an incident without a cause. */
    @Test
    void noChainLeadsBackToItsOwnCause() {
        Map<FindingKind, Set<FindingKind>> reached = new HashMap<>();
        Chains.LINKS.forEach(link ->
                reached.computeIfAbsent(link.cause(), cause -> new HashSet<>()).addAll(link.effects()));
        reached.forEach((step, further) -> reached.values().stream()
                .filter(effects -> effects.contains(step))
                .forEach(effects -> effects.addAll(further)));

        reached.forEach((cause, effects) -> assertThat(effects).doesNotContain(cause));
    }

    static Stream<Arguments> longPauses() {
        Happening pause = young(0.5);
        return Stream.of(
                Arguments.of(REMSET_COST, pause.phase("Scan RS", 0.4), ", so pauses took"),
                Arguments.of(SLOW_ROOT_SCAN, pause.workerPhase("Ext Root Scanning", 0.05, 0.45), ", so pauses took"),
                Arguments.of(SLOW_REFERENCES, pause.phase("Reference Processing", 0.4), "probably why pauses took"),
                Arguments.of(KERNEL_TIME, pause.cpu(0, 0.3), "probably why pauses took"),
                Arguments.of(STARVED_THREADS, pause.cpu(0.1, 0), "probably why pauses took"),
                Arguments.of(DUMP_IN_PAUSE, systemGc(0.5).phase("Heap Dump (before full gc)", 0.4), "of 500 ms."),
                Arguments.of(CODE_CACHE, full(0.5).because("CodeCache GC Threshold"), "of up to 500 ms."),
                Arguments.of(METASPACE_PRESSURE, full(0.5).because("Metadata GC Threshold"), "of up to 500 ms."));
    }

    @ParameterizedTest
    @MethodSource("longPauses")
    void longPausesAreOneIncidentWithWhatMadeThemLong(Trouble cause, Happening pause, String told) {
        Scenario run = Scenario.of(G1, 1000).repeat(3, 200, 200, pause);

        assertThat(run.diagnosis().incidents()).singleElement().satisfies(incident -> {
            assertThat(incident.cause().trouble()).isEqualTo(cause);
            assertThat(incident.title()).contains(told);
        });
    }
}
