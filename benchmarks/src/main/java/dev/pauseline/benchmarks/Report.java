package dev.pauseline.benchmarks;

import dev.pauseline.benchmarks.Trial.Run;
import java.util.List;
import java.util.Locale;

/** The results as a Markdown table. */
final class Report {
    private Report() {}

    static String of(List<Trial> trials, Trial reference, int rounds) {
        StringBuilder table = new StringBuilder("""
                | Log | Tool | Time | Against the first row | MB/s | CPU time | Peak memory | Pauses found |
                |---|---|--:|--:|--:|--:|--:|---|
                """);
        for (Trial trial : trials) {
            double seconds = trial.median(Run::seconds);
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %s | %.2f s | %.2fx | %.0f | %.2f s | %.0f MB | %s |%n",
                    trial.log().title(),
                    trial.tool().name(),
                    seconds,
                    seconds / reference.median(Run::seconds),
                    trial.log().megabytes() / seconds,
                    trial.median(Run::cpuSeconds),
                    trial.median(Run::peakMegabytes),
                    pausesFound(trial)));
        }
        return table.append(String.format(
                        Locale.ROOT,
                        "%nMedians of %d rounds. JDK %s, %s %s, %d cores.%n",
                        rounds,
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors()))
                .toString();
    }

    private static String pausesFound(Trial trial) {
        Run run = trial.tellingRun();
        if (run.exitCode() != 0) {
            return "failed with exit code " + run.exitCode();
        } else if (run.pauses().isEmpty()) {
            return trial.isRight() ? "" : "no count";
        }
        return trial.isRight()
                ? String.format(Locale.ROOT, "all %,d", trial.log().pauses())
                : String.format(
                        Locale.ROOT,
                        "%,d of %,d",
                        run.pauses().getAsLong(),
                        trial.log().pauses());
    }
}
