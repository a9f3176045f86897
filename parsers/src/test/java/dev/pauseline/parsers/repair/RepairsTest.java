package dev.pauseline.parsers.repair;

import static dev.pauseline.parsers.Logs.assertSameAsPlain;
import static dev.pauseline.parsers.Logs.eachLine;
import static dev.pauseline.parsers.Logs.onlyRun;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.pauseline.model.Event;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.TestLogs;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.read.InputReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A real log gives the same events after a search tool, grep or a mail program has been at it. */
class RepairsTest {
    @TempDir
    Path folder;

    static List<String> logs() {
        return List.of(
                "jdk17-g1-leak",
                "jdk17-g1-plain",
                "jdk11-serial",
                "jdk17-g1-age-safepoint",
                "jdk17-zgc",
                "jdk17-shenandoah",
                "jdk7-g1-details",
                "jdk8-cms-details",
                "jdk8-parallel-details",
                "jdk8-serial-tenuring");
    }

    private Timeline read(String text) throws IOException {
        return onlyRun(Files.writeString(folder.resolve("input.txt"), text));
    }

    private static String newestFirst(List<String> records, UnaryOperator<String> wrap, String between) {
        List<String> wrapped = new ArrayList<>(records.stream().map(wrap).toList());
        Collections.reverse(wrapped);
        return String.join(between, wrapped) + "\n";
    }

