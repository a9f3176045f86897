package dev.pauseline.parsers.wrappers;

import static dev.pauseline.parsers.Logs.LEGACY;
import static dev.pauseline.parsers.Logs.UNIFIED;
import static dev.pauseline.parsers.Logs.assertSameAsPlain;
import static dev.pauseline.parsers.Logs.eachLine;
import static dev.pauseline.parsers.Logs.onlyRun;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WrappersTest {
    private static final Instant START = Instant.parse("2026-03-01T09:30:00Z");
    private static final String ESC = "\u001b";

    /** Wraps the line with this number. */
    interface Shipper extends BiFunction<String, Integer, String> {}

    @TempDir
    Path folder;

    static List<Named<Shipper>> shippers() {
        return List.of(
                named("kubectl --timestamps", (line, n) -> stamp(n) + " " + line),
                named("kubectl --prefix", (line, n) -> "[pod/orders-7d9f/app] " + stamp(n) + " " + line),
                named("CRI", (line, n) -> stamp(n) + " stdout F " + line),
                named("CRI in pieces", WrappersTest::criPieces),
                named("Compose", (line, n) -> ("orders-1  | " + line).stripTrailing()),
                named("Compose in colour", (line, n) -> ESC + "[36morders-1  |" + ESC + "[0m " + line),
                named("colour alone", (line, n) -> ESC + "[0m" + ESC + "[1;32m" + line + ESC + "[0m"),
                named("a stray colour reset", (line, n) -> (n % 150 == 149 ? ESC + "[0m" : "") + line),
                named(
                        "journal",
                        (line, n) -> format("Mar %2d 09:30:%02d web1 java[4312]: ", 9 + n / 200, n % 60) + line),
                named(
                        "syslog",
                        (line, n) -> "<14>1 " + stamp(n) + " 10.0.0.7 app 43 - - " + line.replace("\t", "#011")),
                named("service wrapper", (line, n) -> "INFO   | jvm 1    | 2026/03/01 09:30:00 | " + line),
                named(
                        "a logger",
                        (line, n) -> stamp(n) + (n % 3 == 0 ? " WARN  " : " ERROR ") + "[pump 1] stdout - " + line),
                named("Cloud Foundry", (line, n) -> "   " + stamp(n) + " [APP/PROC/WEB/0] OUT " + line),
                named("a bracketed time", (line, n) -> "[" + stamp(n) + "] " + line),
                named("an id for each line", (line, n) -> id(n) + "\t" + stamp(n) + "\t" + line),
                named("cat -n", (line, n) -> format("%6d\t", n) + line),
                named("grep -Hn", (line, n) -> "gc.log:" + n + ":" + line),
                named("a quoted mail", (line, n) -> "> " + line),
                named("indentation", (line, n) -> "    " + line),
                named("HTML", (line, n) -> line.replace("<", "&lt;").replace(">", "&gt;")),
                named("no-break spaces", (line, n) -> line.replace(' ', '\u00a0')),
                named("CSV", (line, n) -> stamp(n) + ",web1,\"" + line.replace("\"", "\"\"") + "\",stdout"),
                named("a table", (line, n) -> "| " + n + " | " + format("%-200s", line) + " | web1 |"),
                named("columns after tabs", (line, n) -> "EVENTS\t" + line + "\t" + stamp(n)),
                named("HTML line breaks", (line, n) -> line.replace(">", "&#62;") + "<br>"),
                named("fields in any order", WrappersTest::shuffledJson),
                named("logfmt", (line, n) -> "ts=" + stamp(n) + " level=info msg=" + json(line) + " pod=a"),
                named("Docker", (line, n) -> docker(line + "\n", n)),
                named(
                        "Docker in pieces",
                        (line, n) -> docker(half(line, 0), n) + "\n" + docker(half(line, 1) + "\n", n)),
                named("Docker with a terminal", (line, n) -> docker(line + "\r\n", n)),
                named("nested JSON", (line, n) -> "{\"id\":\"" + id(n) + "\",\"a\":{\"zeile\":" + json(line) + "}}"),
                named("JSON in JSON", (line, n) -> docker("{\"msg\":" + json(line) + "}\n", n)),
                named("JSON after a prefix", (line, n) -> stamp(n) + " stdout F {\"message\": " + json(line) + "}"),
                named("a prefix in JSON", (line, n) -> "{\"message\":" + json(stamp(n) + " stdout F " + line) + "}"),
                named("journal as JSON", WrappersTest::journalJson),
                named("indented JSON", (line, n) -> "  {\n    \"message\": " + json(line) + ",\n    \"n\": 1\n  },"));
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** Of varying length, as container runtimes write them. */
    private static String stamp(int number) {
        return START.plusNanos(number * 2_500_000L).toString();
    }

    private static String id(int number) {
        return UUID.nameUUIDFromBytes(Logs.bytes(String.valueOf(number))).toString();
    }

    private static String half(String line, int which) {
        int cut = line.length() * 3 / 4;
        return which == 0 ? line.substring(0, cut) : line.substring(cut);
    }

    private static String criPieces(String line, int number) {
        return stamp(number) + " stdout P " + half(line, 0) + "\n"
                + (number % 50 == 49 ? stamp(number) + " stderr F disk nearly full\n" : "")
                + stamp(number) + " stdout F " + half(line, 1);
    }

    private static String docker(String message, int number) {
        return "{\"log\":" + json(message) + ",\"stream\":\"stdout\",\"time\":\"" + stamp(number) + "\"}";
    }

    private static String journalJson(String line, int number) {
        String message = number % 7 == 6 ? Arrays.toString(Logs.bytes(line)) : json(line);
        return "{ \"_PID\" : \"4312\", \"_CMDLINE\" : \"java -Xlog:gc\", \"MESSAGE\" : " + message + " }";
    }

    private static String shuffledJson(String line, int number) {
        String fields = number % 2 == 0 ? "\"_PID\":\"7\",\"_HOSTNAME\":\"a\"" : "\"_HOSTNAME\":\"a\",\"_PID\":\"7\"";
        return "{" + fields + ",\"MESSAGE\":" + json(line) + "}";
    }

    static String json(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t")
                        .replace(">", "\\u003e")
                + '"';
    }

    static String shipped(String text, Shipper shipper) {
        int[] number = {0};
        return eachLine(text, line -> shipper.apply(line, ++number[0]));
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("app.log"), text);
    }

    @ParameterizedTest
    @MethodSource("shippers")
    void givesThePlainFilesResult(Shipper shipper) throws IOException {
        String openJ9 = Files.readString(Logs.FOLDER.resolve("openj9-gencon-written.xml"));
        for (String text : List.of(UNIFIED, LEGACY, Logs.text("jdk8-serial-tenuring"), openJ9)) {
            assertSameAsPlain(onlyRun(file(shipped(text, shipper))), text);
        }
    }

    @Test
    void readsMessagesOfSeveralLines() throws IOException {
        StringBuilder log = new StringBuilder();
        for (String event : LEGACY.split("\n(?=\\d)", -1)) {
            log.append("{\"message\":").append(json(event)).append("}\n");
        }

        assertSameAsPlain(onlyRun(file(log.toString())), LEGACY);
    }

    @Test
    void leavesPlainGcLinesAloneAmongAnApplicationsJson() throws IOException {
        String log = eachLine(UNIFIED, line -> "{\"level\":\"INFO\",\"msg\":\"GC is fine\"}\n" + line);

        assertSameAsPlain(onlyRun(file(log)), UNIFIED);
    }

    @Test
    void takesNoApplicationsArrowForTheRemainsOfAPause() throws IOException {
        String log = Logs.text("jdk8-parallel-details");
        String mixed = log.replace("\n2026", "\n[INFO] packed 12M->3M in 4.2ms\n2026");

        Timeline run = onlyRun(file(mixed));

        assertSameAsPlain(run, log);
        assertThat(run.diagnostics().notUnderstood()).isZero();
    }

    @Test
    void undoesEscapesWhenTheFirstArrowComesLate() throws IOException {
        String log = "[0.001s][debug][gc,heap] Minimum heap 8388608\n".repeat(1000) + Logs.text("jdk17-g1-plain");

        assertSameAsPlain(onlyRun(file(log.replace(">", "&gt;"))), log);
    }

    @Test
    void doesNotTakeACutFirstLineForAPrefix() throws IOException {
        String log = Logs.text("jdk8-g1-plain");
        String whole = log.substring(log.indexOf("\n2026") + 1);

        Timeline run = onlyRun(file("secs] " + whole));

        assertThat(Logs.events(run)).isEqualTo(Logs.events(Logs.plainRun(whole)));
        assertThat(run.axis()).isEqualTo(Logs.plainRun(whole).axis());
    }

    @Test
    void givesEachPodItsOwnRun() throws IOException {
        List<Shipper> senders = List.of(
                (line, pod) -> stamp(pod) + " orders-" + pod + "  | " + line,
                (line, pod) -> "{\"kubernetes\":{\"pod_name\":\"orders-" + pod + "\"},\"log\":" + json(line) + "}");
        List<String> logs = List.of(LEGACY, LEGACY, UNIFIED, "GET /health 200\n".repeat(500));
        for (Shipper sender : senders) {
            List<Timeline> runs = GcLogs.read(file(interleaved(logs, sender)));

            assertThat(runs)
                    .extracting(Timeline::name)
                    .containsExactly("app.log (orders-0)", "app.log (orders-1)", "app.log (orders-2)");
            for (int pod = 0; pod < runs.size(); pod++) {
                assertSameAsPlain(runs.get(pod), logs.get(pod));
            }
        }
    }

    private static String interleaved(List<String> logs, Shipper sender) {
        List<List<String>> lines =
                logs.stream().map(log -> log.lines().toList()).toList();
        StringBuilder all = new StringBuilder();
        for (int row = 0; row < lines.stream().mapToInt(List::size).max().orElseThrow(); row++) {
            for (int pod = 0; pod < lines.size(); pod++) {
                if (row < lines.get(pod).size()) {
                    all.append(sender.apply(lines.get(pod).get(row), pod)).append('\n');
                }
            }
        }
        return all.toString();
    }

    @Test
    void takesTheClockFromTheWrapperAndSaysSo() throws IOException {
        String log = eachLine(Logs.text("jdk17-g1-plain"), line -> {
            long uptimeMillis =
                    Long.parseLong(line.substring(1, line.indexOf('s')).replace(".", ""));
            return START.plusMillis(uptimeMillis + (line.contains("Full") ? 40 : 0)) + " stdout F " + line;
        });

        Timeline run = onlyRun(file(log));

        assertThat(run.axis().origin()).contains(START);
        assertThat(run.jvm().inferred()).contains(JvmFact.CLOCK_SOURCE);
    }

    @Test
    void takesNoClockFromALogThatWasShippedInOneGo() throws IOException {
        Timeline run = onlyRun(file(eachLine(LEGACY, line -> START + " " + line)));

        assertThat(run.axis().origin()).isEmpty();
    }

    @Test
    void warnsOfACutJsonRecord() throws IOException {
        String log = shipped(UNIFIED, (line, n) -> docker(line + "\n", n));

        Timeline run = onlyRun(file(log.substring(0, log.lastIndexOf("Pause Young"))));

        assertThat(Logs.warnings(run)).contains("a cut or garbled JSON record was left out");
    }
}
