package dev.pauseline.parsers.live.reaching;

import dev.pauseline.parsers.live.finding.LinuxProcess;
import java.io.IOException;
import java.io.StringReader;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Properties;

/**
 * Speaks HotSpot's attach protocol with a JVM in a container. Before JDK 25, the Attach API looks for the socket in the
 * wrong /tmp unless the container also has pids of its own.
 */
final class AttachSocket implements AttachChannel.Way {
    private static final int LOOKS = 200;
    private static final long MILLIS_BETWEEN_LOOKS = 50;

    private final Path socket;

    private AttachSocket(Path socket) {
        this.socket = socket;
    }

    /** The pid must have passed the AttachGuard. */
    static AttachSocket open(long pid) throws IOException {
        LinuxProcess process = new LinuxProcess(pid);
        Path socket = process.attachSocket();
        if (!Files.exists(socket)) {
            startListener(pid, socket, socket.resolveSibling(".attach_pid" + process.innerPid()));
        }
        // As the Attach API does, since anyone can make a file in /tmp.
        if (!Files.getOwner(socket, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(Path.of("/proc/self/")))) {
            throw new IOException("its socket belongs to another user");
        }
        return new AttachSocket(socket);
    }

    /** A JVM that gets the signal and finds no such request prints its threads. */
    private static void startListener(long pid, Path socket, Path request) throws IOException {
        try {
            Files.newOutputStream(request, StandardOpenOption.CREATE, LinkOption.NOFOLLOW_LINKS)
                    .close();
        } catch (IOException e) {
            throw new IOException("it needs a /tmp that can be written to (" + Failures.reason(e) + ")");
        }
        try {
            // Java has no call that sends this signal.
            new ProcessBuilder("/bin/sh", "-c", "kill -s QUIT " + pid).start().waitFor();
            for (int look = 0; !Files.exists(socket); look++) {
                if (look == LOOKS) {
                    throw new IOException("it opened no socket");
                }
                Thread.sleep(MILLIS_BETWEEN_LOOKS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        } finally {
            Files.deleteIfExists(request);
        }
    }

    @Override
    public Optional<String> jcmd(String line) throws IOException {
        return ask("jcmd", line);
    }

    @Override
    public Optional<String> startAgent() throws IOException {
        if (jcmd("ManagementAgent.start_local").isEmpty()) {
            return Optional.empty();
        }
        Properties agent = new Properties();
        agent.load(new StringReader(ask("agentProperties", "").orElse("")));
        return Optional.ofNullable(agent.getProperty("com.sun.management.jmxremote.localConnectorAddress"));
    }

    /** A request is the protocol's version, an operation and three arguments. The answer begins with a status line. */
    private Optional<String> ask(String operation, String argument) throws IOException {
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            Channels.newOutputStream(channel)
                    .write(String.join("\0", "1", operation, argument, "", "", "")
                            .getBytes(StandardCharsets.UTF_8));
            String answer = new String(Channels.newInputStream(channel).readAllBytes(), StandardCharsets.UTF_8);
            if (answer.isEmpty()) {
                throw new IOException("it closed its socket");
            }
            return answer.startsWith("0\n") ? Optional.of(answer.substring(2)) : Optional.empty();
        }
    }

    @Override
    public void close() {
        // Each request has a connection of its own.
    }
}
