package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.systemGc;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.EXPLICIT_GC;

import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplicitGcRuleTest {
    private static Scenario concurrent(int asked, int others) {
        return Scenario.of(G1, 1000)
                .repeat(asked, 200, 10, young(0.01).because("System.gc()"))
                .repeat(others, 500, 10, young(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0.2, note", "0.21, warning"})
    void aFullCollectionOnRequestIsAWarningIfItWasLong(double seconds, String outcome) {
        Scenario.of(G1, 1000)
                .at(500, systemGc(seconds))
                .told(EXPLICIT_GC)
                .as(outcome)
                .that("The cause was System.gc(), not a lack of heap")
                .toTry("remove the call", "-XX:+ExplicitGCInvokesConcurrent", "-XX:+DisableExplicitGC");
    }

    @Test
    void aFullCollectionWithoutACauseInARoomyHeapIsProbablyOne() {
        Scenario.of(G1, 1000)
                .at(500, full(0.1).because("").heap(200, 100))
                .told(EXPLICIT_GC)
                .that("the heap had room")
                .inShort("System.gc() probably set off a full collection of 100 ms")
                .toTry("remove the call");
    }

    @ParameterizedTest
    @CsvSource({
        "Heap Inspection Initiated GC, Find the tool",
        "native out of memory, direct buffers or threads",
        "explicit, remove the call"
    })
    void theRemedyGoesByWhoAsked(String cause, String remedy) {
        Scenario.of(G1, 1000)
                .at(500, full(1).because(cause))
                .told(EXPLICIT_GC)
                .inShort(cause + " set off a full collection of 1 s")
                .toTry(remedy);
    }

    @ParameterizedTest
    @CsvSource({"3590, remove the call", "3591, RMI", "3609, RMI", "3610, remove the call"})
    void callsThatComeHourlyAreThoseOfRmi(double rest, String remedy) {
        Scenario.of(G1, 20_000)
                .at(500, systemGc(1))
                .repeat(2, 4000, rest + 1, systemGc(1))
                .told(EXPLICIT_GC)
                .toTry(remedy);
    }

    @ParameterizedTest
    @CsvSource({"2, 0, passed", "3, 3, note", "3, 4, passed"})
    void concurrentOnesCountFromThreeAndHalfOfAll(int asked, int others, String outcome) {
        concurrent(asked, others).told(EXPLICIT_GC).as(outcome);
    }

    @Test
    void concurrentOnesCostCpuAndAreAWarningOnlyWhereTheRunIsPausedTooMuch() {
        concurrent(3, 1)
                .told(EXPLICIT_GC)
                .that("cost CPU")
                .measuring("Share of collections: 75% (threshold 50%)")
                .toTry("remove the call");
        concurrent(3, 1).at(800, young(7)).told(EXPLICIT_GC).as("warning");
    }
}
