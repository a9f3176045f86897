package dev.pauseline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times the summary of a heap dump of 10 million objects, and with HUGE of 100 million. Arguments: the project's folder,
 * and the number of rounds. The property "mat" adds Eclipse MAT: it is a command in which DUMP stands for the file.
 */
public final class DumpTimes {
    /** Each is 5.5 objects, with its share of the catalogue. */
    private static final int SESSIONS = 1_820_000;

    private static final int HUGE_TIMES = 10;

    /** A trial's count is here that of the sessions, in the holder that has them. */
    private static final Pattern FOUND = Pattern.compile(
            "\"suspects\": \\[\\s*\\{\\s*\"holder\": \"Holders.sessionsByToken\"[^}]*\"elementCount\": (\\d+)");

    private DumpTimes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path project = Path.of(args[0]).toAbsolutePath().normalize();
        int rounds = Integer.parseInt(args[1]);
        Path work = Files.createDirectories(project.resolve("benchmarks/target/work"));
        LogMaker.compile(project.resolve("benchmarks/workload/Holders.java"), work);
        Tools tools = new Tools(project.resolve("app/target/pauseline.jar"), work);

        Log usual = dump(SESSIONS, work);
        List<Trial> trials = new ArrayList<>(List.of(
                new Trial(counting(tools.pauseline()), usual),
                new Trial(counting(tools.pauseline("-Xmx400m")), usual)));
        Optional.ofNullable(System.getProperty("mat")).ifPresent(command -> trials.add(new Trial(mat(command), usual)));
        if (System.getenv("HUGE") != null) {
            // The heap that a JVM takes by default on a machine with 16 GB.
            trials.add(new Trial(counting(tools.pauseline("-XX:MaxRAM=16g")), dump(HUGE_TIMES * SESSIONS, work)));
        }
        for (int round = 0; round < rounds; round++) {
            for (Trial trial : trials) {
                trial.run(work);
                deleteBeside(usual.file());
            }
        }

        System.out.println(
                "| Dump | Tool | Time | Against the first row | CPU time | Peak memory |\n|---|---|--:|--:|--:|--:|");
        trials.forEach(trial -> print(trial, trials.get(0)));
        if (!trials.stream().allMatch(Trial::isRight)) {
            throw new IOException("A run failed or named another holder. Its output is in " + work);
        }
    }

    private static Tool counting(Tool summary) {
        return new Tool(summary.name(), summary.command(), Optional.empty(), Optional.of(FOUND), true);
    }

    private static Tool mat(String command) {
        return new Tool(
                "Eclipse MAT, with its suspects",
                dump -> Stream.of(command.split(" +", -1))
                        .map(word -> word.equals("DUMP") ? dump.toString() : word)
                        .toList(),
                Optional.empty(),
                Optional.empty(),
                false);
    }

    private static Log dump(int sessions, Path work) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(work.resolve("dump-" + sessions));
        Path file = folder.resolve("1.hprof");
        if (!Files.exists(file)) {
            System.err.println("Making " + file);
            String heap = "-Xmx" + (512 + sessions / 3000) + "m";
            Process jvm = new ProcessBuilder(
                            Tools.JAVA,
                            heap,
                            "-cp",
                            work.toString(),
                            "Holders",
                            "map",
                            "" + sessions,
                            folder.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            if (jvm.waitFor() != 0) {
                Files.deleteIfExists(file);
                throw new IOException("The workload failed");
            }
        }
        long bytes = Files.size(file);
        return new Log(
                String.format(
                        Locale.ROOT, "%d million objects, %,.0f MB", 10L * sessions / SESSIONS, (double) bytes / 1e6),
                file,
                bytes,
                sessions);
    }

    /** MAT would open the indexes that it left, and not parse again. */
    private static void deleteBeside(Path dump) throws IOException {
        try (Stream<Path> files = Files.list(dump.resolveSibling(""))) {
            files.filter(file -> !file.equals(dump))
                    .forEach(file -> file.toFile().delete());
        }
    }

    private static void print(Trial trial, Trial first) {
        double seconds = trial.median(Trial.Run::seconds);
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.1f s | %.1fx | %.1f s | %,.0f MB |%n",
                trial.log().title(),
                trial.tool().name(),
                seconds,
                seconds / first.median(Trial.Run::seconds),
                trial.median(Trial.Run::cpuSeconds),
                trial.median(Trial.Run::peakMegabytes));
    }
}
