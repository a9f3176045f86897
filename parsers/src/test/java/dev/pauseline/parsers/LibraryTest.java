package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pauseline.model.Event;
import dev.pauseline.model.HeapSizes;
import dev.pauseline.model.Phase;
import dev.pauseline.model.Timeline;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs programs that use the public API, as its users do. */
class LibraryTest {
    private static final String LOG = """
            [0.000s][info][gc] Using Serial
            [1.125s][info][gc] GC(0) Pause Young (Allocation Failure) 17M->3M(61M) 125.000ms
            [3.125s][info][gc] GC(1) Pause Full (System.gc()) 9M->2M(61M) 250.000ms
            [4.000s][info][gc,heap,exit] Heap
            """;

    @TempDir
    Path folder;

    @Test
    void theExampleInTheDocsRuns() throws Exception {
        String page = Files.readString(Path.of("../docs/library.md"));
        int start = page.indexOf("```java") + "```java".length();
        Path source = Files.writeString(
                folder.resolve("FullCollections.java"), page.substring(start, page.indexOf("```", start)));

        assertThat(run(source))
                .containsExactly(
                        "p99 0.25", "full 0.25 System.gc()", "left " + (2 << 20), "NOTE explicit-gc", "NOTE jvm-setup");
    }

    @Test
    void aProgramWrittenForTheFirstReleaseStillWorks() throws Exception {
        assertThat(run(Path.of("src/test/resources/released/Release1Client.java")))
                .containsExactly(
                        "[gc.log, SERIAL, 0.0, 4.0, 4.0]",
                        "[2, YOUNG]",
                        "[0, YOUNG, Pause Young, Allocation Failure, 1.0, 0.125]",
                        "[1, FULL, Pause Full, System.gc(), 2.875, 0.25]",
                        // 0.375 s of 4 s are paused, and 6 MB are allocated in the 2 s between the pauses' ends.
                        "[2, 1, 0.375, 0.25, 0.125, 90.625, 3145728.0]",
                        "[1, 0, 0.125, 0.125, 0.125, 93.75, -1.0]",
                        "[SERIAL, PARALLEL, CMS, G1, SHENANDOAH, Z, EPSILON, OPENJ9, D]",
                        "[YOUNG, MIXED, FULL, DEGENERATED, INITIAL_MARK, REMARK, CLEANUP, RELOCATE, OTHER_PAUSE, CYCLE,"
                                + " YOUNG_CYCLE, CONCURRENT_PHASE]",
                        "[absent.log does not exist.]");
    }

    private List<String> run(Path source) throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        Files.writeString(folder.resolve("gc.log"), LOG).toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).isZero();
        return output.lines().toList();
    }

    @Test
    void anEventGivesItsPhasesAndHeapSizes() throws Exception {
        Timeline run =
                GcLogs.read(Files.writeString(folder.resolve("g1.log"), """
            [0.100s][info][gc,start ] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
            [0.104s][info][gc,phases] GC(0)   Evacuate Collection Set: 3.5ms
            [0.104s][debug][gc,phases] GC(0)     Termination (ms): Min: 0.0, Avg: 0.5, Max: 1.0, Diff: 1.0, Sum: 1.0, Workers: 2
            [0.104s][debug][gc,phases] GC(0)       Termination Attempts: Min: 1, Avg: 1.0, Max: 1, Diff: 0, Sum: 2, Workers: 2
            [0.104s][info][gc       ] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 24M->5M(64M) 4.000ms
            """)).get(0);
        Event pause = run.pauses().get(0);

        assertThat(pause.phases())
                .extracting(Phase::name, Phase::depth, Phase::seconds)
                .containsExactly(
                        tuple("Evacuate Collection Set", 0, OptionalDouble.of(0.0035)),
                        tuple("Termination", 1, OptionalDouble.of(0.0005)),
                        tuple("Termination Attempts", 2, OptionalDouble.empty()));
        assertThat(run.heapAround(pause))
                .contains(
                        new HeapSizes(OptionalLong.of(24 << 20), OptionalLong.of(5 << 20), OptionalLong.of(64 << 20)));
    }
}
