package dev.pauseline.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.pauseline.parsers.live.Recorder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JVM that leaks into {@link #SESSIONS}, for tests to dump. No dump is kept in the project, since each holds its machine's paths. */
@SuppressWarnings("UnusedVariable") // The fields are only there to be dumped.
public final class LeakingJvm {
    public static final String SECRET = "pw4Hn8Vd";

    private static final List<Session> SESSIONS = new ArrayList<>();
    private static final List<Object> PLUGINS = new ArrayList<>();
    private static List<Session> recent = List.of();
    private static @Nullable Path dumps;

    private static final class Session {
        final String token = new String(SECRET.toCharArray());
        final byte[] state = new byte[400];
    }

    /** Public, because each copy of it is in a loader of its own. */
    public static final class Plugin {
        private static final byte[] STATE = new byte[3 << 20];
    }

    private LeakingJvm() {}

    /** A folder with idle.hprof, early.hprof, full.hprof of an OutOfMemoryError, and gc.log, all of one run. It is made once. */
    public static synchronized Path dumps() throws Exception {
        if (dumps == null) {
            Path folder = Files.createTempDirectory("pauseline-test-");
            folder.toFile().deleteOnExit();
            Process jvm = launch(
                    folder,
                    "-XX:+HeapDumpOnOutOfMemoryError",
                    "-XX:HeapDumpPath=full.hprof",
                    "-Xlog:gc*:file=gc.log:time,uptime,level,tags",
                    "-Ddump=true");
            try {
                assertThat(jvm.waitFor(5, TimeUnit.MINUTES)).isTrue();
            } finally {
                jvm.destroyForcibly();
            }
            Stream.of("idle.hprof", "early.hprof", "full.hprof", "gc.log")
                    .forEach(name -> folder.resolve(name).toFile().deleteOnExit());
            dumps = folder;
        }
        return dumps;
    }

    /** Returns once the JVM runs. It fills most of its heap step by step once it is sent a byte, and ends with its input. */
    public static Process start(Path folder) throws IOException {
        System.setProperty(Recorder.TIMEOUT_PROPERTY, "120");
        Process jvm = launch(folder, "-Djava.rmi.server.hostname=127.0.0.1");
        assertThat(jvm.getInputStream().read()).isNotNegative();
        return jvm;
    }

    private static Process launch(Path folder, String... flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Xmx48m",
                "-cp",
                Path.of(URI.create(home().toString())).toString()));
        command.addAll(List.of(flags));
        command.add(LeakingJvm.class.getName());
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static URL home() {
        return LeakingJvm.class.getProtectionDomain().getCodeSource().getLocation();
    }

    public static void main(String[] args) throws Exception {
        if (Boolean.getBoolean("dump")) {
            runOutOfMemory();
        }
        System.out.println("ready");
        System.in.read();
        for (int step = 0; step < 30; step++) {
            leak(2_000);
            System.gc();
            Thread.sleep(200);
        }
        System.in.readAllBytes();
    }

    private static void runOutOfMemory() throws Exception {
        HotSpotDiagnosticMXBean dumper = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        dumper.dumpHeap("idle.hprof", true);
        for (int copy = 0; copy < 2; copy++) {
            PLUGINS.add(new URLClassLoader(new URL[] {home()}, null)
                    .loadClass(Plugin.class.getName())
                    .getConstructor()
                    .newInstance());
        }
        leak(20_000);
        recent = List.copyOf(SESSIONS);
        byte[] buffer = new byte[5 << 20];
        dumper.dumpHeap("early.hprof", true);
        recent = List.of();
        leak(Integer.MAX_VALUE - buffer[0]);
    }

    private static void leak(int count) {
        for (int i = 0; i < count; i++) {
            SESSIONS.add(new Session());
        }
    }
}
