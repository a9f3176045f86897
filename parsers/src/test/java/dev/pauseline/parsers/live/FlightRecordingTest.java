package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventFlag;
import dev.pauseline.parsers.live.reaching.Target;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class FlightRecordingTest {
    private static final RecordingOptions ALL = new RecordingOptions(true, true);
    private static final String NO_RECORDING = "No available recordings";

    @TempDir
    Path folder;

    private static boolean hasStacks(AttachedJvm jvm) {
        return jvm.runs().stream().anyMatch(run -> !run.code().allocations().isEmpty());
    }

    private static long count(AttachedJvm jvm, boolean exact) {
        return AttachTest.pauses(jvm).stream()
                .filter(pause -> pause.type().has(EventFlag.WHOLE_MILLISECONDS) != exact)
                .count();
    }

    @Test
    void aRemoteJvmGivesExactPausesAndNoneIsLostOrDoubledWhenJfrStops() throws Exception {
        int port = ChildJvm.freePort();
        try (ChildJvm child = ChildJvm.listening(folder, port, "-XX:+UseParallelGC")) {
            AttachedJvm jvm =
                    AttachedJvm.attach(Target.parse("127.0.0.1:" + port), new RecordingOptions(true, false, true));
            try (jvm) {
                assertThat(jvm.detail().level()).isEqualTo(RecordingDepth.Level.RECORDING);
                assertThat(child.command("JFR.check")).contains("Pauseline", "duration=", "maxsize=32");
                await("exact pauses", () -> count(jvm, true) >= 3);
                jvm.setAllocations(true);
                await("stacks", () -> hasStacks(jvm));
                jvm.setAllocations(false);
                await("the switch", () -> jvm.sampling().state() == Sampling.State.OFF);
                assertThat(child.command("JFR.check", "verbose=true"))
                        .contains("GCPhasePause")
                        .doesNotContain("OldObjectSample");
                assertThat(count(jvm, false)).isZero();
                child.command("JFR.stop", "name=Pauseline");
                await("pauses from JMX", () -> count(jvm, false) >= 2);
                await("the reason", () -> jvm.detail().summary().contains("JMX only"));
                assertThat(jvm.inspector().histogram().rows().get(0).type()).isEqualTo("byte[]");
                Path dump = folder.resolve("remote.hprof");
                jvm.inspector().dump(dump.toString());
                assertThat(dump).isNotEmptyFile();
                assertThatThrownBy(() -> jvm.inspector().dump(dump.toString())).hasMessageContaining("exists");
            }
            AttachTest.samePausesAsLogged(child, jvm);
            Event first = jvm.runs().get(0).pauses().get(0);
            assertThat(first.phases()).isNotEmpty();
            assertThat(child.command("JFR.check")).contains(NO_RECORDING);
        }
    }

    @Test
    void aRemoteJvmGetsARecordingOnlyIfAskedOrIfItAlreadyRecordsToDisk() throws Exception {
        int port = ChildJvm.freePort();
        Target remote = Target.parse("127.0.0.1:" + port);
        try (ChildJvm child = ChildJvm.listening(folder, port, "-XX:+UseSerialGC")) {
            try (AttachedJvm jvm = AttachedJvm.attach(remote, true)) {
                assertThat(jvm.detail().level()).isEqualTo(RecordingDepth.Level.NOT_ASKED);
                assertThat(child.command("Thread.print")).doesNotContain("JFR Recorder Thread");

                jvm.allowRemoteJfr();
                await("the recording", () -> jvm.detail().level() == RecordingDepth.Level.RECORDING);
            }
            child.command("JFR.start", "name=own", "settings=none");
            try (AttachedJvm jvm = AttachedJvm.attach(remote, true)) {
                assertThat(jvm.detail().level()).isEqualTo(RecordingDepth.Level.RECORDING);
            }
            child.command("JFR.start", "name=memory", "settings=none", "disk=false");
            try (AttachedJvm jvm = AttachedJvm.attach(remote, true)) {
                assertThat(jvm.detail().summary()).contains("each download would empty it");
            }
        }
    }

    @Test
    void noPauseIsLostWhenTheJvmStartsARecordingOfItsOwn() throws Exception {
        int port = ChildJvm.freePort();
        try (ChildJvm child = ChildJvm.listening(folder, port, "-XX:+UseParallelGC")) {
            AttachedJvm jvm =
                    AttachedJvm.attach(Target.parse("127.0.0.1:" + port), new RecordingOptions(true, false, true));
            try (jvm) {
                await("exact pauses", () -> count(jvm, true) >= 3);
                child.command("JFR.start", "name=own", "settings=none");
                long before = child.loggedPauses().size();
                await("the move to disk", () -> !child.command("JFR.check").contains("Recording 1:"));
                await("later pauses", () -> child.loggedPauses().size() > before + 10);
            }
            AttachTest.samePausesAsLogged(child, jvm);
        }
    }

    @Test
    void theSwitchStartsAndClosesARecordingThatNeverSearchesForRoots() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            assertThat(child.command("JFR.check")).contains(NO_RECORDING);
            jvm.setAllocations(true);
            await("stacks", () -> hasStacks(jvm));
            assertThat(child.command("JFR.check", "verbose=true"))
                    .containsPattern("OldObjectSample.*\\s+.*cutoff=0 ns");
            jvm.setAllocations(false);
            await("the switch", () -> jvm.sampling().state() == Sampling.State.OFF);
            assertThat(child.command("JFR.check")).contains(NO_RECORDING);
        }
    }

    @Test
    void theJvmsOwnRecordingStaysAndItsSecretsAreNotStored() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC", "-Dkey=hunter2")) {
            child.command("JFR.start", "name=own");
            AttachedJvm jvm = AttachedJvm.attach(child.target(), ALL);
            await("pauses", () -> AttachTest.pauses(jvm).size() >= 3);
            jvm.close();
            ByteArrayOutputStream capture = new ByteArrayOutputStream();
            jvm.writeCapture(capture);
            assertThat(capture.toString(StandardCharsets.UTF_8))
                    .contains("Churn.allocate")
                    .doesNotContain("hunter2", System.getenv("PATH"));
            AttachTest.samePausesAsLogged(child, jvm);
            assertThat(child.command("JFR.check")).contains("name=own").doesNotContain("Pauseline");

            child.command("JFR.start", "name=counting", "+jdk.ObjectCount#enabled=true");
            try (AttachedJvm refused = AttachedJvm.attach(child.target(), ALL)) {
                assertThat(refused.sampling().sentence()).contains("would cause a full collection");
            }
        }
    }

    @Test
    void theNextAttachClosesTheRecordingOfAKilledRecorderAndOfNoOther() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC")) {
            try (ChildJvm recorder = ChildJvm.recording(child, folder.resolve("killed.pauseline"), true)) {
                AttachedJvm.attach(child.target(), false).close();
                assertThat(child.command("JFR.check")).contains("name=Pauseline");
                recorder.kill();
            }
            assertThat(child.command("JFR.check")).contains("name=Pauseline");
            AttachedJvm.attach(child.target(), false).close();
            assertThat(child.command("JFR.check")).contains(NO_RECORDING);
        }
    }

    @Test
    void aHeapWithRoomForTheAgentAloneGetsNoRecording() throws Exception {
        try (ChildJvm child = ChildJvm.tight(folder, 13_000, "-XX:+UseG1GC");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), ALL)) {
            assertThat(jvm.sampling().sentence()).contains("not sampled", "its heap has");
            assertThat(child.command("JFR.check")).contains(NO_RECORDING);
        }
    }

    @Test
    void aJvmWithJfrDisabledSaysWhy() throws Exception {
        try (ChildJvm child = ChildJvm.churning(folder, "-XX:+UseSerialGC", "-XX:-FlightRecorder");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), ALL)) {
            assertThat(jvm.sampling().state()).isEqualTo(Sampling.State.UNAVAILABLE);
            assertThat(jvm.detail().level()).isEqualTo(RecordingDepth.Level.LOG);
        }
    }
}
