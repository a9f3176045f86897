package dev.pauseline.app.cli;

import dev.pauseline.parsers.live.Recorder;
import java.io.IOException;
import java.nio.file.Path;

/** A JVM for tests to attach to. It collects five times a second until its standard input closes. */
public final class CollectingJvm {
    private CollectingJvm() {}

    /** Returns once the JVM runs. */
    public static Process start() throws IOException {
        System.setProperty(Recorder.TIMEOUT_PROPERTY, "120");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.rmi.server.hostname=127.0.0.1",
                        "-XX:+UseSerialGC",
                        "-Xmx32m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CollectingJvm.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.getInputStream().read() < 0) {
            throw new IOException("The JVM did not start");
        }
        return process;
    }

    public static void main(String[] args) throws IOException {
        Thread collector = new Thread(CollectingJvm::collect);
        collector.setDaemon(true);
        collector.start();
        System.out.println("ready");
        System.in.readAllBytes();
    }

    private static void collect() {
        try {
            while (true) {
                System.gc();
                Thread.sleep(200);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
