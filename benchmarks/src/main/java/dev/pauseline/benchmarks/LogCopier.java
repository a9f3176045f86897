package dev.pauseline.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Makes the inputs that a real JVM would take hours to write, from one real G1 log with its times and GC ids moved on.
 * Each is kept for the next benchmark run.
 */
final class LogCopier {
    private static final Pattern LINE =
            Pattern.compile("\\[([^]]+)]\\[(\\d+)\\.(\\d{3})s](.*?] )(?:GC\\((\\d+)\\))?(.*)");
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSxx", Locale.ROOT);
    private static final int PODS = 500;
    private static final int RESTARTS = 2000;

    /** The GC id is negative in the header. */
    private record Line(long uptimeMillis, String decorations, int gcId, String text) {}

    private interface Filler {
        void fill(Path path) throws IOException;
    }

    private final Path work;
    private final List<Line> lines = new ArrayList<>();
    private final OffsetDateTime start = OffsetDateTime.parse("2026-03-01T00:00Z");
    private final int megabytes;

    LogCopier(Log original, Path work) throws IOException {
        this.work = work;
        megabytes = (int) original.megabytes();
        try (Stream<String> text = Files.lines(original.file())) {
            text.map(LINE::matcher)
                    .filter(Matcher::matches)
                    .forEach(line -> lines.add(new Line(
                            Long.parseLong(line.group(2) + line.group(3)),
                            line.group(4).intern(),
                            line.group(5) == null ? -1 : Integer.parseInt(line.group(5)),
                            line.group(6).intern())));
        }
    }

    /** One run, so many times as long. */
    Log longer(int times) throws IOException {
        List<Line> body = lines.stream().filter(line -> line.gcId >= 0).toList();
        long millis = lines.get(lines.size() - 1).uptimeMillis + 1;
        int ids = body.stream().mapToInt(Line::gcId).max().orElse(0) + 1;
        Path file = make("long-" + times * megabytes + ".log", path -> {
            try (Writer out = Files.newBufferedWriter(path)) {
                for (int copy = 0; copy < times; copy++) {
                    write(out, copy == 0 ? lines : body, start, copy * millis, copy * ids);
                }
            }
        });
        return new Log(times * megabytes + " MB, G1 `gc*`", file, Files.size(file), times * pausesIn(lines));
    }

    /** As much as all the logs of a fleet hold, in one. */
    Log half() throws IOException {
        List<Line> half = part(0, 2);
        Path file = make("half-" + megabytes + ".log", path -> writeAlone(path, half, start));
        return new Log(megabytes / 2 + " MB, G1 `gc*`", file, Files.size(file), pausesIn(half));
    }

    /** A folder of logs. Those that coincide are of pods that started together, and begin at different points in mid-run. */
    Log fleet(boolean coinciding) throws IOException {
        List<List<Line>> parts = IntStream.range(0, PODS)
                .mapToObj(pod -> part(coinciding ? 1000 + 20 * (pod % 50) : 0, 2 * PODS))
                .toList();
        Path folder = make((coinciding ? "together-" : "apart-") + megabytes, path -> {
            Files.createDirectories(path);
            for (int pod = 0; pod < PODS; pod++) {
                writeAlone(
                        path.resolve("shop-" + pod + "x.log"),
                        parts.get(pod),
                        coinciding ? start.plusNanos(pod * 30_000_000L) : start.plusHours(pod));
            }
        });
        return new Log(
                PODS + " logs, " + megabytes / 2 + " MB" + (coinciding ? ", of the same time" : ""),
                folder,
                (long) megabytes << 19,
                parts.stream().mapToLong(LogCopier::pausesIn).sum());
    }

    /** A folder of logs that are the same but for one line each, somewhere in their second half. */
    Log nearCopies(int count) throws IOException {
        List<Line> part = part(0, 2 * PODS);
        List<Integer> rows = IntStream.range(part.size() / 2, part.size())
                .filter(row -> part.get(row).text.contains("Other: "))
                .boxed()
                .toList();
        Path folder = make("near-" + count + "-" + megabytes, path -> {
            Files.createDirectories(path);
            for (int pod = 0; pod < count; pod++) {
                List<Line> copy = new ArrayList<>(part);
                int row = rows.get(pod % rows.size());
                Line line = copy.get(row);
                String text = line.text.replace("ms", "00" + pod + "ms");
                copy.set(row, new Line(line.uptimeMillis, line.decorations, line.gcId, text));
                writeAlone(path.resolve("shop-" + pod + "x.log"), copy, start);
            }
        });
        long bytes = count * Files.size(folder.resolve("shop-0x.log"));
        String title = String.format(Locale.ROOT, "%,d near-copies, %d MB", count, bytes >> 20);
        return new Log(title, folder, bytes, count * pausesIn(part));
    }

    Log packed(Log log) throws IOException {
        Path file = make(log.file().getFileName() + ".gz", path -> {
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(path), 1 << 16)) {
                Files.copy(log.file(), out);
            }
        });
        return new Log(log.title() + ", gzip", file, log.bytes(), log.pauses());
    }

    Log restarts() throws IOException {
        List<Line> run = part(0, RESTARTS * 10 / 6);
        Path file = make("restarts-" + megabytes + ".log", path -> {
            try (Writer out = Files.newBufferedWriter(path)) {
                for (int restart = 0; restart < RESTARTS; restart++) {
                    write(out, run, start.plusMinutes(restart), 0, 0);
                }
            }
        });
        return new Log(
                "2,000 restarts, " + (Files.size(file) >> 20) + " MB",
                file,
                Files.size(file),
                RESTARTS * pausesIn(run));
    }

    /** About one such part of the log, from near a line on, in whole pauses. */
    private List<Line> part(int from, int parts) {
        int first = from == 0 ? 0 : afterPause(from);
        return lines.subList(first, afterPause(first + lines.size() / parts));
    }

    private int afterPause(int from) {
        int at = from;
        while (!lines.get(at).text.contains("User=")) {
            at++;
        }
        return at + 1;
    }

    private static long pausesIn(List<Line> lines) {
        return lines.stream()
                .filter(line -> line.text.startsWith(" Pause ") && line.text.endsWith("ms"))
                .count();
    }

    private Path make(String name, Filler filler) throws IOException {
        Path path = work.resolve(name);
        if (!Files.exists(path)) {
            System.err.println("Making " + name);
            Path unfinished = work.resolve(name + ".part");
            filler.fill(unfinished);
            Files.move(unfinished, path);
        }
        return path;
    }

    private static void writeAlone(Path file, List<Line> lines, OffsetDateTime jvmStart) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            write(out, lines, jvmStart, 0, 0);
        }
    }

    private static void write(Writer out, List<Line> lines, OffsetDateTime jvmStart, long laterMillis, int laterIds)
            throws IOException {
        long stamped = -1;
        String stamps = "";
        for (Line line : lines) {
            long millis = line.uptimeMillis + laterMillis;
            if (millis != stamped) {
                stamped = millis;
                stamps = "[" + CLOCK.format(jvmStart.plusNanos(millis * 1_000_000)) + "]["
                        + BigDecimal.valueOf(millis, 3) + "s]";
            }
            out.write(stamps + line.decorations + (line.gcId < 0 ? "" : "GC(" + (line.gcId + laterIds) + ")")
                    + line.text + "\n");
        }
    }
}
