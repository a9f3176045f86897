package dev.pauseline.model.diagnosis.rules;

import static dev.pauseline.model.Collector.G1;
import static dev.pauseline.model.Collector.PARALLEL;
import static dev.pauseline.model.diagnosis.Happening.full;
import static dev.pauseline.model.diagnosis.Happening.mixed;
import static dev.pauseline.model.diagnosis.Happening.young;
import static dev.pauseline.model.findings.Trouble.STARVED_THREADS;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.diagnosis.Happening;
import dev.pauseline.model.diagnosis.Scenario;
import dev.pauseline.model.jvm.JvmFact;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarvedThreadsRuleTest {
    private static Scenario pauses(Collector collector, Happening pause) {
        return Scenario.of(collector, 1000).jdk(17).repeat(3, 200, 100, pause);
    }

    /** Logs round both times to 10 ms, which is given away: 1.01 s of pause are due 1 s for each CPU, less 10 ms. */
    @ParameterizedTest
    @CsvSource({
        "PARALLEL, 4, 1.485, warning",
        "PARALLEL, 4, 1.495, passed",
        "PARALLEL, 3, 0.985, warning",
        "PARALLEL, 3, 0.995, passed",
        "PARALLEL, 1, 0.485, warning",
        "PARALLEL, 1, 0.495, passed",
        "SERIAL, 4, 0.495, passed"
    })
    void theCpuTimeThatIsDueGoesByTheNumberOfWorkers(Collector collector, int workers, double cpu, String outcome) {
        pauses(collector, young(1.01).workers(workers).cpu(cpu - 0.1, 0.1))
                .told(STARVED_THREADS)
                .as(outcome);
    }

    @Test
    void pausesWithSerialWorkAreDueOnlyHalfACpu() {
        pauses(G1, full(1).workers(8).cpu(0.6, 0)).told(STARVED_THREADS).as("passed");
        pauses(G1, young(1).flagged(EventFlag.EVACUATION_FAILURE).workers(8).cpu(0.6, 0))
                .told(STARVED_THREADS)
                .as("passed");
        pauses(G1, mixed(1).workers(8).cpu(0.6, 0)).told(STARVED_THREADS).as("warning");
    }

    @ParameterizedTest
    @CsvSource({"0.7, warning", "0.9, passed"})
    void onePauseCountsByTheCpuTimeThatItLacked(double cpu, String outcome) {
        Scenario.of(PARALLEL, 1000)
                .at(500, young(1.21).workers(2).cpu(cpu, 0))
                .told(STARVED_THREADS)
                .as(outcome);
    }

    @Test
    void moreWorkersThanCpusAreCutToTheCpus() {
        pauses(G1, young(0.5).cpu(0.25, 0))
                .fact(JvmFact.CPUS, 2)
                .fact(JvmFact.PARALLEL_WORKERS, 16)
                .fact(JvmFact.CONCURRENT_WORKERS, 4)
                .told(STARVED_THREADS)
                .that("which took 500 ms, they got 250 ms")
                .measuring("CPUs in use: 0.5 (threshold 1.5)")
                .inShort("the collector's threads were short of CPU in 3 pauses")
                .toTry("CPU quota", "-XX:ParallelGCThreads=2 -XX:ConcGCThreads=2", "-Xlog:async");
        pauses(G1, young(0.5).workers(8).cpu(0.25, 0))
                .fact(JvmFact.CPUS, 2)
                .fact(JvmFact.CONCURRENT_WORKERS, 2)
                .told(STARVED_THREADS)
                .toTry("ParallelGCThreads=2")
                .notToTry("ConcGCThreads");
    }

    @Test
    void aJvmThatSeesACpuForEachWorkerIsToldOfItsQuota() {
        pauses(G1, young(0.5).workers(8).cpu(0.25, 0))
                .fact(JvmFact.CPUS, 8)
                .told(STARVED_THREADS)
                .toTry("with -XX:ActiveProcessorCount")
                .notToTry("ParallelGCThreads");
    }

    @Test
    void oneWholeCpuCanBeOneBusyWorkerUnlessTheLogShowsEachWorker() {
        pauses(G1, young(0.5).workers(8).cpu(0.45, 0))
                .told(STARVED_THREADS)
                .that("one worker had all the work")
                .toTry("gc+phases=debug", "CPU quota");
        pauses(G1, young(0.5).workers(8).cpu(0.44, 0)).told(STARVED_THREADS).notThat("one worker");
        pauses(G1, young(0.5).workers(8).cpu(0.45, 0).workerPhase("Object Copy", 0.4, 0.4))
                .told(STARVED_THREADS)
                .notThat("one worker");
    }

    @Test
    void oneWorkerThatScansRootsWhileTheOthersWaitIsNoLackOfCpu() {
        pauses(G1, young(0.5).workers(8).cpu(0.5, 0).workerPhase("Ext Root Scanning", 0.06, 0.45))
                .told(STARVED_THREADS)
                .as("passed");
    }
}
