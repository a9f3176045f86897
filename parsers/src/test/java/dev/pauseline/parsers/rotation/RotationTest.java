package dev.pauseline.parsers.rotation;

import static dev.pauseline.parsers.Logs.LEGACY;
import static dev.pauseline.parsers.Logs.UNIFIED;
import static dev.pauseline.parsers.Logs.assertSameAsPlain;
import static dev.pauseline.parsers.Logs.lineStart;
import static dev.pauseline.parsers.Logs.onlyRun;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.files.RotatedNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RotationTest {
    private static final int ROUNDS = 8;

    @TempDir
    Path folder;

    /** Writes the parts to a new folder, under numbers that say nothing of their order. */
    private Path rotated(List<String> parts, String pattern, Random random) throws IOException {
        List<String> shuffled = new ArrayList<>(parts);
        Collections.shuffle(shuffled, random);
        Path into = Files.createTempDirectory(folder, "logs");
        for (int i = 0; i < shuffled.size(); i++) {
            Files.writeString(into.resolve(pattern.replace("#", String.valueOf(i))), shuffled.get(i));
        }
        return into;
    }

    private static List<String> cut(String text, boolean atLines, Random random) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (int i = 1; i < 4; i++) {
            double share = (i + random.nextDouble() / 2 - 0.25) / 4;
            int to = atLines ? lineStart(text, share) : (int) (text.length() * share);
            parts.add(text.substring(from, to));
            from = to;
        }
        parts.add(text.substring(from));
        return parts;
    }

    @Test
    void joinsThePartsOfARealRotation() throws IOException {
        Path parts = Logs.FOLDER.resolve("jdk17-g1-rotated");
        StringBuilder joined = new StringBuilder();
        for (String name : List.of("gc.log.2", "gc.log.3", "gc.log.0", "gc.log.1", "gc.log")) {
            joined.append(Files.readString(parts.resolve(name)));
        }

        Timeline run = onlyRun(parts);

        assertSameAsPlain(run, joined.toString());
        assertThat(run.name()).isEqualTo("gc.log");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-leak", "jdk7-g1-details", "jdk8-cms-details", "jdk17-serial-nodecorators"})
    void joinsPartsCutAtAnyLineOrByte(String name) throws IOException {
        String text = Logs.text(name);
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            List<String> parts = cut(text, round % 2 == 0, random);

            assertSameAsPlain(onlyRun(rotated(parts, round % 4 < 2 ? "gc.log.#" : "part#.txt", random)), text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk17-g1-leak", "jdk7-g1-details", "jdk8-parallel-verbose"})
    void countsWhatOverlapsOnce(String name) throws IOException {
        String text = Logs.text(name);
        Random random = new Random(2);
        for (int round = 0; round < ROUNDS; round++) {
            List<String> copies = List.of(
                    text.substring(0, text.length() / 2 + random.nextInt(100)),
                    text.substring(0, text.length() / 4),
                    text.substring(lineStart(text, 0.3), lineStart(text, 0.8)),
                    text.substring(lineStart(text, 0.4) + random.nextInt(100)),
                    text.substring(lineStart(text, 0.85), lineStart(text, 0.95)));

            assertSameAsPlain(onlyRun(rotated(copies, "gc.log.#", random)), text);
        }
    }

    @Test
    void tellsNearCopiesApartAndStillFindsWhatOverlapsOne() throws IOException {
        int near = 5;
        int at = UNIFIED.indexOf("Other: ", UNIFIED.length() / 2) + "Other: ".length();
        for (int pod = 0; pod < near; pod++) {
            String own = UNIFIED.substring(0, at) + "0".repeat(pod) + UNIFIED.substring(at);
            Files.writeString(folder.resolve("pod" + pod + "x.log"), own);
            Files.writeString(folder.resolve("pod" + pod + "y.log"), own.substring(0, at + 2000));
        }

        int pauses = Logs.plainRun(UNIFIED).pauses().size();
        assertThat(GcLogs.read(folder))
                .hasSize(near)
                .allSatisfy(run -> assertThat(run.pauses().size()).isEqualTo(pauses));
    }

    @Test
    void countsACopyInAnotherFormOnce() throws IOException {
        Files.writeString(folder.resolve("gc.log"), UNIFIED);
        Files.write(folder.resolve("backup.gz"), Logs.gzip(UNIFIED.replace("\n", "\r\n")));

        assertSameAsPlain(onlyRun(folder), UNIFIED);
    }

    @Test
    void makesNoRunOfAPartThatHasOnlyItsHeaderYet() throws IOException {
        String header = LEGACY.substring(0, LEGACY.indexOf("0.199: "));
        Files.writeString(folder.resolve("gc.log.0"), LEGACY);
        Files.writeString(
                folder.resolve("gc.log.1.current"), "2026-12-25 10:36:19 GC log file created gc.log.1\n" + header);

        assertSameAsPlain(onlyRun(folder), LEGACY);
    }

    @Test
    void keepsApartTheRotatedLogsOfJvmsThatRanTogether() throws IOException {
        List<String> texts = List.of(UNIFIED, UNIFIED.replace("(64M)", "(65M)"));
        for (int pod = 0; pod < texts.size(); pod++) {
            List<String> parts = cut(texts.get(pod), true, new Random(pod));
            Path into = Files.createDirectory(folder.resolve("pod" + pod));
            for (int i = 0; i < parts.size(); i++) {
                Files.writeString(into.resolve("gc.log." + i), parts.get(i));
            }
        }

        List<Timeline> runs = GcLogs.read(folder);

        assertThat(runs).hasSize(2);
        assertSameAsPlain(runs.get(0), texts.get(0));
        assertSameAsPlain(runs.get(1), texts.get(1));
    }

    @ParameterizedTest
    @CsvSource({"shop.log, 0, 1", "shop.log, 300, 2", "shop.log, -30, 2", "orders.log.1, 300, 1"})
    void aLogThatGoesOnFromAnotherByChanceIsToldApartByItsJvmsStart(String name, int startedLaterMillis, int runs)
            throws IOException {
        Instant start = Instant.parse("2026-03-01T00:00:00Z");
        Files.writeString(folder.resolve("orders.log"), pausesEachSecond(start, 50));
        Files.writeString(folder.resolve(name), pausesEachSecond(start.plusMillis(startedLaterMillis), 60));

        assertThat(GcLogs.read(folder)).hasSize(runs);
    }

    private static String pausesEachSecond(Instant jvmStart, int firstId) {
        DateTimeFormatter clock = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSxx", Locale.ROOT);
        return IntStream.range(firstId, firstId + 10)
                .mapToObj(id -> "[" + clock.format(jvmStart.plusSeconds(id).atOffset(ZoneOffset.UTC)) + "][" + id
                        + ".000s][info][gc] GC(" + id
                        + ") Pause Young (Normal) (G1 Evacuation Pause) 20M->5M(64M) 2.000ms\n")
                .collect(Collectors.joining());
    }

    @Test
    void joinsWrappedParts() throws IOException {
        String wrapped = Logs.eachLine(LEGACY, line -> "2026-03-01T09:30:00Z stdout F " + line);
        Random random = new Random(3);

        assertSameAsPlain(onlyRun(rotated(cut(wrapped, true, random), "0.log.2026030#-093000", random)), LEGACY);
    }

    @Test
    void ordersPartsWithoutTimesByTheirFiles() throws IOException {
        String text = Logs.text("jdk8-parallel-verbose");
        List<String> parts = cut(text, true, new Random(4));
        for (int i = 0; i < parts.size(); i++) {
            Path part = Files.writeString(folder.resolve("gc.log." + (parts.size() - i)), parts.get(i));
            Files.setLastModifiedTime(part, FileTime.fromMillis(1_000_000L * (i + 1)));
        }

        assertSameAsPlain(onlyRun(folder), text);
    }

    @Test
    void warnsOfAMissingPart() throws IOException {
        Path parts = Logs.FOLDER.resolve("jdk17-g1-rotated");

        // gc.log.3 ends in GC(206) and gc.log.1 begins in GC(232).
        assertThat(warningsOf(parts.resolve("gc.log.1"), parts.resolve("gc.log.3")))
                .contains("25 collections are missing between gc.log.3 and gc.log.1;"
                        + " those 0.103 s count in no figure");
    }

    @Test
    void warnsOfAMissingPartWithoutIds() throws IOException {
        String text = Logs.text("jdk8-g1-plain");
        Files.writeString(folder.resolve("gc.log.0"), text.substring(0, lineStart(text, 0.2)));
        Files.writeString(folder.resolve("gc.log.2"), text.substring(lineStart(text, 0.8)));

        assertThat(warningsOf(folder)).anyMatch(warning -> warning.startsWith("a part is missing between gc.log.0"));
    }

    @Test
    void warnsOfAPartThatCannotBePlaced() throws IOException {
        Files.writeString(folder.resolve("gc.log.0"), LEGACY);
        Files.writeString(folder.resolve("gc.log.1"), " [Times: user=0.01 sys=0.00, real=0.01 secs]\n");

        assertThat(warningsOf(folder)).singleElement().asString().contains("gc.log.1 is named as a part of this log");
    }

    private static List<String> warningsOf(Path... paths) throws IOException {
        return Logs.warnings(onlyRun(paths));
    }

    @Test
    void keepsEveryJvmOfAFolderApart() throws IOException {
        List<Path> logs;
        try (var files = Files.list(Logs.FOLDER)) {
            logs = files.filter(file -> file.toString().matches(".*jdk(7|8|17|21)-[^/]*\\.log\\.gz"))
                    .toList();
        }

        List<Timeline> runs = GcLogs.read(logs.toArray(Path[]::new));

        assertThat(runs)
                .extracting(Timeline::name)
                .containsExactlyInAnyOrderElementsOf(
                        logs.stream().map(log -> log.getFileName().toString()).toList());
    }

    @Test
    void putsRunsOldestFirstAndNamesThemByTheirFolders() throws IOException {
        String earlier = UNIFIED.replace("[2026-", "[2025-");
        Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("gc.log"), UNIFIED);
        Files.writeString(Files.createDirectory(folder.resolve("b")).resolve("gc.log"), earlier);

        assertThat(GcLogs.read(folder))
                .extracting(Timeline::name)
                .containsExactly(
                        Path.of("b", "gc.log").toString(),
                        Path.of("a", "gc.log").toString());
    }

    @Test
    void separatesRestartsAcrossAChangeOfFormat() throws IOException {
        List<String> texts = List.of(LEGACY, UNIFIED, Logs.text("jdk8-g1-plain"), Logs.text("jdk17-g1-plain"));

        List<Timeline> runs = GcLogs.read(Files.writeString(folder.resolve("out"), String.join("", texts)));

        assertThat(runs)
                .extracting(Timeline::name)
                .containsExactly("out (run 1)", "out (run 2)", "out (run 3)", "out (run 4)");
        for (int i = 0; i < texts.size(); i++) {
            assertSameAsPlain(runs.get(i), texts.get(i));
        }
    }

    @Test
    void findsARestartInsideOnePart() throws IOException {
        String next = Logs.text("jdk17-g1-plain");
        String first = Logs.text("jdk17-g1-stdout");
        List<String> parts = List.of(
                first.substring(0, lineStart(first, 0.5)),
                first.substring(lineStart(first, 0.5)) + next.substring(0, lineStart(next, 0.2)),
                next.substring(lineStart(next, 0.2)));

        List<Timeline> runs = GcLogs.read(rotated(parts, "out.log.#", new Random(5)));

        assertThat(runs).hasSize(2);
        assertSameAsPlain(runs.get(0), first);
        assertSameAsPlain(runs.get(1), next);
    }

    @Test
    void offersTheOtherPartsOfALog() throws IOException {
        List<String> parts = List.of("gc.2.log", "gc.log", "gc.log-20260301.gz", "gc.log.1", "gc.log.3.current");
        for (String name : parts) {
            Files.createFile(folder.resolve(name));
        }
        for (String name : List.of("app.log.1", "gc-4312.log", "gc.log.txt", "gc.jfr")) {
            Files.createFile(folder.resolve(name));
        }

        assertThat(RotatedNames.beside(folder.resolve("gc.log.1")))
                .extracting(part -> part.getFileName().toString())
                .containsExactly("gc.2.log", "gc.log", "gc.log-20260301.gz", "gc.log.3.current");
    }
}
