package dev.pauseline.benchmarks.verdicts;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;

/** Draws a JDK and its logging, as the start of a command that runs a workload. */
final class Launchers {
    private static final List<String> LOGGING = List.of("gc*", "gc*", "gc*,safepoint", "gc");

    private final List<String> jdkHomes;
    private final String classPath;

    /** Compiles the workloads into the folder. */
    Launchers(Path folder, List<String> jdkHomes) {
        this.jdkHomes = jdkHomes;
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "--release",
                        "17",
                        "-d",
                        folder.toString(),
                        "benchmarks/workload/Ailments.java",
                        "benchmarks/workload/Misleading.java");
        classPath = String.join(
                File.pathSeparator, folder.toString(), "benchmarks/target/classes", "benchmarks/target/server/*");
    }

    List<String> draw(Random dice) {
        Path java = Path.of(jdkHomes.get(dice.nextInt(jdkHomes.size())), "bin", "java");
        return List.of(java.toString(), "-cp", classPath, "-Xlog:" + LOGGING.get(dice.nextInt(LOGGING.size())));
    }
}