    private static String json(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    @ParameterizedTest
    @MethodSource("logs")
    void readsLinesThatAreNewestFirst(String name) throws IOException {
        String log = Logs.text(name);
        List<String> lines = log.lines().toList();
        assertSameAsPlain(read(newestFirst(lines, line -> line, "\n")), log);
        assertSameAsPlain(read(newestFirst(lines, line -> "web-1 | " + line, "\n")), log);
        assertSameAsPlain(read("[" + newestFirst(lines, line -> "{\"line\":" + json(line) + "}", ",") + "]"), log);
    }

    @ParameterizedTest
    @MethodSource("logs")
    void keepsRecordsOfSeveralLinesWhole(String name) throws IOException {
        String log = Logs.text(name);
        List<String> records = records(log, new Random(name.hashCode()));
        assertSameAsPlain(
                read("host,_raw\n" + newestFirst(records, text -> "a,\"" + text.replace("\"", "\"\"") + '"', "\n")),
                log);
        assertSameAsPlain(read(newestFirst(records, text -> "{\"message\":" + json(text) + "}", "\n")), log);
        assertThat(pauses(read(newestFirst(records, text -> text, "\n")))).isEqualTo(pauses(Logs.plainRun(log)));
    }

    /** A record begins at some of the lines whose time is new, as when a shipper joins lines that come together. */
    private static List<String> records(String log, Random random) {
        Pattern stamp = Pattern.compile("\\[[^]]+]|\\d[-+:.T\\d]+: (?=\\[GC|\\[Full|\\d|Total|Appl)");
        List<String> records = new ArrayList<>();
        String last = "";
        for (String line : log.lines().toList()) {
            Matcher time = stamp.matcher(line);
            boolean later = time.lookingAt() && !time.group().equals(last);
            last = later ? time.group() : last;
            if (records.isEmpty() || (later && random.nextInt(3) > 0)) {
                records.add(line);
            } else {
                records.set(records.size() - 1, records.get(records.size() - 1) + "\n" + line);
            }
        }
        return records;
    }

    @Test
    void turnsRoundAPackedExportOfManyPiecesAndFindsItsRawLines() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int id = 0; id < 30_000; id++) {
            lines.add("[" + (id + 1) + ".000s][info][gc] GC(" + id
                    + ") Pause Young (Normal) (G1 Evacuation Pause) 9M->4M(16M) 1.000ms");
        }
        Path file = Files.write(folder.resolve("export.gz"), Logs.gzip(newestFirst(lines, line -> line, "\n")));
        try (Spool spool = new Spool()) {
            Timeline run =
                    InputReader.read(List.of(file), ReadListener.NONE, spool).get(0);
            assertSameAsPlain(run, String.join("\n", lines));
            assertThat(run.source().text().orElseThrow().read(20_001, 20_001))
                    .containsExactly(
                            new SourceText.Line(new SourceText.Location("export.gz", 10_000), lines.get(20_000)));
        }
    }

    @Test
    void joinsThePagesOfAnExport() throws IOException {
        List<String> lines = Logs.UNIFIED.lines().toList();
        Path older =
                Files.writeString(folder.resolve("page-2"), newestFirst(lines.subList(0, 600), line -> line, "\n"));
        Path newer = Files.writeString(
                folder.resolve("page-1"), newestFirst(lines.subList(500, lines.size()), line -> line, "\n"));
        assertSameAsPlain(onlyRun(newer, older), Logs.UNIFIED);
    }

    @ParameterizedTest
    @MethodSource("logs")
    void readsGrepOverRotatedPartsInAnyOrderAsOneRun(String name) throws IOException {
        String log = Logs.text(name);
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            List<String> parts = new ArrayList<>();
            int from = 0;
            for (int part = 0; part < 4; part++) {
                int to = part == 3 ? log.length() : Logs.lineStart(log, (part + 0.8 + 0.4 * random.nextDouble()) / 4);
                String prefix = "logs/gc.log" + (part == 3 ? "" : "." + part) + ":";
                AtomicInteger number = new AtomicInteger();
                boolean numbered = seed == 1;
                parts.add(eachLine(
                        log.substring(from, to),
                        line -> prefix + (numbered ? number.incrementAndGet() + ":" : "") + line));
                from = to;
            }
            Collections.rotate(parts, 1);
            if (seed == 2) {
                Collections.shuffle(parts, random);
            }
            assertSameAsPlain(read(String.join("", parts)), log);
        }
    }

    @Test
    void keepsTheJvmsThatGrepFoundApart() throws IOException {
        String found = eachLine(Logs.UNIFIED, line -> "a/gc.log:" + line) + "a/notes.txt:no GC here\n"
                + eachLine(Logs.LEGACY, line -> "b/gc.log:" + line);
        assertThat(GcLogs.read(Files.writeString(folder.resolve("found"), found)))
                .map(Logs::events)
                .containsExactlyInAnyOrder(
                        Logs.events(Logs.plainRun(Logs.UNIFIED)), Logs.events(Logs.plainRun(Logs.LEGACY)));
    }

    @ParameterizedTest
    @MethodSource("logs")
    void readsFoldedLines(String name) throws IOException {
        String log = Logs.text(name);
        List<String> whole = pauses(Logs.plainRun(log));
        int width = new Random(name.hashCode()).nextInt(68, 82);
        assertThat(pauses(read(eachLine(log, line -> line.replaceAll("(.{" + width + "})(?=.)", "$1\n")))))
                .as("at the margin")
                .isEqualTo(whole);
        assertThat(pauses(read(eachLine(log, line -> folded(line, width, " \n")))))
                .as("with the space")
                .isEqualTo(whole);
        assertThat(pauses(read(eachLine(log, line -> folded(line, width, "\n  ")))))
                .as("hanging")
                .isEqualTo(whole);
        String mail = eachLine(eachLine(log, line -> folded(line, width, "\n")), line -> "> " + line);
        assertThat(pauses(read("Here is what we saw:\n\n" + mail + "\nThanks\n")))
                .as("quoted")
                .isEqualTo(whole);
    }

    @Test
    void keepsG1sPhasesWhereTheFoldDropsTheirIndentation() throws IOException {
        String log = Logs.text("jdk17-g1-leak");
        int width = log.indexOf("GC(0)") - log.lastIndexOf('\n', log.indexOf("GC(0)")) + "GC(10)   Pre".length();
        String mail = eachLine(log, line -> folded(line, width, "\n").replaceAll(" +\n", "\n"));
        assertThat(mail).contains(")\nEvacuate Collection Set: ");
        assertThat(phases(read(mail))).isEqualTo(phases(Logs.plainRun(log)));
    }

    private static List<String> phases(Timeline run) {
        List<String> phases = new ArrayList<>();
        for (Event pause : run.pauses()) {
            pause.phases().forEach(phase -> phases.add(phase.depth() + " " + phase.name() + " " + phase.seconds()));
        }
        return phases;
    }

    private static String folded(String line, int width, String lineBreak) {
        int space = line.lastIndexOf(' ', width - 1);
        if (line.length() <= width || space <= 0 || line.substring(0, space).isBlank()) {
            return line;
        }
        int indent = lineBreak.length() - lineBreak.indexOf('\n') - 1;
        String rest = folded(" ".repeat(indent) + line.substring(space + 1), width, lineBreak);
        return line.substring(0, space) + lineBreak + rest.substring(indent);
    }

    @ParameterizedTest
    @MethodSource("logs")
    void readsIndentedLines(String name) throws IOException {
        String log = Logs.text(name);
        Random random = new Random(name.hashCode());
        assertSameAsPlain(read(eachLine(log, line -> "\t" + line).stripLeading()), log);
        assertThat(pauses(read(eachLine(log, line -> " ".repeat(random.nextInt(5)) + line))))
                .isEqualTo(pauses(Logs.plainRun(log)));
    }

    /** Without the phases, whose indentation a fold can swallow. */
    private static List<String> pauses(Timeline run) {
        return TestLogs.list(run.pauses()).stream()
                .map(pause -> {
                    int heap = run.heapRow(pause.id());
                    return pause.start() + " " + pause.durationSeconds() + " " + pause.type()
                            + (heap < 0 ? "" : " " + run.heap().usedAfter(heap));
                })
                .toList();
    }

    @Test
    void aRunSaysHowItsFileWasMendedAndNoOtherRunDoes() throws IOException {
        String log = Logs.text("jdk17-g1-plain");
        Files.writeString(folder.resolve("a.log"), Logs.LEGACY);
        Files.writeString(folder.resolve("b.log"), newestFirst(log.lines().toList(), line -> line, "\n"));
        Files.writeString(folder.resolve("c.log"), Logs.UNIFIED.replaceAll("(.{80})(?=.)", "$1\n"));

        assertThat(GcLogs.read(folder))
                .map(Logs::warnings)
                .containsExactlyInAnyOrder(
                        List.of(),
                        List.of("the file b.log has its newest lines first, and was turned round"),
                        List.of("the file c.log has folded lines, which were joined again"));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 50})
    void joinsEventsThatWereLaidOutForAWebPage(int pauses) throws IOException {
        String log = Logs.text("jdk8-parallel-details")
                .lines()
                .filter(line -> line.contains("secs]"))
                .limit(pauses)
                .collect(Collectors.joining("\n", "", "\n"));
        String indented = log.replaceAll(" (?=\\[(PS|Par|Meta|Times))", "\n    ");

        assertSameAsPlain(read(indented.replace(", 0.", ",\n    0.")), log);
        assertSameAsPlain(read(indented.replace(" [GC", "\n\t[GC").replace(" secs]", " secs\n]\n")), log);
    }

    @Test
    void keepsWhatTheSizePolicyPrintsAmidALaidOutEvent() throws IOException {
        String log = Logs.text("jdk8-parallel-adaptive");
        String indented =
                log.replaceAll(" (?=\\[(PS|Par|Meta|Times))", "\n    ").replaceAll(", (?=[\\d.]+ secs)", ",\n    ");

        assertSameAsPlain(read(indented), log);
    }
}
