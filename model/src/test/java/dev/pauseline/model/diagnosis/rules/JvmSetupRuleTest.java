package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.OPENJ9;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.Collector.SERIAL;
import static dev.pauseline.model.Collector.Z;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.JVM_SETUP;

import dev.pauseline.model.Collector;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.source.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmSetupRuleTest {
    private static final double GB = 1024;

    private static Scenario heapOf(double megabytes) {
        return Scenario.of(G1, 100).jdk(17).heap(megabytes);
    }

    @ParameterizedTest
    @CsvSource({"SERIAL, 1, passed", "SERIAL, 2, note", "PARALLEL, 2, passed"})
    void serialOnSeveralCpusIsANote(Collector collector, int cpus, String outcome) {
        Scenario.of(collector, 100).fact(JvmFact.CPUS, cpus).told(JVM_SETUP).as(outcome);
    }

    @Test
    void aSmallContainerExplainsSerial() {
        Scenario.of(SERIAL, 100)
                .heap(2047)
                .fact(JvmFact.CPUS, 4)
                .told(JVM_SETUP)
                .that("one of 4 CPUs", "picks it unasked")
                .toTry("-XX:+UseG1GC -XX:-UseSerialGC");
        Scenario.of(SERIAL, 100)
                .heap(2048)
                .fact(JvmFact.CPUS, 4)
                .told(JVM_SETUP)
                .notThat("unasked");
    }

    @ParameterizedTest
    @CsvSource({"31.9, passed", "32, note", "47.9, note", "48, passed"})
    void aHeapFrom32To48GigabytesHoldsLessThanASmallerOne(double gigabytes, String outcome) {
        heapOf(gigabytes * GB).told(JVM_SETUP).as(outcome);
    }

    @Test
    void thatLineDoesNotHoldWhereReferencesReachFurther() {
        heapOf(40 * GB)
                .fact(JvmFact.COMPRESSED_OOPS, "Enabled (Zero based)")
                .told(JVM_SETUP)
                .as("passed");
        heapOf(40 * GB).flag("ObjectAlignmentInBytes", 16).told(JVM_SETUP).as("passed");
        Scenario.of(Z, 100).heap(40 * GB).told(JVM_SETUP).as("passed");
        Scenario.of(OPENJ9, 100).heap(40 * GB).told(JVM_SETUP).as("passed");
    }

    @Test
    void compressedReferencesThatAreOffAreTurnedOnWhereTheyWouldReach() {
        heapOf(GB)
                .fact(JvmFact.COMPRESSED_OOPS, "Disabled")
                .told(JVM_SETUP)
                .that("are off")
                .toTry("-XX:+UseCompressedOops");
        heapOf(GB)
                .flag("UseCompressedOops", false)
                .flag("ObjectAlignmentInBytes", 16)
                .told(JVM_SETUP)
                .that("are off");
        heapOf(64 * GB)
                .fact(JvmFact.COMPRESSED_OOPS, "Disabled")
                .told(JVM_SETUP)
                .as("passed");
    }

    @Test
    void aLogIsToldWhatItLacksInTheFlagsOfItsJdk() {
        heapOf(GB)
                .at(50, young(0.01))
                .told(JVM_SETUP)
                .that("no safepoints, so it cannot show stops")
                .toTry("-Xlog:gc*,safepoint");
        Scenario.untimed(PARALLEL)
                .at(1, young(0.01))
                .told(JVM_SETUP)
                .that("no time stamps or safepoints, so it cannot show when")
                .toTry("-XX:+PrintGCApplicationStoppedTime -XX:+PrintGCDetails -XX:+PrintGCDateStamps");
        heapOf(GB)
                .at(50, young(0.01))
                .safepoint(50, "G1CollectForAllocation", 0.01, 0)
                .told(JVM_SETUP)
                .as("passed");
        Scenario.of(Format.JFR, G1, 100).at(50, young(0.01)).told(JVM_SETUP).as("passed");
    }

    @Test
    void aLogWithoutItsHeaderCannotPass() {
        Scenario.of(G1, 100).withoutMaximum().told(JVM_SETUP).needing("the log's header");
    }
}
