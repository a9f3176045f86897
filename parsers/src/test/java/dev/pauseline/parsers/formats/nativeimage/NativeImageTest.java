package dev.pauseline.parsers.formats.nativeimage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.source.RuntimeFamily;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.TestLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lines are written to the shape that GraalVM's source gives them. */
class NativeImageTest {
    private static final double MB = 1 << 20;

    private static final String VERBOSE = """
   [0.100s] GC(0) Using Serial GC
   [0.100s] GC(0)   Maximum heap size: 256M
   [0.100s] GC(0) Collect on allocation
   [0.102s] GC(0)   Eden: 20.00M->0.00M
   [0.102s] GC(0)   Survivor: 0.00M->1.00M
   [0.102s] GC(0)   Old: 4.00M->6.50M
   [0.102s] GC(0)   Free: 0.00M->16.50M
   [0.102s] GC(0) Incremental GC (Collect on allocation) 24.00M->7.50M 2.000ms
   Serving on port 8080
   peer said: [7.000s] GC(90) Full GC (Collect on allocation) 90.00M->80.00M 900.000ms
   ...[0.950s] GC(1) Full GC (java.lang.System.gc()) 9.00M->5.00M 50.000ms
   """;

    @TempDir
    Path folder;

    @Test
    void readsTheSpacesAndTellsQuotationsFromPauses() throws IOException {
        Timeline run = Logs.plainRun(VERBOSE);
        assertThat(run.coverage().runtime()).isEqualTo(RuntimeFamily.NATIVE_IMAGE);
        assertThat(TestLogs.list(run.pauses()))
                .map(pause -> pause.kind() + " " + pause.type().cause())
                .containsExactly("YOUNG Collect on allocation", "FULL java.lang.System.gc()");
        assertThat(run.pauses().start(1)).isCloseTo(0.9, within(1e-9));
        assertThat(run.heap().readings().get(HeapField.OLD_AFTER, 0)).isEqualTo(6.5 * MB);
        assertThat(run.jvm().number(JvmFact.MAX_HEAP)).hasValue(256 * MB);
        assertThat(run.diagnostics().notUnderstood()).isZero();
    }

    @Test
    void missingCollectionsAreAGap() throws IOException {
        Timeline run =
                Logs.plainRun(VERBOSE + "[60.000s] GC(50) Full GC (Collect on allocation) 9.00M->5.00M 50.000ms\n");
        assertThat(run.coverage().missingSeconds(run.span())).isCloseTo(59, within(0.1));
    }

    @Test
    void aRestartInAContainerBeginsAnotherRun() throws IOException {
        Path file = Files.writeString(
                folder.resolve("pod.log"), Logs.eachLine(VERBOSE + VERBOSE, line -> "app-1 | " + line));
        assertThat(GcLogs.read(file)).map(run -> run.pauses().size()).containsExactly(2, 2);
    }

    @Test
    void takesTimesFromEitherKindOfOldStamp() throws IOException {
        Timeline stamped = Logs.plainRun("""
    [1500 msec: Incremental GC (CollectOnAllocation) 2048K->1024K, 0.0100000 secs]
    [4600 msec: Full GC (CollectOnAllocation) 2048K->512K, 0.1000000 secs]
    """);
        assertThat(stamped.pauses().start(1)).isCloseTo(4.5, within(1e-9));
        Timeline verbose = Logs.plainRun("""
    [[70000000000 GC: before  epoch: 7  cause: CollectOnAllocation]
    [Full GC (CollectOnAllocation) 2048K->1024K, 0.0100000 secs]
     [70010000000 GC: after   epoch: 7  cause: CollectOnAllocation  policy: by space and time  type: complete
      collection time: 10000000 nanoSeconds]]
    [[72500000000 GC: before  epoch: 8  cause: CollectOnAllocation]
    [Incremental GC (CollectOnAllocation) 2048K->1024K, 0.0100000 secs]
    """);
        assertThat(verbose.pauses().start(1)).isCloseTo(2.5, within(1e-9));
        assertThat(verbose.diagnostics().application()).isZero();
    }

    @Test
    void isOfferedNoFlagOfHotSpot() throws IOException {
        StringBuilder log = new StringBuilder();
        for (int id = 0; id < 400; id++) {
            String title = id % 4 == 0
                    ? "Full GC (java.lang.System.gc())"
                    : id % 4 == 1 ? "Full GC (Collect on allocation)" : "Incremental GC (Collect on allocation)";
            log.append("[" + (id + 1) + ".000s] GC(" + id + ") Pause " + title + " " + (id + 120) + ".00M->"
                    + (id + 100) + ".00M 600.000ms\n");
        }
        Findings findings = Rules.check(Logs.plainRun(log.toString()));
        assertThat(findings.unchecked())
                .map(unchecked -> unchecked.trouble().id())
                .isSubsetOf("premature-promotion", "live-set-growth");
        List<Remedy> remedies = findings.found().stream()
                .flatMap(finding -> finding.remedies().stream())
                .toList();
        assertThat(remedies).isNotEmpty().flatMap(Remedy::flags).allMatch(flag -> flag.matches("-Xm[xsn].*"));
    }

    @Test
    void anOutOfMemoryErrorInTheOutputIsKept() throws IOException {
        Timeline run = Logs.plainRun(VERBOSE
                + "Exception in thread \"main\" java.lang.OutOfMemoryError: Garbage-collected heap size exceeded.\n");

        assertThat(run.samples(OutOfMemoryField.class).size()).isEqualTo(1);
    }
}
