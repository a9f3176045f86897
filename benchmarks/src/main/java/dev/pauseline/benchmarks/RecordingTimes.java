package dev.pauseline.benchmarks;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;

/**
 * Times the summary of a recording that is dense with GC events against a bare {@link EventStreamPass}. Arguments: the
 * project's folder, the recording's size in megabytes, and the number of rounds.
 */
public final class RecordingTimes {
    /** The JDK's own "profile" settings, with their stacks, on a heap that is collected after each megabyte. */
    private static final String RECORDED_JVM = LogMaker.HEAP
            + " -XX:StartFlightRecording=settings=profile -XX:FlightRecorderOptions=repository=. -cp .. Workload steady 86400s";

    private RecordingTimes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path project = Path.of(args[0]).toAbsolutePath().normalize();
        int megabytes = Integer.parseInt(args[1]);
        int rounds = Integer.parseInt(args[2]);
        Path work = Files.createDirectories(project.resolve("benchmarks/target/work"));
        Path file = work.resolve("dense-" + megabytes + ".jfr");
        if (!Files.exists(file)) {
            System.err.println("Making " + file.getFileName());
            make(file, megabytes * 1_000_000L, project.resolve("benchmarks/workload/Workload.java"), work);
        }
        Log recording = new Log("JFR", file, Files.size(file), pausesIn(file));
        Trial bare = new Trial(barePass(), recording);
        Trial pauseline = new Trial(
                new Tools(project.resolve("app/target/pauseline.jar"), work).pauseline("-Xmx128m"), recording);
        for (int round = 0; round < rounds; round++) {
            bare.run(work);
            pauseline.run(work);
        }
        System.out.printf(
                Locale.ROOT, "A recording of %.0f MB with %,d pauses:%n", Files.size(file) / 1e6, recording.pauses());
        print(bare, bare);
        print(pauseline, bare);
        if (!bare.isRight() || !pauseline.isRight()) {
            throw new IOException("A run failed or miscounted. Its output is in " + work);
        }
    }

    private static void print(Trial trial, Trial bare) {
        double seconds = trial.median(Trial.Run::seconds);
        System.out.printf(
                Locale.ROOT,
                "%s: %.2f s, %.2fx, CPU time %.2f s, peak memory %.0f MB%n",
                trial.tool().name(),
                seconds,
                seconds / bare.median(Trial.Run::seconds),
                trial.median(Trial.Run::cpuSeconds),
                trial.median(Trial.Run::peakMegabytes));
    }

    private static Tool barePass() {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return new Tool(
                "EventStream pass",
                file -> List.of(Tools.JAVA, "-cp", classPath, EventStreamPass.class.getName(), file.toString()),
                Optional.empty(),
                Optional.empty(),
                false);
    }

    private static long pausesIn(Path file) throws IOException {
        long pauses = 0;
        try (RecordingFile events = new RecordingFile(file)) {
            while (events.hasMoreEvents()) {
                if (events.readEvent().getEventType().getName().equals("jdk.GCPhasePause")) {
                    pauses++;
                }
            }
        }
        return pauses;
    }

    /** A recording is its chunks, one after the other. They are of some 12 MB, so it ends with the one that fills it. */
    private static void make(Path file, long bytes, Path workload, Path work) throws IOException, InterruptedException {
        LogMaker.compile(workload, work);
        Path folder = Files.createTempDirectory(work, "chunks");
        List<String> command = new ArrayList<>(List.of(Tools.JAVA));
        command.addAll(List.of(RECORDED_JVM.split(" ", -1)));
        Process jvm = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            List<Path> chunks = List.of();
            while (chunks.stream().mapToLong(chunk -> chunk.toFile().length()).sum() < bytes) {
                if (!jvm.isAlive()) {
                    throw new IOException("The workload ended early: " + String.join(" ", command));
                }
                Thread.sleep(100);
                chunks = finishedChunks(folder);
            }
            Path joined = folder.resolve("joined");
            try (OutputStream out = Files.newOutputStream(joined)) {
                for (Path chunk : chunks) {
                    Files.copy(chunk, out);
                }
            }
            Files.move(joined, file);
        } finally {
            jvm.destroyForcibly().waitFor();
            try (Stream<Path> left = Files.walk(folder)) {
                left.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }

    /** The JVM makes a chunk's file just before it finishes the last, so a file counts as begun once it has bytes. */
    private static List<Path> finishedChunks(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> begun = files.filter(path ->
                            path.toString().endsWith(".jfr") && path.toFile().length() > 0)
                    .sorted()
                    .toList();
            return begun.subList(0, Math.max(0, begun.size() - 1));
        }
    }
}
