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
import java.util.stream.Stream;

/**
 * What the installer runs to fill an AOT cache. It is in this jar because a cache holds only for the class path that it was
 * made with. Arguments: "commands" or "window", and logs to read beside the sample.
 */
public final class Training {
    /** The JVM profiles only the methods that have run often. */
    private static final int ROUNDS = 6;

    private Training() {}

    public static void main(String[] args) throws IOException {
        List<String> logs = List.of(args).subList(1, args.length);
        for (int round = 0; round < ROUNDS; round++) {
            run("summary", "--json", "--sample");
            for (String log : logs) {
                run("summary", "--json", log);
            }
        }
        if (args[0].equals("window")) {
            showAndDraw();
        } else {
            run(Stream.concat(Stream.of("summary", "--json"), logs.stream()).toArray(String[]::new));
            run("summary", "--sample");
            run("check", "--sample", "--max-pause", "60s");
        }
        // This exits as every run does, which loads classes too.
        Main.main(new String[] {"--version"});
    }

    private static void showAndDraw() throws IOException {
        run("--help");
        if (!System.getProperty("os.name").startsWith("Linux") || System.getenv("DISPLAY") != null) {
            SampleTour.run();
        }
        Path folder = Files.createTempDirectory("pauseline-");
        for (String name : List.of("charts.png", "report.html")) {
            run("export", "--sample", "-o", folder.resolve(name).toString());
            Files.delete(folder.resolve(name));
        }
        Files.delete(folder);
    }

    private static void run(String... command) throws IOException {
        if (Cli.run(new Terminal(OutputStream.nullOutputStream(), System.err, StandardCharsets.UTF_8), command) != 0) {
            throw new IOException("pauseline " + String.join(" ", command) + " failed");
        }
    }
}
