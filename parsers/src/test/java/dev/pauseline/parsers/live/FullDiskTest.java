package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.parsers.live.guarding.DiskRoom;
import dev.pauseline.parsers.live.sources.RecordingOptions;
import dev.pauseline.parsers.spi.LiveSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JFR ends a JVM that cannot write. */
class FullDiskTest {
    private static final RecordingOptions ALL = new RecordingOptions(true, true);
    private static final String NO_RECORDING = "No available recordings";

    @TempDir
    Path folder;

    private Path disk() {
        return folder.resolve("disk");
    }

    private ChildJvm onDisk(String options, long megabytes, String flag) throws IOException {
        return ChildJvm.churning(
                Bubblewrap.withDisk(folder, options, disk(), megabytes),
                folder,
                "-XX:+UseSerialGC",
                "-XX:ErrorFile=" + folder.resolve("crash"),
                flag + disk());
    }

    /** Takes all but this much of the disk. */
    private void fill(ChildJvm child, long spareMegabytes) throws IOException {
        Path small = child.inside(disk());
        byte[] block = new byte[1 << 20];
        try (OutputStream out = Files.newOutputStream(Files.createTempFile(small, "", ""))) {
            for (long left; (left = small.toFile().getUsableSpace() - (spareMegabytes << 20)) > 0; ) {
                out.write(block, 0, (int) Math.min(left, block.length));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:FlightRecorderOptions=repository=", "-Djava.io.tmpdir="})
    void aFullRepositoryGetsNoRecording(String flag) throws Exception {
        try (ChildJvm child = onDisk("", 1, flag)) {
            fill(child, 0);
            try (AttachedJvm jvm = AttachedJvm.attach(child.target(), ALL)) {
                assertThat(jvm.sampling().sentence()).contains("not sampled", disk().toString());
                await("pauses", () -> !AttachTest.pauses(jvm).isEmpty());
            }
            assertThat(child.command("JFR.check")).contains(NO_RECORDING);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", Bubblewrap.ALL})
    void aJvmOutlivesARepositoryThatFillsAtOnce(String options) throws Exception {
        try (ChildJvm child = onDisk(options, 140, "-XX:FlightRecorderOptions=repository=");
                AttachedJvm jvm = AttachedJvm.attach(child.target(), ALL)) {
            assertThat(jvm.sampling().state()).isEqualTo(Sampling.State.ON);

            fill(child, 0);
            await(
                    "the refusal",
                    () -> !child.process.isAlive() || jvm.sampling().state() != Sampling.State.ON);

            assertThat(child.command("JFR.check")).contains(NO_RECORDING);
            assertThat(jvm.sampling().sentence()).contains("not sampled", disk().toString());
            assertThat(jvm.status().state()).isNotEqualTo(LiveSource.State.ENDED);
        }
    }

    @Test
    void besideAnotherRecordingOursIsClosedWhileThereIsRoom() throws Exception {
        try (ChildJvm child = onDisk("", 140, "-XX:FlightRecorderOptions=repository=")) {
            child.command("JFR.start", "name=own", "settings=none");
            try (AttachedJvm jvm = AttachedJvm.attach(child.target(), ALL)) {
                assertThat(jvm.sampling().state()).isEqualTo(Sampling.State.ON);

                fill(child, 100);
                await("the refusal", () -> jvm.sampling().state() != Sampling.State.ON);

                assertThat(child.command("JFR.check")).contains("name=own").doesNotContain("Pauseline");
            }
        }
    }

    @Test
    void aDiskThatFillsFastIsRefusedWhileItStillHasTheRoom() throws Exception {
        try (ChildJvm child = onDisk("", 100, "-Dunused=")) {
            DiskRoom watching = new DiskRoom(child.pid());
            watching.check(disk(), "it", 10 << 20);

            fill(child, 11);

            assertThatThrownBy(() -> watching.check(disk(), "it", 10 << 20)).hasMessageContaining("fills fast");
            watching.check(disk(), "it", 10 << 20);
            assertThatThrownBy(() -> watching.check(disk(), "it", 12 << 20)).hasMessageContaining("only 11 MB free");
        }
    }

    @Test
    void aSmallTmpGetsNoLog() throws Exception {
        List<String> sandbox =
                Bubblewrap.with(folder, Bubblewrap.OWN_NETWORK + " --size 30000000 " + Bubblewrap.OWN_TMP);
        try (ChildJvm child = ChildJvm.churning(sandbox, folder)) {
            assertThatThrownBy(() -> AttachedJvm.attach(child.target(), true)).hasMessageContaining("the log needs");
        }
    }
}
