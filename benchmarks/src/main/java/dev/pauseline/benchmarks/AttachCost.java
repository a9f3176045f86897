package dev.pauseline.benchmarks;

import dev.pauseline.parsers.live.AttachedJvm;
import dev.pauseline.parsers.live.reaching.Target;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Measures what an attach costs a JVM that keeps one core busy allocating. Linux only; takes two and a half minutes.
 *
 * <p>One JVM is in turn left alone, attached with the temporary log, and attached with JMX alone. Its CPU time is split
 * by thread. "Service" is every thread but the application's and the collector's workers: the VM thread, which writes
 * the log, the JMX threads and the compilers. Their share holds still on a busy machine; work per second does not.
 */
public final class AttachCost {
    private static final int CYCLES = 5;
    private static final long WINDOW_MILLIS = 7000;
    private static final long SETTLE_MILLIS = 1500;

    private static final String WORKLOAD = """
            public class Busy {
                static volatile long rounds;
                public static void main(String[] args) throws Exception {
                    Thread worker = new Thread(Busy::work, "application");
                    worker.setDaemon(true);
                    worker.start();
                    var beans = java.lang.management.ManagementFactory.getGarbageCollectorMXBeans();
                    while (System.in.read() >= 0) {
                        System.out.println(rounds + " " + beans.stream().mapToLong(b -> b.getCollectionCount()).sum());
                    }
                }
                static void work() {
                    String[] kept = new String[50_000];
                    for (long x = 1; ; rounds++) {
                        for (int i = 0; i < 1000; i++) {
                            x = x * 6364136223846793005L + 1442695040888963407L;
                            kept[(int) ((x >>> 33) % kept.length)] = "order-" + x + "-" + Long.toHexString(x);
                        }
                    }
                }
            }
            """;

    private enum Mode {
        DETACHED,
        LOG,
        JMX
    }

    /** Totals since the JVM's start, or their growth. Times are seconds. */
    private record Reading(double time, double rounds, double collections, double cpu, double serviceCpu) {
        Reading minus(Reading other) {
            return new Reading(
                    time - other.time,
                    rounds - other.rounds,
                    collections - other.collections,
                    cpu - other.cpu,
                    serviceCpu - other.serviceCpu);
        }
    }

    private final Process jvm;
    private final BufferedReader answers;

    private AttachCost(Process jvm) {
        this.jvm = jvm;
        this.answers = new BufferedReader(new InputStreamReader(jvm.getInputStream(), StandardCharsets.US_ASCII));
    }

    public static void main(String[] flags) throws Exception {
        Path source = Files.writeString(Files.createTempFile("Busy", ".java"), WORKLOAD);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.rmi.server.hostname=127.0.0.1",
                "-Xms512m",
                "-Xmx512m"));
        command.addAll(flags.length == 0 ? List.of("-XX:+UseG1GC") : List.of(flags));
        command.add(source.toString());
        Process jvm = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            new AttachCost(jvm).run();
        } finally {
            jvm.destroy();
            Files.delete(source);
        }
    }

    private void run() throws Exception {
        Target target = new Target.Local(jvm.pid());
        read();
        Thread.sleep(WINDOW_MILLIS);
        Reading before = read();
        AttachedJvm.attach(target, true).close();
        Thread.sleep(SETTLE_MILLIS);
        System.out.printf(
                "The first attach took %.2f s of the JVM's CPU.%n",
                read().minus(before).serviceCpu());

        Map<Mode, List<Reading>> windows = new EnumMap<>(Mode.class);
        for (int cycle = 0; cycle < CYCLES; cycle++) {
            for (Mode mode : Mode.values()) {
                AttachedJvm attached = mode == Mode.DETACHED ? null : AttachedJvm.attach(target, mode == Mode.LOG);
                try (attached) {
                    Thread.sleep(SETTLE_MILLIS);
                    Reading start = read();
                    Thread.sleep(WINDOW_MILLIS);
                    windows.computeIfAbsent(mode, key -> new ArrayList<>()).add(read().minus(start));
                }
            }
        }
        System.out.println("Median (least to most) of " + CYCLES + " windows:");
        windows.forEach((mode, readings) -> System.out.printf(
                "%-8s  service ms/s %s  service %% of CPU %s  CPU us/round %s  rounds/s %s  collections/s %s%n",
                mode,
                spread(readings, r -> 1000 * r.serviceCpu() / r.time()),
                spread(readings, r -> 100 * r.serviceCpu() / r.cpu()),
                spread(readings, r -> 1e6 * r.cpu() / r.rounds()),
                spread(readings, r -> r.rounds() / r.time()),
                spread(readings, r -> r.collections() / r.time())));
    }

    private Reading read() throws IOException {
        jvm.getOutputStream().write('\n');
        jvm.getOutputStream().flush();
        String[] counts = answers.readLine().split(" ", -1);
        double cpu = 0;
        double service = 0;
        try (Stream<Path> threads = Files.list(Path.of("/proc", Long.toString(jvm.pid()), "task"))) {
            for (Path thread : threads.toList()) {
                try {
                    String name = Files.readString(thread.resolve("comm")).strip();
                    double seconds = Long.parseLong(Files.readString(thread.resolve("schedstat"))
                                    .split(" ", -1)[0])
                            / 1e9;
                    cpu += seconds;
                    service += name.matches("application|GC Thread.*|G1 .*|[ZX]Worker.*|ParGC.*|Shenandoah GC.*")
                            ? 0
                            : seconds;
                } catch (IOException e) {
                    // The thread has just ended.
                }
            }
        }
        return new Reading(System.nanoTime() / 1e9, Long.parseLong(counts[0]), Long.parseLong(counts[1]), cpu, service);
    }

    private static String spread(List<Reading> readings, ToDoubleFunction<Reading> figure) {
        double[] sorted = readings.stream().mapToDouble(figure).sorted().toArray();
        return String.format("%.2f (%.2f to %.2f)", sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
    }
}
