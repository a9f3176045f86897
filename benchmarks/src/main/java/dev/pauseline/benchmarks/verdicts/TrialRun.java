package dev.pauseline.benchmarks.verdicts;

import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** One run of a JVM. Its standard output has its GC log, so that an OutOfMemoryError is in it too. */
record TrialRun(Path log) {
    private static final Pattern DISTRESS = Pattern.compile(
            "^\\[(\\d+)\\.\\d+s]\\[\\w+ *]\\[gc *] (GC\\(\\d+\\) )?(Pause Full|Pause Degenerated|Allocation Stall)",
            Pattern.MULTILINE);

    /** Until then the programs load their data. */
    private static final int START_UP_SECONDS = 4;

    /** A JVM that thrashes can take minutes to give up. */
    private static final int LONGEST_SECONDS = 75;

    static TrialRun of(List<String> launcher, List<String> flags, String program, Path log)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(flags);
        command.addAll(List.of(program.split(" ", -1)));
        Process jvm = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!jvm.waitFor(LONGEST_SECONDS, TimeUnit.SECONDS)) {
            jvm.destroyForcibly().waitFor();
        }
        return new TrialRun(log);
    }

    boolean ranOutOfMemory() throws IOException {
        return Files.readString(log).contains("OutOfMemoryError");
    }

    /** Full collections and stalls after start-up, by the JVM's own lines. */
    long distress() throws IOException {
        return DISTRESS.matcher(Files.readString(log))
                .results()
                .filter(line -> Integer.parseInt(line.group(1)) >= START_UP_SECONDS)
                .count();
    }

    Timeline timeline() throws IOException {
        return GcLogs.read(log).get(0);
    }

    /** Of this first share of its time. */
    Diagnosis diagnosis(double share) throws IOException {
        Timeline run = timeline();
        return Diagnosis.of(
                new RunStatistics(run, new TimeRange(0, share * run.span().to())));
    }
}
