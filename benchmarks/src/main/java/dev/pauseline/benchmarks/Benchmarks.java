package dev.pauseline.benchmarks;

import java.awt.AWTException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes the logs, runs each tool on them in turn, and prints the table of docs/performance.md. Arguments: the project's
 * folder, the size of a log in megabytes, and the number of rounds.
 */
public final class Benchmarks {
    private static final int LARGE = 10;

    private Benchmarks() {}

    public static void main(String[] args) throws AWTException, IOException, InterruptedException {
        Path project = Path.of(args[0]).toAbsolutePath().normalize();
        int megabytes = Integer.parseInt(args[1]);
        int rounds = Integer.parseInt(args[2]);
        Path work = Files.createDirectories(project.resolve("benchmarks/target/work"));
        Tools tools = new Tools(project.resolve("app/target/pauseline.jar"), work);
        LogMaker logs = new LogMaker(project.resolve("benchmarks/workload/Workload.java"), work);

        Log standard = logs.make(LogMaker.Recipe.G1, megabytes);
        LogCopier copies = new LogCopier(standard, work);
        Log large = copies.longer(LARGE);
        Trial pauseline = new Trial(tools.pauseline(), standard);
        List<Trial> trials = new ArrayList<>(List.of(pauseline));
        Trial jar = System.getenv("INSTALLED") == null ? pauseline : add(trials, new Trial(tools.jar(), standard));
        Ratios ratios = new Ratios();
        earlier("EARLIER_JAR")
                .map(old -> add(trials, new Trial(Tools.earlier(old), standard)))
                .ifPresent(old -> ratios.ofTime("The jar against the earlier jar", jar, old));
        Optional<Path> installedEarlier = earlier("EARLIER_INSTALLED");
        installedEarlier.ifPresent(old -> trials.add(new Trial(Tools.earlier(old), standard)));
        trials.add(new Trial(tools.newlineScan(), standard));
        ratios.ofTime("GCViewer against Pauseline", add(trials, new Trial(tools.gcViewer(), standard)), pauseline);
        trials.addAll(List.of(
                new Trial(tools.gcToolKit(), standard),
                new Trial(tools.pauseline("-Xmx64m"), standard),
                new Trial(tools.pauseline(), logs.make(LogMaker.Recipe.G1_TRACE, megabytes))));
        List<Log> legacy = logs.makeWithJdk8(megabytes);
        legacy.forEach(log -> trials.add(new Trial(tools.pauseline(), log)));
        Trial half = add(trials, new Trial(tools.pauseline(), copies.half()));
        ratios.ofCpu("A folder against one log", add(trials, new Trial(tools.pauseline(), copies.fleet(false))), half);
        trials.add(new Trial(tools.pauseline(), copies.fleet(true)));
        Trial fewCopies = add(trials, new Trial(tools.pauseline(), copies.nearCopies(250)));
        Trial manyCopies = add(trials, new Trial(tools.pauseline(), copies.nearCopies(1000)));
        ratios.ofTime("1,000 near-copies against 250", manyCopies, fewCopies);
        trials.add(new Trial(tools.pauseline("-Xmx128m"), copies.restarts()));
        for (Log log : List.of(large, copies.packed(large))) {
            Trial today = add(trials, new Trial(tools.pauseline("-Xmx512m"), log));
            installedEarlier
                    .map(old -> add(trials, new Trial(Tools.earlier(old, "-Xmx512m"), log)))
                    .ifPresent(old -> ratios.ofTime("The earlier installed copy against this one", old, today));
        }
        Optional<Log> huge =
                System.getenv("HUGE") == null ? Optional.empty() : Optional.of(copies.longer(LARGE * LARGE));
        huge.ifPresent(log -> trials.add(new Trial(tools.pauseline("-Xmx4g"), log)));

        // In turn, so that a change in the machine's load falls on every tool alike.
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            for (Trial trial : trials) {
                trial.run(work);
            }
        }
        System.out.print(Report.of(trials, pauseline, rounds));
        System.out.print(ratios);
        for (int cores : List.of(1, 8)) {
            tools.runWithApp(
                    "-XX:+UseG1GC",
                    "-XX:ActiveProcessorCount=" + cores,
                    "dev.pauseline.benchmarks.SerialTime",
                    large.file().toString());
        }
        if (legacy.isEmpty()) {
            System.out.println("Set JDK8_HOME to a JDK 8 to add the rows for its logs.");
        }
        RecordingTimes.main(new String[] {args[0], Integer.toString(megabytes / 2), args[2]});
        if (System.getenv("DISPLAY") == null) {
            System.out.println("Run under a display, such as xvfb-run's, to time the window too.");
        } else {
            timeLaunches(project, work, rounds);
            tools.runWithApp("dev.pauseline.benchmarks.FrameTimes");
            tools.runWithApp("dev.pauseline.benchmarks.FlameTimes");
            tools.runWithApp(
                    "-Xmx512m",
                    "dev.pauseline.benchmarks.OpeningTime",
                    large.file().toString());
            if (huge.isPresent()) {
                tools.runWithApp(
                        "-Xmx4g",
                        "dev.pauseline.benchmarks.OpeningTime",
                        huge.get().file().toString());
            }
        }
        if (trials.stream().anyMatch(trial -> trial.tool().mustBeRight() && !trial.isRight())) {
            System.err.println("Pauseline failed or miscounted. Its output is in " + work);
            System.exit(1);
        }
    }

    private static Trial add(List<Trial> trials, Trial trial) {
        trials.add(trial);
        return trial;
    }

    private static Optional<Path> earlier(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of);
    }

    private static void timeLaunches(Path project, Path work, int rounds)
            throws AWTException, IOException, InterruptedException {
        List<Path> programs = Stream.of(
                        System.getenv("EARLIER_INSTALLED"),
                        System.getenv("INSTALLED"),
                        project.resolve("app/target/pauseline.jar").toString())
                .filter(Objects::nonNull)
                .map(Path::of)
                .toList();
        System.out.print(LaunchTime.compare(work, rounds, programs));
    }
}
