package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.parsers.live.finding.LocalJvm;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContainerTest {
    private static final String SERIAL = "-XX:+UseSerialGC";

    @TempDir
    Path folder;

    private ChildJvm contained(String options, String... flags) throws IOException {
        return ChildJvm.churning(Bubblewrap.with(folder, options), folder, flags);
    }

    private static List<String> leftInTmp(ChildJvm child) throws IOException {
        try (Stream<Path> all = Files.list(child.inside("/tmp"))) {
            return all.map(path -> path.getFileName().toString())
                    .filter(name -> name.startsWith("pauseline-attach-" + child.pid() + "-"))
                    .toList();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                Bubblewrap.ALL,
                Bubblewrap.OWN_NETWORK,
                Bubblewrap.OWN_NETWORK + " " + Bubblewrap.OWN_TMP,
                Bubblewrap.OWN_PIDS + " " + Bubblewrap.OWN_TMP
            })
    void isListedAndRecordedAndGetsOnlyAnAgentThatCanBeReached(String options) throws Exception {
        try (ChildJvm child = contained(options, SERIAL)) {
            assertThat(LocalJvm.list())
                    .filteredOn(listed -> listed.pid() == child.pid())
                    .extracting(LocalJvm::mainClass, LocalJvm::version, LocalJvm::contained)
                    .containsExactly(tuple(Churn.class.getName(), System.getProperty("java.version"), true));
            String outputsBefore = child.vmLog("list");

            AttachedJvm jvm = AttachedJvm.attach(child.target(), true);
            try (jvm) {
                await("pauses", () -> AttachTest.pauses(jvm).size() >= 3);
            }

            AttachTest.samePausesAsLogged(child, jvm);
            assertThat(AttachTest.pauses(jvm)).noneMatch(pause -> pause.type().has(EventFlag.WHOLE_MILLISECONDS));
            assertThat(child.command("Thread.print").contains("RMI TCP Accept"))
                    .isEqualTo(!options.contains(Bubblewrap.OWN_NETWORK));
            assertThat(child.vmLog("list")).isEqualTo(outputsBefore);
            assertThat(leftInTmp(child)).isEmpty();
        }
    }

    @Test
    void keepsTheLastPauseOfAJvmWhoseFilesGoWithIt() throws Exception {
        try (ChildJvm child = contained(Bubblewrap.ALL, SERIAL);
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            child.collectFully();
            child.process.getOutputStream().close();
            await("the end", () -> jvm.status().state() == LiveSource.State.ENDED);

            assertThat(jvm.status().message()).endsWith("has exited.");
            assertThat(AttachTest.pauses(jvm)).anyMatch(pause -> pause.type().kind() == EventKind.FULL);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void samplesOnlyBesideARecordingThatIsOnDisk(boolean onDisk) throws Exception {
        try (ChildJvm child = contained(Bubblewrap.ALL, SERIAL, "-XX:StartFlightRecording=disk=" + onDisk);
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            jvm.setAllocations(true);
            await("the switch", () -> jvm.sampling().state() != Sampling.State.OFF);

            assertThat(jvm.sampling().sentence().contains("each download would empty it"))
                    .isEqualTo(!onDisk);
            assertThat(child.command("JFR.check").contains("pauseline-attach-")).isEqualTo(onDisk);
        }
    }

    @Test
    void samplesAllocationsAndTheNextAttachClosesWhatAKilledRecorderLeft() throws Exception {
        try (ChildJvm child = contained(Bubblewrap.ALL, SERIAL)) {
            Path capture = folder.resolve("killed.pauseline");
            try (ChildJvm recorder = ChildJvm.recording(child, capture, true)) {
                await("stacks", () -> Files.readString(capture).contains("Churn.allocate"));
                AttachedJvm.attach(child.target(), true).close();
                recorder.kill();
            }
            assertThat(child.command("JFR.check")).contains("pauseline-attach-");

            AttachedJvm.attach(child.target(), true).close();

            assertThat(child.command("JFR.check")).contains("No available recordings");
            assertThat(leftInTmp(child)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--ro-bind", "--bind"})
    void dumpsToAFolderThatTheJvmMayOrMayNotWriteTo(String mount, @TempDir Path outside) throws Exception {
        List<String> sandbox = Bubblewrap.with(folder, Bubblewrap.ALL, mount, outside, outside);
        try (ChildJvm child = ChildJvm.churning(sandbox, folder, SERIAL)) {
            try (AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
                jvm.inspector().dump(outside.resolve("out.hprof").toString());
            }

            assertThat(Files.readString(outside.resolve("out.hprof"), StandardCharsets.ISO_8859_1))
                    .startsWith("JAVA PROFILE")
                    .contains("KEPT");
            assertThat(leftInTmp(child)).isEmpty();
        }
    }

    @Test
    void nearItsMemoryLimitItGetsNoJfrAndNoDumpThatWouldCountAsMemory(@TempDir Path outside) throws Exception {
        Path group = Files.createDirectory(folder.resolve("cgroup"));
        Files.writeString(group.resolve("memory.max"), "max\n");
        List<String> sandbox = Bubblewrap.with(folder, Bubblewrap.ALL, "--bind", group, "/sys/fs/cgroup");
        try (ChildJvm child = ChildJvm.churning(sandbox, folder, SERIAL);
                AttachedJvm jvm = AttachedJvm.attach(child.target(), true)) {
            Files.writeString(group.resolve("memory.max"), (40 << 20) + "\n");

            jvm.setAllocations(true);
            await("the switch", () -> jvm.sampling().state() != Sampling.State.OFF);

            assertThat(jvm.sampling().sentence()).contains("not sampled", "of its memory limit");
            assertThatThrownBy(() ->
                            jvm.inspector().dump(outside.resolve("out.hprof").toString()))
                    .hasMessageContaining("kept in memory");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UsePerfData", "-XX:-UsePerfData"})
    void oneThatRefusesAttachGetsNoSignal(String counters) throws Exception {
        try (ChildJvm child = contained(Bubblewrap.ALL, counters, "-XX:+DisableAttachMechanism")) {
            assertRefusedInSilence(child, "-XX:+DisableAttachMechanism");
        }
    }

    @Test
    void oneThatCouldNotOpenItsSocketGetsNoSignal() throws Exception {
        List<String> sandbox = Bubblewrap.with(folder, Bubblewrap.ALL, "--remount-ro", "/tmp");
        try (ChildJvm child = ChildJvm.churning(sandbox, folder, "-XX:-UsePerfData")) {
            assertRefusedInSilence(child, "needs a /tmp that can be written to");
        }
    }

    @Test
    void twoWithOnePidAndOneTmpAreNotMixedUp() throws Exception {
        Path tmp = Files.createDirectory(folder.resolve("tmp"));
        List<String> sandbox = Bubblewrap.with(folder, Bubblewrap.OWN_PIDS + " --bind " + tmp + " /tmp");
        try (ChildJvm one = ChildJvm.churning(sandbox, folder, "-XX:-UsePerfData");
                ChildJvm two = ChildJvm.churning(sandbox, folder, "-XX:-UsePerfData")) {
            assertRefusedInSilence(one, "the same pid and the same /tmp");
            assertThat(two.vmLog("list")).contains("own.log");
        }
    }

    @Test
    void followsALinkFromTheContainersRoot() throws Exception {
        try (ChildJvm child = contained(Bubblewrap.ALL, SERIAL)) {
            Files.writeString(Files.createDirectory(child.inside("/tmp/real")).resolve("file"), "inside");
            Files.createSymbolicLink(child.inside("/tmp/link"), Path.of("/tmp/real"));

            assertThat(child.target().file("/tmp/link/file").orElseThrow()).hasContent("inside");
        }
    }

    /** It ends the JVM. */
    private static void assertRefusedInSilence(ChildJvm child, String reason) throws Exception {
        assertThatThrownBy(() -> AttachedJvm.attach(child.target(), true)).hasMessageContaining(reason);
        child.process.getOutputStream().close();
        assertThat(child.process.getInputStream()).as("thread dumps").isEmpty();
        assertThat(child.process.waitFor()).isZero();
    }
}
