package dev.pauseline.parsers.live.guarding;

import dev.pauseline.parsers.live.finding.Namespaces;
import dev.pauseline.parsers.live.reaching.Descriptions;
import dev.pauseline.parsers.live.reaching.DiagnosticCommands;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.util.Optional;

/** Whether we could connect to a local JVM's JMX agent. One that was started stays until the JVM exits. */
public final class AgentReach {
    private AgentReach() {}

    public static void check(DiagnosticCommands jvm, long pid) throws IOException, Unavailable {
        if (Namespaces.hasOwnNetwork(pid)) {
            throw new Unavailable("it has a network of its own, where JMX cannot reach it");
        }
        // The agent tells its clients to connect to this host. Of several such options, the last counts.
        Optional<String> host = Descriptions.find(
                "^jvm_args:.* -Djava\\.rmi\\.server\\.hostname=(\\S+)",
                jvm.command("VM.command_line").orElse(""));
        if (host.isPresent() && !isThisMachine(host.get())) {
            throw new Unavailable("its java.rmi.server.hostname sends JMX to another machine");
        }
    }

    private static boolean isThisMachine(String host) throws IOException {
        try {
            InetAddress address = InetAddress.getByName(host);
            return address.isLoopbackAddress()
                    || address.isAnyLocalAddress()
                    || NetworkInterface.getByInetAddress(address) != null;
        } catch (UnknownHostException e) {
            return false;
        }
    }
}
