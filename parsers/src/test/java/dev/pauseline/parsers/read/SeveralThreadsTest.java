package dev.pauseline.parsers.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.pieces.PiecePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Wherever a log is cut, and whatever befell it, several threads make of it exactly what one does. */
class SeveralThreadsTest {
    private static final int ROUNDS = Integer.getInteger("pauseline.fuzz", 7);

    private enum Fate {
        CLEAN,
        DAMAGED,
        RESTARTED,
        WITHOUT_HEADER,
        ROTATED,
        WRAPPED,
        PACKED
    }

    @TempDir
    Path folder;

    static Stream<String> logs() {
        return Stream.of(
                "jdk17-g1-age-safepoint",
                "jdk17-g1-remset",
                "jdk11-g1-phases-dedup",
                "jdk25-g1-evacfail",
                "findings/g1-pressure",
                "unified/jdk21-g1-nostart",
                "jdk17-parallel-adaptive",
                "jdk11-cms",
                "jdk17-shenandoah",
                "jdk25-shenandoah-generational-recording-text",
                "unified/jdk25-zgc-stalls",
                "concurrent/jdk21-zgc-relocation");
    }

    @ParameterizedTest
    @MethodSource("logs")
    void theResultIsThatOfOneThread(String log) throws IOException {
        List<String> lines = Logs.text(log).lines().toList();
        int bytes = lines.stream().mapToInt(String::length).sum();
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(31L * log.hashCode() + seed);
            Fate fate = Fate.values()[seed % Fate.values().length];
            Path input = write(Files.createDirectory(folder.resolve("seed" + seed)), lines, fate, random);
            PiecePlan plan = new PiecePlan(
                    1 + random.nextInt(3),
                    3000 + random.nextInt(9000),
                    bytes / (6 + random.nextInt(20)),
                    20_000 + random.nextInt(100_000));

            assertThat(describe(input, plan))
                    .as("seed %d, %s, %s", seed, fate, plan)
                    .isEqualTo(describe(input, PiecePlan.ONE_THREAD));
        }
    }

    private static Path write(Path into, List<String> clean, Fate fate, Random random) throws IOException {
        List<String> lines = new ArrayList<>(clean);
        int middle = lines.size() / 4 + random.nextInt(lines.size() / 2);
        switch (fate) {
            case DAMAGED -> IntStream.range(0, 1 + random.nextInt(8)).forEach(times -> damage(lines, random));
            case RESTARTED -> lines.addAll(0, clean.subList(0, middle));
            case WITHOUT_HEADER -> lines.subList(0, middle / 4).clear();
            case ROTATED -> {
                Files.write(into.resolve("gc.log.0"), lines.subList(0, middle));
                lines.subList(0, middle + (random.nextBoolean() ? 0 : 200)).clear();
            }
            case WRAPPED -> {
                Instant start = Instant.parse("2026-03-01T10:00:00.001Z");
                IntStream.range(0, lines.size())
                        .forEach(i -> lines.set(i, start.plusSeconds(i / 500) + " stdout F " + lines.get(i)));
            }
            case PACKED -> {
                return Files.write(into.resolve("gc.log.gz"), Logs.gzip(String.join("\n", lines)));
            }
            case CLEAN -> {}
        }
        Path file = Files.write(into.resolve("gc.log"), lines);
        return fate == Fate.ROTATED ? into : file;
    }

    private static void damage(List<String> lines, Random random) {
        int at = 400 + random.nextInt(lines.size() - 600);
        List<String> stretch = lines.subList(at, at + 1 + random.nextInt(random.nextBoolean() ? 3 : 60));
        String line = lines.get(at);
        switch (random.nextInt(7)) {
            case 0 -> stretch.clear();
            case 1 -> stretch.addAll(List.copyOf(stretch));
            case 2 -> Collections.shuffle(stretch, random);
            case 3 -> lines.set(at, line.substring(0, random.nextInt(line.length() + 1)));
            case 4 -> lines.set(at, "\0".repeat(5000) + line);
            case 5 -> lines.set(at, line.replace('1', '7'));
            default ->
                lines.addAll(at, List.of("java.lang.OutOfMemoryError: Java heap space", "\tat Shop.buy(Shop.java:7)"));
        }
    }

    private static List<Object> describe(Path input, PiecePlan plan) throws IOException {
        List<Object> all = new ArrayList<>();
        try (Spool spool = new Spool()) {
            for (Timeline run : new InputReader(ReadListener.NONE, false, false, logs -> plan)
                    .run(List.of(input), spool)
                    .runs()) {
                all.addAll(List.of(run.id(), run.name(), run.jvm(), run.axis(), run.span(), run.coverage()));
                all.add(run.diagnostics());
                describe(run, run.pauses(), all);
                describe(run, run.concurrent(), all);
                describeSamples(run, all);
            }
        }
        return all;
    }

    private static void describe(Timeline run, Events events, List<Object> into) {
        into.add(events.types());
        into.add(events.phaseTypes().toString());
        for (Event event : events) {
            into.add(event + " " + run.heapRow(event.id()));
        }
    }

    private static void describeSamples(Timeline run, List<Object> into) {
        for (Class<?> series : run.series().keySet().stream()
                .sorted(Comparator.comparing(Class::getName))
                .toList()) {
            Table<String> table = run.series().get(series);
            into.add(IntStream.range(0, table.size()).mapToObj(table::label).toList());
            for (int column = 0; column < Layout.Sample.FIRST_FIELD + series.getEnumConstants().length; column++) {
                into.add(series.getSimpleName() + column + table.has(column));
                into.add(Arrays.toString(table.copy(column, 0, table.size())));
            }
        }
    }
}
