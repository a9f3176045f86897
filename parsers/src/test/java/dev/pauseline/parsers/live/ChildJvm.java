package dev.pauseline.parsers.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.parsers.live.reaching.AttachChannel;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real JVM that a test has started, with a GC log of its own to compare with. */
final class ChildJvm implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;
    private static final Pattern PAUSE =
            Pattern.compile("\\[(\\d+\\.\\d+)s].* GC\\(\\d+\\) (?:[yYO]: )?Pause .* (\\d+\\.\\d+)ms");

    /** @param end uptime in seconds */
    record LoggedPause(double end, double millis) {}

    static {
        System.setProperty(Recorder.TIMEOUT_PROPERTY, Integer.toString(PATIENCE_SECONDS));
    }

    final Process process;
    private final Path log;

    private ChildJvm(Path log, List<String> arguments) throws IOException {
        this(List.of(), log, arguments);
    }

    ChildJvm(List<String> sandbox, Path log, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(sandbox);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.rmi.server.hostname=127.0.0.1",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(arguments);
        this.log = log;
        this.process = new ProcessBuilder(command).redirectErrorStream(true).start();
        BufferedReader out = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
        StringBuilder said = new StringBuilder();
        for (String line = out.readLine(); line == null || !line.startsWith("ready"); line = out.readLine()) {
            assertThat(line).as("The child ended after saying: %s", said).isNotNull();
            said.append(line).append('\n');
        }
    }

    static ChildJvm churning(Path folder, String... flags) throws IOException {
        return churning(List.of(), folder, flags);
    }

    /** @param sandbox a command from {@link Bubblewrap} */
    static ChildJvm churning(List<String> sandbox, Path folder, String... flags) throws IOException {
        Path log = folder.resolve("own.log");
        List<String> arguments = new ArrayList<>(List.of("-Xmx96m", "-Xlog:gc,gc+phases:file=\"" + log + "\":uptime"));
        arguments.addAll(List.of(flags));
        arguments.add(Churn.class.getName());
        return new ChildJvm(sandbox, log, arguments);
    }

    /** Its heap is full but for this many KB. */
    static ChildJvm tight(Path folder, int spareKb, String collector) throws IOException {
        return new ChildJvm(folder, List.of("-Xmx48m", collector, Tight.class.getName(), Integer.toString(spareKb)));
    }

    static ChildJvm recording(ChildJvm target, Path capture) throws IOException {
        return recording(target, capture, false);
    }

    static ChildJvm recording(ChildJvm target, Path capture, boolean allocations) throws IOException {
        return new ChildJvm(
                capture,
                List.of(
                        "-D" + Recorder.TIMEOUT_PROPERTY + "=" + PATIENCE_SECONDS,
                        "--add-exports=jdk.attach/sun.tools.attach=ALL-UNNAMED",
                        "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                        RecordUntilKilled.class.getName(),
                        Long.toString(target.pid()),
                        capture.toString(),
                        Boolean.toString(allocations)));
    }

    /** With a JMX port on loopback that needs no login. */
    static ChildJvm listening(Path folder, int port, String... flags) throws IOException {
        String jmx = "-Dcom.sun.management.jmxremote.";
        return churning(
                folder,
                Stream.concat(
                                Stream.of(flags),
                                Stream.of(
                                        jmx + "host=127.0.0.1",
                                        jmx + "port=" + port,
                                        jmx + "ssl=false",
                                        jmx + "authenticate=false"))
                        .toArray(String[]::new));
    }

    static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.call()) {
            assertThat(deadline - System.nanoTime()).as("waiting for %s", what).isPositive();
            Thread.sleep(50);
        }
    }

    Target.Local target() {
        return new Target.Local(pid());
    }

    /** A sandbox has processes of its own above the JVM. */
    long pid() {
        ProcessHandle lowest = process.toHandle();
        while (lowest.children().findAny().isPresent()) {
            lowest = lowest.children().findAny().orElseThrow();
        }
        return lowest.pid();
    }

    /** Where the test finds a file of the JVM, on Linux. */
    Path inside(Object absolutePath) {
        return Path.of("/proc/" + pid() + "/root" + absolutePath);
    }

    void collectFully() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    String vmLog(String... arguments) throws IOException {
        return command("VM.log", arguments);
    }

    String command(String name, String... arguments) throws IOException {
        try (AttachChannel channel = AttachChannel.open(target(), () -> {})) {
            return channel.command(name, arguments).orElseThrow();
        }
    }

    List<Path> temporaryFolders() throws IOException {
        try (Stream<Path> all = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
            return all.filter(
                            path -> path.getFileName().toString().startsWith("pauseline-attach-" + process.pid() + "-"))
                    .toList();
        }
    }

    /** Read with a pattern, so as to owe nothing to the reader under test. */
    List<LoggedPause> loggedPauses() throws IOException {
        return Files.readAllLines(log).stream()
                .map(line -> PAUSE.matcher(line.replace(',', '.')))
                .filter(Matcher::matches)
                .map(line -> new LoggedPause(Double.parseDouble(line.group(1)), Double.parseDouble(line.group(2))))
                .toList();
    }

    void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
