package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.findings.Trouble.DUMP_IN_PAUSE;

import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;

class DumpInPauseRuleTest {
    private static final String BEFORE = "Heap Dump (before full gc)";

    @Test
    void theFlagIsNamedAndTurnedOff() {
        Scenario.of(G1, 1000)
                .at(300, full(0.1))
                .at(500, full(5).phase(BEFORE, 4).phase("Phase 1: Mark live objects", 0.5))
                .told(DUMP_IN_PAUSE)
                .as("warning")
                .that("in 1 full collection", "That took 4 s of a full collection of 5 s")
                .toTry("-XX:-HeapDumpBeforeFullGC")
                .notToTry("AfterFullGC");
    }

    @Test
    void dumpsBeforeAndAfterAddUp() {
        Scenario.of(G1, 1000)
                .repeat(2, 300, 100, full(0.15).phase(BEFORE, 0.06).phase("Heap Dump (after full gc)", 0.04))
                .told(DUMP_IN_PAUSE)
                .as("note")
                .that("HeapDumpBeforeFullGC and HeapDumpAfterFullGC", "up to 100 ms");
    }

    @Test
    void onlyARunWithTheFlagsCanPass() {
        Scenario.of(G1, 1000)
                .at(500, full(5).phase("Phase 1: Mark live objects", 4))
                .told(DUMP_IN_PAUSE)
                .as("not applicable");
        Scenario.of(G1, 1000)
                .at(500, full(5).phase(BEFORE, 4))
                .within(0, 400)
                .told(DUMP_IN_PAUSE)
                .as("passed");
    }
}
