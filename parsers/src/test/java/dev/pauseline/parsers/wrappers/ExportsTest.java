package dev.pauseline.parsers.wrappers;

import static dev.pauseline.parsers.Logs.LEGACY;
import static dev.pauseline.parsers.Logs.UNIFIED;
import static dev.pauseline.parsers.Logs.assertSameAsPlain;
import static dev.pauseline.parsers.Logs.onlyRun;
import static dev.pauseline.parsers.wrappers.WrappersTest.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.Logs;
import dev.pauseline.parsers.files.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExportsTest {
    private static final String CMS = Logs.text("jdk8-cms-details");

    @TempDir
    Path folder;

    static List<Named<UnaryOperator<String>>> exports() {
        String padding = "x".repeat(Limits.MB / 500);
        return List.of(
                named("an array", log -> "[" + each(log, ",", line -> "{\"line\":" + json(line) + "}") + "]"),
                named(
                        "one line of megabytes",
                        log -> "{\"events\":["
                                + each(log, ",", line -> "{\"message\":" + json(line) + ",\"p\":\"" + padding + "\"}")
                                + "]}"),
                named(
                        "pairs of time and line",
                        log -> "{\n \"result\": [\n  {\"stream\": {\"pod\": \"a\"}, \"values\": [\n"
                                + each(log, ",\n", line -> "   [\"1772357400\", " + json(line) + "]") + "]}]}\n"),
                named("an unquoted column", log -> "time,message,host\n" + each(log, "\n", l -> "1," + cell(l) + ",a")),
                named("the first column", log -> "_raw,host\r\n" + each(log, "\r\n", line -> cell(line) + ",a")),
                named("a cell of many lines", log -> "\"host\",\"_raw\",\"n\"\na," + cell(log) + ",1\n"));
    }

    private static String each(String log, String between, UnaryOperator<String> record) {
        return log.lines().map(record).collect(Collectors.joining(between));
    }

    private static String cell(String text) {
        return text.contains(",") || text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("export"), text);
    }

    @ParameterizedTest
    @MethodSource("exports")
    void givesThePlainFilesResult(UnaryOperator<String> export) throws IOException {
        for (String log : List.of(UNIFIED, LEGACY, CMS)) {
            assertSameAsPlain(onlyRun(file(export.apply(log))), log);
        }
    }

    @Test
    void givesEachSenderItsOwnRun() throws IOException {
        List<String> exports = List.of(
                "message,pod\n" + each(LEGACY, "\n", line -> cell(line) + ",a\n" + cell(line) + ",b"),
                each(LEGACY, "\n", line -> "msg=" + json(line) + " pod=a\nmsg=" + json(line) + " pod=b"),
                each(
                                LEGACY,
                                ",",
                                line -> "{\"m\":" + json(line) + ",\"pod\":\"a\"},{\"pod\":\"b\",\"m\":" + json(line)
                                        + "}")
                        .transform(records -> "[" + records + "]"));
        for (String export : exports) {
            List<Timeline> runs = GcLogs.read(file(export));

            assertThat(runs).extracting(Timeline::name).containsExactly("export (a)", "export (b)");
            for (Timeline run : runs) {
                assertSameAsPlain(run, LEGACY);
            }
        }
    }

    @Test
    void readsACutDocumentAsFarAsItGoes() throws IOException {
        String whole = UNIFIED.substring(0, Logs.lineStart(UNIFIED, 0.5));

        Timeline run = onlyRun(file("[" + each(whole, ",", line -> "{\"m\":" + json(line) + "}") + ",{\"m\":\"[0."));

        assertThat(Logs.events(run)).isEqualTo(Logs.events(Logs.plainRun(whole)));
        assertThat(Logs.warnings(run)).anyMatch(warning -> warning.contains("is cut short"));
    }

    @Test
    void doesNotTakeAnApplicationsFirstLineForAnExport() throws IOException {
        for (String first : List.of("Hello, log reader", "id,message,size,kind", "{\"ports\":[{\"http\":80}]}")) {
            assertSameAsPlain(onlyRun(file(first + "\n" + UNIFIED)), UNIFIED);
        }
    }
}
