package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.CODE_CACHE;
import static dev.pauseline.model.findings.Trouble.FULL_GC;

import dev.pauseline.model.diagnosis.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeCacheRuleTest {
    private static final String CAUSE = "CodeCache GC Threshold";

    private static Scenario unloading(int jdk, double time, double seconds) {
        return Scenario.of(PARALLEL, 1000).jdk(jdk).at(time, full(seconds).because(CAUSE));
    }

    @Test
    void aLongFullCollectionIsBlamedOnTheCodeCacheAndNotTheHeap() {
        Scenario run = unloading(21, 500, 0.5);

        run.told(CODE_CACHE)
                .as("warning")
                .that("1 full collection stopped the application for 500 ms", "not the heap")
                .inShort("the code cache set off a full collection of 500 ms")
                .toTry("ReservedCodeCacheSize", "-XX:+UseG1GC -XX:-UseParallelGC");
        run.told(FULL_GC).as("passed");
    }

    @ParameterizedTest
    @CsvSource({"19, 500, not applicable", "20, 500, note", "20, 99, passed", "20, 100, note"})
    void itCountsFromJdk20AndAfterWarmUp(int jdk, double time, String outcome) {
        unloading(jdk, time, 0.1).told(CODE_CACHE).as(outcome);
    }

    @ParameterizedTest
    @CsvSource({"'', 480m", "239m, 240m", "240m, 480m", "1500m, 2047m"})
    void theCacheGoesBackToItsDefaultOrDoublesAsFarAsTheJvmAllows(String given, String advised) {
        unloading(21, 500, 0.5)
                .flag("ReservedCodeCacheSize", given)
                .told(CODE_CACHE)
                .toTry("-XX:ReservedCodeCacheSize=" + advised);
    }

    @Test
    void youngPausesOfParallelAreNotCalledConcurrentCycles() {
        Scenario.of(PARALLEL, 1000)
                .every(100, young(0.01).because(CAUSE))
                .told(CODE_CACHE)
                .as("passed");
    }

    @Test
    void aLogWithoutCausesCannotPass() {
        Scenario.of(G1, 1000).at(500, young(0.01).because("")).told(CODE_CACHE).needing("the causes of collections");
    }
}
