package dev.pauseline.benchmarks;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.parsers.GcLogs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Reports the CPU time that a read and its diagnosis take on the calling thread, which more cores cannot shorten. Run it
 * with {@code -XX:ActiveProcessorCount}. The argument is the log.
 */
public final class SerialTime {
    private SerialTime() {}

    public static void main(String[] args) throws IOException {
        double start = cpuSeconds();
        Timeline run = GcLogs.read(Path.of(args[0])).get(0);
        double read = cpuSeconds();
        int findings = Diagnosis.of(run).findings().found().size();
        System.out.printf(
                Locale.ROOT,
                "As if on %d cores, the first thread takes %.2f s to read and %.2f s for the diagnosis (%d findings)%n",
                Runtime.getRuntime().availableProcessors(),
                read - start,
                cpuSeconds() - read,
                findings);
    }

    private static double cpuSeconds() {
        return (double) ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
