package dev.pauseline.app;

import dev.pauseline.app.cli.Cli;
import dev.pauseline.app.cli.Terminal;
import dev.pauseline.app.window.SampleTour;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What the installer runs to fill the AOT cache: the commands and the window, as people use them. It is in this jar
 * because a cache holds only for the class path that it was made with. Arguments: logs to read beside the sample.
 */
public final class Training {
    /** The JVM profiles only the methods that have run often. */
    private static final int ROUNDS = 3;

    private Training() {}

    public static void main(String[] logs) throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            run("summary", "--json", "--sample");
            for (String log : logs) {
                run("summary", "--json", log);
            }
        }
        run("summary", "--sample");
        run("check", "--sample", "--max-pause", "60s");
        run("--help");
        if (System.getenv("DISPLAY") != null) {
            SampleTour.run();
        }
        Path folder = Files.createTempDirectory("pauseline-");
        for (String name : List.of("charts.png", "report.html")) {
            run("export", "--sample", "-o", folder.resolve(name).toString());
            Files.delete(folder.resolve(name));
        }
        Files.delete(folder);
        System.exit(0);
    }

    private static void run(String... command) throws IOException {
        if (Cli.run(new Terminal(OutputStream.nullOutputStream(), System.err, StandardCharsets.UTF_8), command) != 0) {
            throw new IOException("pauseline " + String.join(" ", command) + " failed");
        }
    }
}
