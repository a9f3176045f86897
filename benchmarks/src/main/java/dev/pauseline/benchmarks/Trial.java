package dev.pauseline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One tool on one log, and what its runs took. CPU time and peak memory come from GNU time. */
final class Trial {
    private static final Path GNU_TIME = Path.of("/usr/bin/time");

    record Run(double seconds, double cpuSeconds, double peakMegabytes, int exitCode, OptionalLong pauses) {}

    private final Tool tool;
    private final Log log;
    private final List<Run> runs = new ArrayList<>();

    Trial(Tool tool, Log log) {
        this.tool = tool;
        this.log = log;
    }

    Tool tool() {
        return tool;
    }

    Log log() {
        return log;
    }

    void run(Path work) throws IOException, InterruptedException {
        if (!Files.isExecutable(GNU_TIME)) {
            throw new IOException("The benchmarks need GNU time at " + GNU_TIME + ": install the package \"time\".");
        }
        String name = (tool.name() + " " + log.file().getFileName()).replaceAll("\\W+", "-");
        Path output = work.resolve(name + ".out");
        Path usage = work.resolve("usage.txt");
        Path results = tool.results().orElse(output);
        Files.deleteIfExists(results);
        List<String> command = new ArrayList<>(List.of(GNU_TIME.toString(), "-qf", "%U %S %M", "-o", usage.toString()));
        command.addAll(tool.command().apply(log.file()));
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(work.toFile())
                .redirectOutput(output.toFile())
                .redirectError(work.resolve(name + ".err").toFile());

        long start = System.nanoTime();
        int exitCode = process.start().waitFor();
        double seconds = (double) (System.nanoTime() - start) / 1e9;

        String[] used = Files.readString(usage).strip().split(" ", -1);
        double cpuSeconds = Double.parseDouble(used[0]) + Double.parseDouble(used[1]);
        runs.add(new Run(seconds, cpuSeconds, Double.parseDouble(used[2]) / 1024, exitCode, pausesIn(results)));
    }

    double median(ToDoubleFunction<Run> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }

    /** Whether every run ended well and found the log's pauses. */
    boolean isRight() {
        return runs.stream().allMatch(this::isRight);
    }

    /** The first run that went wrong, or else the first. */
    Run tellingRun() {
        return runs.stream().filter(run -> !isRight(run)).findFirst().orElse(runs.get(0));
    }

    private boolean isRight(Run run) {
        return run.exitCode() == 0
                && (tool.pauseCount().isEmpty() || run.pauses().equals(OptionalLong.of(log.pauses())));
    }

    private OptionalLong pausesIn(Path results) throws IOException {
        Pattern pattern = tool.pauseCount().orElse(null);
        if (pattern == null || !Files.exists(results)) {
            return OptionalLong.empty();
        }
        Matcher count = pattern.matcher(Files.readString(results));
        return count.results().mapToLong(run -> Long.parseLong(run.group(1))).reduce(Long::sum);
    }
}
