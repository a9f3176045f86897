package dev.pauseline.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The programs to time. Each runs on the benchmark's own JDK with default settings, as a user would start it. */
final class Tools {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private final Path pauselineJar;
    private final Path work;

    Tools(Path pauselineJar, Path work) {
        this.pauselineJar = pauselineJar;
        this.work = work;
    }

    /** The installed copy that INSTALLED names, or else the jar. */
    Tool pauseline(String... jvmFlags) {
        String launcher = System.getenv("INSTALLED");
        return launcher == null ? jar(jvmFlags) : summary("Installed", List.of(launcher), jvmFlags);
    }

    Tool jar(String... jvmFlags) {
        return summary("`java -jar`", List.of(JAVA, "-jar", pauselineJar.toString()), jvmFlags);
    }

    /** The jar or the installed launcher of another release. */
    static Tool earlier(Path program, String... jvmFlags) {
        return program.toString().endsWith(".jar")
                ? summary("Earlier `java -jar`", List.of(JAVA, "-jar", program.toString()), jvmFlags)
                : summary("Earlier installed", List.of(program.toString()), jvmFlags);
    }

    private static Tool summary(String name, List<String> program, String... jvmFlags) {
        String flags = String.join(" ", jvmFlags);
        return new Tool(
                flags.isEmpty() ? name : name + ", `" + flags + "`",
                log -> Stream.of(
                                flags.isEmpty() ? List.<String>of() : List.of("env", "JAVA_TOOL_OPTIONS=" + flags),
                                program,
                                List.of("summary", "--json", log.toString()))
                        .flatMap(List::stream)
                        .toList(),
                Optional.empty(),
                Optional.of(Pattern.compile("\"pauses\" *: *\\{\\s*\"count\" *: *(\\d+)")),
                true);
    }

    Tool gcViewer() {
        Path summary = work.resolve("gcviewer.csv");
        return new Tool(
                "GCViewer 1.36",
                log -> java("com.tagtraum.perf.gcviewer.GCViewer", log.toString(), summary.toString()),
                Optional.of(summary),
                Optional.of(Pattern.compile("(?m)^pauseCount; *(\\d+)")),
                false);
    }

    Tool gcToolKit() {
        return new Tool(
                "GCToolKit 3.5.0",
                log -> java(GcToolKitSummary.class.getName(), log.toString()),
                Optional.empty(),
                Optional.of(Pattern.compile("(?m)^(\\d+) pauses")),
                false);
    }

    Tool newlineScan() {
        return new Tool(
                "Newline scan",
                log -> java(NewlineScan.class.getName(), log.toString()),
                Optional.empty(),
                Optional.empty(),
                false);
    }

    /** Runs a benchmark that prints its own result. Only that process has the app's classes. */
    void runWithApp(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(JAVA, "-cp", pauselineJar + File.pathSeparator + CLASS_PATH));
        command.addAll(List.of(arguments));
        ProcessBuilder process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(work.resolve("app.err").toFile());
        if (process.start().waitFor() != 0) {
            throw new IOException("A benchmark failed. See " + work.resolve("app.err"));
        }
    }

    private static List<String> java(String... mainClassAndArguments) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-Djava.awt.headless=true", "-cp", CLASS_PATH));
        command.addAll(List.of(mainClassAndArguments));
        return command;
    }
}
