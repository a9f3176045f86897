package dev.pauseline.benchmarks;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Runs the workload on a real JVM until its log has the wanted size. A log is kept for the next benchmark run. */
final class LogMaker {
    /** What to log, how a pause's line reads, and what the last line of a pause holds. */
    enum Recipe {
        G1("G1 `gc*`", "\\) Pause .*\\dms$", "User=", "-Xlog:gc*:file=gc.log:time,uptime,level,tags:filecount=0"),
        G1_TRACE(
                "G1 phases and remembered sets at trace",
                "\\) Pause .*\\dms$",
                "User=",
                "-XX:+UnlockDiagnosticVMOptions -XX:G1SummarizeRSetStatsPeriod=1"
                        + " -Xlog:gc*,gc+phases=trace,gc+remset=trace:file=gc.log:time,uptime,level,tags:filecount=0"),
        JDK_8(
                "JDK 8 G1 details",
                "\\[(GC pause|GC remark|GC cleanup|Full GC)",
                "[Times:",
                "-XX:+PrintGCDetails -XX:+PrintGCDateStamps -Xloggc:gc.log"),
        JDK_8_CMS(
                "JDK 8 CMS details",
                "\\[(GC \\(|Full GC)",
                "Total time",
                "-XX:-UseG1GC -XX:+UseConcMarkSweepGC -XX:+PrintGCDetails -XX:+PrintGCDateStamps -XX:+PrintTenuringDistribution -XX:+PrintGCApplicationStoppedTime -Xloggc:gc.log");

        private final String title;
        private final String pause;
        private final String lastOfPause;
        private final String flags;

        Recipe(String title, String pause, String lastOfPause, String flags) {
            this.title = title;
            this.pause = pause;
            this.lastOfPause = lastOfPause;
            this.flags = flags;
        }
    }

    /** A tiny young generation makes a collection for each megabyte allocated, and one GC thread keeps each short. */
    static final String HEAP = "-Xms32m -Xmx32m -Xmn2m -XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:-UsePerfData";

    private static final int SPARE_BYTES = 1 << 16;

    private final Path workload;
    private final Path work;

    LogMaker(Path workload, Path work) {
        this.workload = workload;
        this.work = work;
    }

    Log make(Recipe recipe, int megabytes) throws IOException, InterruptedException {
        return make(recipe, megabytes, Tools.JAVA);
    }

    /** None unless JDK8_HOME is set. */
    List<Log> makeWithJdk8(int megabytes) throws IOException, InterruptedException {
        String home = System.getenv("JDK8_HOME");
        if (home == null) {
            return List.of();
        }
        String java = Path.of(home, "bin", "java").toString();
        return List.of(make(Recipe.JDK_8, megabytes, java), make(Recipe.JDK_8_CMS, megabytes, java));
    }

    private Log make(Recipe recipe, int megabytes, String java) throws IOException, InterruptedException {
        Path file = work.resolve(recipe + "-" + megabytes + ".log");
        if (!Files.exists(file)) {
            System.err.println("Making " + file.getFileName());
            Path growing = work.resolve("gc.log");
            write(growing, recipe, (long) megabytes << 20, java);
            cutAfterPause(growing, recipe, (long) megabytes << 20);
            Files.move(growing, file);
        }
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            long pauses =
                    lines.filter(Pattern.compile(recipe.pause).asPredicate()).count();
            return new Log(megabytes + " MB, " + recipe.title, file, Files.size(file), pauses);
        }
    }

    static void compile(Path workload, Path work) throws IOException {
        String[] compile = {"--release", "8", "-Xlint:-options", "-d", work.toString(), workload.toString()};
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, compile) != 0) {
            throw new IOException(workload + " did not compile");
        }
    }

    private void write(Path log, Recipe recipe, long bytes, String java) throws IOException, InterruptedException {
        compile(workload, work);
        Files.write(log, new byte[0]);
        List<String> command = new ArrayList<>(List.of(java));
        command.addAll(List.of((HEAP + " " + recipe.flags + " -cp . Workload steady 86400s").split(" ", -1)));
        Process jvm =
                new ProcessBuilder(command).directory(work.toFile()).inheritIO().start();
        try {
            while (Files.size(log) < bytes + SPARE_BYTES) {
                if (!jvm.isAlive()) {
                    throw new IOException("The workload ended early: " + String.join(" ", command));
                }
                Thread.sleep(100);
            }
        } finally {
            jvm.destroyForcibly().waitFor();
        }
    }

    private static void cutAfterPause(Path log, Recipe recipe, long bytes) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "rw")) {
            file.seek(bytes);
            String line = file.readLine();
            while (line != null && !line.contains(recipe.lastOfPause)) {
                line = file.readLine();
            }
            file.setLength(file.getFilePointer());
        }
    }
}
