package dev.pauseline.parsers.live;

import static dev.pauseline.parsers.live.ChildJvm.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A JMX port on loopback, with a user who may only read. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The JDK wants an access control list on the password file")
class RemoteTest {
    private static final String PASSWORD = "c0rrect-horse";

    private static ChildJvm child;
    private static Target.Remote address;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path passwords = Files.writeString(folder.resolve("passwords"), "monitor " + PASSWORD + "\n");
        Files.setPosixFilePermissions(passwords, PosixFilePermissions.fromString("rw-------"));
        Path access = Files.writeString(folder.resolve("access"), "monitor readonly\n");
        int port = ChildJvm.freePort();
        String jmx = "-Dcom.sun.management.jmxremote.";
        child = ChildJvm.churning(
                folder,
                "-XX:+UseParallelGC",
                jmx + "host=127.0.0.1",
                jmx + "port=" + port,
                jmx + "ssl=false",
                jmx + "password.file=" + passwords,
                jmx + "access.file=" + access);
        address = (Target.Remote) Target.parse("service:jmx:rmi:///jndi/rmi://127.0.0.1:" + port + "/jmxrmi");
    }

    @AfterAll
    static void stop() {
        child.close();
    }

    @Test
    void recordsThroughJmxAloneAndSaysWhy() throws Exception {
        AttachedJvm jvm = AttachedJvm.attach(address.secured(new Target.Login("monitor", PASSWORD), false), true);
        try (jvm) {
            assertThat(jvm.detail().level()).isEqualTo(RecordingDepth.Level.JMX_ONLY);
            assertThat(jvm.detail().summary())
                    .contains("remote", "may not start a flight recording", "whole milliseconds");
            assertThatThrownBy(jvm.inspector()::histogram).hasMessageContaining("a JMX user who may write");
            await("pauses", () -> AttachTest.pauses(jvm).size() >= 3);
        }
        AttachTest.samePausesAsLogged(child, jvm);
        Timeline run = jvm.runs().get(0);
        assertThat(run.pauses()).allMatch(pause -> pause.type().has(EventFlag.WHOLE_MILLISECONDS));
        assertThat(run.heap().after(Space.EDEN, 0)).isZero();
        assertThat(run.heap().usedBefore(0)).isGreaterThan(run.heap().usedAfter(0));
        ByteArrayOutputStream capture = new ByteArrayOutputStream();
        jvm.writeCapture(capture);
        assertThat(capture.toString(StandardCharsets.UTF_8)).doesNotContain(PASSWORD);
    }

    @Test
    void saysThatThePasswordIsWrongOrMissing() {
        assertThatThrownBy(() -> AttachedJvm.attach(address.secured(new Target.Login("monitor", "guess"), false), true))
                .hasMessage(address.name() + " refused the user or password.");
        assertThatThrownBy(() -> AttachedJvm.attach(address, true))
                .hasMessage(address.name() + " needs a user and a password.");
    }

    @Test
    void sendsNoPasswordInTheClearWhenTlsWasAskedFor() {
        assertThatThrownBy(() -> AttachedJvm.attach(address.secured(new Target.Login("monitor", PASSWORD), true), true))
                .hasMessageContaining("does not offer TLS");
    }

    @Test
    void sendsAPasswordOnlyToAServerOfANamedTrustStore(@TempDir Path folder) throws Exception {
        int port = ChildJvm.freePort();
        String jmx = "-Dcom.sun.management.jmxremote.";
        Target.Remote secure = (Target.Remote) Target.parse("127.0.0.1:" + port);
        // It has no key, so a handshake would fail in other words.
        try (ChildJvm server =
                ChildJvm.churning(folder, jmx + "host=127.0.0.1", jmx + "port=" + port, jmx + "authenticate=false")) {
            assertThatThrownBy(
                            () -> AttachedJvm.attach(secure.secured(new Target.Login("monitor", PASSWORD), true), true))
                    .hasMessageContaining("Name a trust store");
            assertThat(server.process.isAlive()).isTrue();
        }
    }
}
