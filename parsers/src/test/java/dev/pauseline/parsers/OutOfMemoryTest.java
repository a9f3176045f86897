package dev.pauseline.parsers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.findings.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way in which a source shows an OutOfMemoryError. benchmarks/workload/findings-logs made the real ones. */
class OutOfMemoryTest {
    private static final String FULL =
            "[9.000s][info][gc] GC(7) Pause Full (G1 Compaction Pause) 63M->62M(64M) 20.000ms\n";
    private static final String YOUNG =
            "[9.000s][info][gc] GC(7) Pause Young (Normal) (G1 Evacuation Pause) 30M->9M(64M) 2.000ms\n";

    @TempDir
    Path folder;

    private Optional<Finding> findingIn(String log) throws IOException {
        return Rules.check(GcLogs.read(Files.writeString(folder.resolve("out.log"), log))
                        .get(0))
                .find("out-of-memory");
    }

    @ParameterizedTest
    @CsvSource({
        "oom-g1, ran out of heap",
        "oom-overhead, nearly all of the time",
        "oom-zgc, ran out of heap",
        "oom-direct, direct buffers"
    })
    void aRealErrorIsNamed(String name, String words) throws IOException {
        Timeline run = GcLogs.read(TestLogs.path("findings/" + name)).get(0);

        assertThat(Rules.check(run).find("out-of-memory").orElseThrow().explanation())
                .contains(words);
    }

    @Test
    void aLeakIsTheCauseOfItsError() throws IOException {
        Incident worst = Diagnosis.of(
                        GcLogs.read(TestLogs.path("findings/oom-g1")).get(0))
                .incidents()
                .get(0);

        assertThat(worst.findings())
                .extracting(Finding::id)
                .startsWith("live-set-growth")
                .contains("out-of-memory");
        assertThat(worst.title()).endsWith("the JVM ran out of heap.");
        assertThat(worst.remedies()).flatMap(Remedy::flags).noneMatch(flag -> flag.startsWith("-Xmx"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space",
                "Caused by: java.lang.OutOfMemoryError",
                "Terminating due to java.lang.OutOfMemoryError: Java heap space",
                "Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread \"main\"",
                "[2026-03-01T10:00:00,123][ERROR][o.e.b.Handler] fatal error: java.lang.OutOfMemoryError: Java heap space",
                "[9.001s][info][gc] GC Overhead Limit exceeded too often (5)."
            })
    void theErrorIsFoundInTheOutput(String line) throws IOException {
        assertThat(findingIn(FULL + line + "\n")).map(Finding::severity).hasValue(Severity.CRITICAL);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  12:     9     360  java.lang.OutOfMemoryError",
                "[Loaded java.lang.OutOfMemoryError from rt.jar]",
                "\tat java.lang.OutOfMemoryError.<init>(OutOfMemoryError.java:48)",
                "Picked up JAVA_TOOL_OPTIONS: -XX:+HeapDumpOnOutOfMemoryError"
            })
    void aMereMentionIsNoError(String line) throws IOException {
        assertThat(findingIn(FULL + line + "\n")).isEmpty();
    }

    @Test
    void anErrorBesideAHeapWithRoomMayBeAnothers() throws IOException {
        assertThat(findingIn(YOUNG + "Lost task: java.lang.OutOfMemoryError: Java heap space\n")
                        .orElseThrow()
                        .explanation())
                .contains("another process");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Metaspace",
                "unable to create native thread: possibly out of memory",
                "Requested array size exceeds VM limit",
                "Compressed class space"
            })
    void aLargerHeapIsNoAnswerToOtherShortages(String message) throws IOException {
        assertThat(findingIn(FULL + "java.lang.OutOfMemoryError: " + message + "\n")
                        .orElseThrow()
                        .remedies())
                .isNotEmpty()
                .flatMap(Remedy::flags)
                .noneMatch(flag -> flag.startsWith("-Xmx"));
    }

    @Test
    void openJ9FailsOnlyAtItsSecondWarning() throws IOException {
        String log = Files.readString(TestLogs.FOLDER.resolve("openj9-gencon-written.xml"))
                .replace("</verbosegc>", "");
        String warning = "<warning details=\"excessive gc activity detected, will %s\" />\n";

        assertThat(findingIn(log + warning.formatted("attempt aggressive gc"))).isEmpty();
        assertThat(findingIn(log + warning.formatted("fail on allocate"))).isPresent();
    }

    @Test
    void aGcLockerWarningAloneIsRead() throws IOException {
        String line =
                "[81.2s][warning][gc,alloc] worker-3: Retried waiting for GCLocker too often allocating 1026 words\n";
        Diagnosis diagnosis = Diagnosis.of(GcLogs.read(Files.writeString(
                        folder.resolve("out.log"), line + "java.lang.OutOfMemoryError: Java heap space\n"))
                .get(0));

        assertThat(diagnosis.incidents().get(0).findings())
                .extracting(Finding::id)
                .containsExactly("gc-locker", "out-of-memory");
    }
}
