package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.formats.capture.CaptureSink;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.live.finding.LocalJvm;
import dev.pauseline.parsers.live.guarding.AgentRoom;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.spi.LiveSource.State;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class DoNoHarmTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UsePerfData", "-XX:+PerfDisableSharedMem"})
    @EnabledOnOs(OS.LINUX)
    void tellsTwoAlikeApartWithoutTheirSecrets(String counters) throws Exception {
        Instant before = Instant.now();
        try (ChildJvm one = ChildJvm.churning(folder, counters, "-Xss1m", "-Ddb.password=hunter2");
                ChildJvm two = ChildJvm.churning(
                        Files.createDirectory(folder.resolve("two")), counters, "-Xss2m", "-Ddb.password=hunter3")) {
            Map<Long, LocalJvm> listed = LocalJvm.list().stream().collect(Collectors.toMap(LocalJvm::pid, jvm -> jvm));

            assertThat(listed).extractingByKey(one.process.pid()).satisfies(jvm -> {
                assertThat(jvm.traits()).contains("-Xss1m", "-Ddb.password=***");
                assertThat(jvm.toString()).doesNotContain("hunter");
                // Linux counts it from a boot time in whole seconds.
                assertThat(jvm.started().orElseThrow()).isAfter(before.minusSeconds(60));
            });
            assertThat(listed)
                    .extractingByKey(two.process.pid())
                    .satisfies(jvm -> assertThat(jvm.traits()).contains("-Xss2m"));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void findsTheMainClassAtTheEndOfALongCommandLine() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+PerfDisableSharedMem", "-Dlong=" + "x".repeat(5000))) {
            assertThat(LocalJvm.list())
                    .filteredOn(jvm -> jvm.pid() == child.process.pid())
                    .singleElement()
                    .satisfies(jvm -> assertThat(jvm.mainClass()).endsWith("Churn"));
        }
    }

    @Test
    void listsAJvmWithoutTouchingIt() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder)) {
            assertThat(LocalJvm.list())
                    .anyMatch(jvm -> jvm.pid() == child.process.pid()
                            && jvm.mainClass().equals(Churn.class.getName())
                            && jvm.version().equals(System.getProperty("java.version")))
                    .noneMatch(jvm -> jvm.pid() == ProcessHandle.current().pid());
            assertThat(Path.of("/tmp/.java_pid" + child.process.pid())).doesNotExist();
        }
    }

    @Test
    void neverSignalsAProcessThatIsNoJvm() throws Exception {
        Process cat = new ProcessBuilder("cat").start();
        try {
            assertThatThrownBy(() -> AttachedJvm.attach(new Target.Local(cat.pid()), true))
                    .isInstanceOf(RefusedInputException.class)
                    .hasMessageContaining("pid " + cat.pid() + " is not a JVM");
            cat.getOutputStream().close();
            assertThat(cat.waitFor()).isZero();
            assertThatThrownBy(() -> AttachedJvm.attach(new Target.Local(cat.pid()), true))
                    .hasMessageStartingWith("No process has pid " + cat.pid());
        } finally {
            cat.destroyForcibly();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void neverSignalsAJvmThatWouldDieOfIt() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-Xrs", "-XX:-UsePerfData")) {
            assertThat(LocalJvm.list())
                    .anyMatch(jvm ->
                            jvm.pid() == child.process.pid() && jvm.mainClass().equals(Churn.class.getName()));
            // Such a JVM opens its socket at its start, and cleaners of /tmp delete it in time.
            Path socket = Path.of("/tmp/.java_pid" + child.process.pid());
            await("the socket", () -> Files.deleteIfExists(socket));

            assertThatThrownBy(() -> AttachedJvm.attach(child.target(), true)).hasMessageContaining("would end it");
            child.process.getOutputStream().close();
            assertThat(child.process.waitFor()).isZero();
        }
    }

    @Test
    void saysThatAJvmRefusesAttach() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+DisableAttachMechanism")) {
            assertThatThrownBy(() -> AttachedJvm.attach(child.target(), true))
                    .hasMessageContaining("-XX:+DisableAttachMechanism");
        }
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"@, -XX:", "-XX:VMOptionsFile=, -XX:", "-XX:Flags=, ''"})
    void findsInAFileOfOptionsThatAJvmRefusesAttach(String option, String prefix) throws Exception {
        Path file = Files.writeString(
                folder.resolve("options"), prefix + "-UsePerfData\n" + prefix + "+DisableAttachMechanism\n");
        try (ChildJvm child = ChildJvm.churning(folder, option + file)) {
            assertThatThrownBy(() -> AttachedJvm.attach(child.target(), true))
                    .hasMessageContaining("runs with -XX:+DisableAttachMechanism");
            Files.delete(file);
            assertThatThrownBy(() -> AttachedJvm.attach(child.target(), true))
                    .hasMessageContaining("its options cannot be read");

            child.process.getOutputStream().close();
            assertThat(child.process.getInputStream()).as("thread dumps").isEmpty();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void attachesToAJvmWhoseFileOfOptionsAllowsIt() throws Exception {
        Path file = Files.writeString(
                folder.resolve("options"),
                "-XX:+DisableAttachMechanism \"-XX:-DisableAttachMechanism\" # -XX:+DisableAttachMechanism\n");
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:-UsePerfData", "@" + file)) {
            assertThat(child.vmLog("list")).contains("own.log");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
    void aJvmWithAFullHeapIsRecordedAndLives(String collector) throws Exception {
        try (ChildJvm child = ChildJvm.tight(folder, 1500, collector)) {
            assertThatThrownBy(() -> AttachedJvm.attach(child.target(), false))
                    .hasMessageContainingAll("was left alone", "its heap has");
            String outputsBefore = child.vmLog("list");

            try (AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
                await(
                        "pauses",
                        () -> !child.process.isAlive()
                                || jvm.runs().stream()
                                        .anyMatch(run -> run.pauses().size() >= 3));

                assertThat(child.process.isAlive()).isTrue();
                assertThat(jvm.detail().level()).isEqualTo(RecordingDepth.Level.LOG_ONLY);
                assertThat(jvm.name()).startsWith("Tight");
                assertThat(collector)
                        .contains(jvm.runs()
                                .get(0)
                                .jvm()
                                .collector()
                                .orElseThrow()
                                .id());
                assertThat(jvm.runs().get(0).jvm().number(JvmFact.MAX_HEAP)).hasValue(48 << 20);
            }
            assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
            assertThat(child.temporaryFolders()).isEmpty();
        }
    }

    @Test
    void aJvmThatDoesNotDescribeItsHeapIsJudgedByItsCountersOrGetsNoAgent() throws Exception {
        try (ChildJvm full = ChildJvm.tight(folder, 1500, "-XX:+UseG1GC");
                ChildJvm roomy = ChildJvm.churning(folder, "-XX:+UseSerialGC");
                ChildJvm silent = ChildJvm.churning(folder, "-XX:+UseSerialGC", "-XX:-UsePerfData")) {
            assertThatThrownBy(() -> checkWithoutHeapInfo(full)).hasMessageContaining("its heap has");
            checkWithoutHeapInfo(roomy);
            assertThatThrownBy(() -> checkWithoutHeapInfo(silent)).hasMessageContaining("does not say");
        }
    }

    private static void checkWithoutHeapInfo(ChildJvm child) throws Exception {
        AgentRoom.check(
                (name, arguments) ->
                        name.equals("GC.heap_info") ? Optional.empty() : Optional.of(child.command(name, arguments)),
                child.target());
    }

    @Test
    void aJvmWithLittleMetaspaceGetsNoAgent() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:MaxMetaspaceSize=4m");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            assertThat(jvm.detail().summary()).contains("log alone", "its metaspace has only");
        }
    }

    @Test
    void saysThatAJvmHangsAndGoesOnWhenItAnswersAgain() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            child.signal("STOP");
            await("the hang", () -> jvm.status().state() == State.WAITING);
            assertThat(jvm.status().message()).contains("has not answered");
            child.signal("CONT");
            await("an answer", () -> jvm.status().state() == State.RUNNING);
        }
    }

    @Test
    void aKilledRecorderLeavesItsCaptureAndTheNextAttachCleansUp() throws Exception {
        Path capture = folder.resolve("killed.pauseline");
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC")) {
            String outputsBefore = child.vmLog("list");
            long written;
            try (ChildJvm recorder = ChildJvm.recording(child, capture)) {
                await("pauses in the capture", () -> closingLines(capture) >= 3);
                List<Path> recorders = child.temporaryFolders();
                assertThat(Files.getPosixFilePermissions(recorders.get(0)))
                        .isEqualTo(PosixFilePermissions.fromString("rwx------"));

                AttachedJvm.attach(child.target(), true).close();
                assertThat(child.vmLog("list"))
                        .as("the output of a recorder that runs")
                        .contains(recorders.get(0).toString());
                assertThat(child.temporaryFolders()).isEqualTo(recorders);
                written = closingLines(capture);
                recorder.kill();
            }
            assertThat(child.vmLog("list")).contains("pauseline-attach-", "filecount=2,filesize=8192K");

            Timeline run = GcLogs.read(capture).get(0);
            assertThat(run.pauses().size()).isGreaterThanOrEqualTo((int) written);
            assertThat(run.diagnostics().warnings())
                    .anyMatch(warning -> warning.message().contains("was killed"));

            AttachedJvm.attach(child.target(), false).close();
            assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
            assertThat(child.temporaryFolders()).isEmpty();
        }
    }

    @Test
    void aRecorderThatIsToldToExitUndoesWhatItDid() throws Exception {
        Path capture = folder.resolve("stopped.pauseline");
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC")) {
            String outputsBefore = child.vmLog("list");
            try (ChildJvm recorder = ChildJvm.recording(child, capture)) {
                recorder.signal("TERM");
                recorder.process.waitFor();
            }
            assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
            assertThat(child.temporaryFolders()).isEmpty();
            assertThat(Files.readString(capture)).endsWith("{\"type\":\"end\"}\n");
        }
    }

    @Test
    void aRecorderWhoseHeapIsFullSaysSoAndUndoesWhatItDid() throws Exception {
        CaptureSink full = entries -> {
            if (!(entries.get(0) instanceof Entry.Description)) {
                throw new OutOfMemoryError();
            }
        };
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC")) {
            String outputsBefore = child.vmLog("list");
            try (Recorder recorder = Recorder.start(child.target(), new RecordingOptions(true, false), full)) {
                await("the end", () -> recorder.status().state() == State.ENDED);

                assertThat(recorder.status().message()).endsWith("cannot be stored: Pauseline's heap is full.");
                assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
                assertThat(child.temporaryFolders()).isEmpty();
            }
        }
    }

    @Test
    void aCaptureHoldsNoSecretOfTheJvmsArguments() throws Exception {
        String[] flags = {
            "-Dkey=a=hunter2",
            "-XX:OnOutOfMemoryError=echo hunter2",
            "-XX:HeapDumpPath=hunter2",
            "-XX:MaxGCPauseMillis=50"
        };
        ByteArrayOutputStream capture = new ByteArrayOutputStream();
        try (ChildJvm child = ChildJvm.churning(folder, flags)) {
            AttachedJvm jvm = AttachedJvm.attach(child.target(), false);
            jvm.close();
            jvm.writeCapture(capture);
        }

        assertThat(capture.toString(StandardCharsets.UTF_8))
                .doesNotContain("hunter2")
                .contains("-Dkey=***", "-XX:OnOutOfMemoryError=***", "-XX:MaxGCPauseMillis=50");
    }

    private static long closingLines(Path capture) throws Exception {
        return Files.readAllLines(capture).stream()
                .filter(line -> line.matches(".* Pause Young .*->.*ms"))
                .count();
    }
}
