package dev.pauseline.parsers.live.guarding;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The addresses are only compared with this machine's. Nothing is looked up or connected to. */
class AgentReachTest {
    private static void check(String arguments) throws Exception {
        AgentReach.check(
                (name, ignored) -> Optional.of("VM Arguments:\njvm_args: " + arguments + " \njava_command: Shop\n"),
                ProcessHandle.current().pid());
    }

    @Test
    void anAgentThatWouldSendUsElsewhereIsNotStarted() {
        String here = "-Djava.rmi.server.hostname=127.0.0.1";
        String elsewhere = "-Djava.rmi.server.hostname=192.0.2.1";

        assertThatThrownBy(() -> check(elsewhere)).hasMessageContaining("another machine");
        assertThatThrownBy(() -> check(here + " " + elsewhere)).hasMessageContaining("another machine");
        assertThatCode(() -> check(elsewhere + " " + here)).doesNotThrowAnyException();
        assertThatCode(() -> check("-Xmx1g")).doesNotThrowAnyException();
    }
}
