package dev.pauseline.parsers.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.ReadListener;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The files are of JMeter 5.6.3, k6 1.2.3, Locust 2 and hey 0.1.4. JMeter sent 120 requests, among them 60 or 120 that
 * were redirected. Its server slept for 500 ms in two of every 60 of those, and in two of hey's.
 */
class LoadToolsTest {
    private static final long NOON = 1_772_452_800_000L;

    @TempDir
    Path folder;

    private static String real(String name) throws IOException {
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(Path.of("src/test/resources/load-tools", name + ".gz")))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private OverlaySource file(String text) throws IOException {
        return OverlaySource.of(
                Files.writeString(folder.resolve("results"), text).toString());
    }

    private static Overlay read(OverlaySource source) throws IOException {
        return OverlayReader.read(source, List.of(), ReadListener.NONE);
    }

    private Overlay read(String text) throws IOException {
        return read(file(text));
    }

    private Setting asked(String text) {
        return catchThrowableOfType(OverlayQuestion.class, () -> read(text)).setting();
    }

    private static long sleeps(Overlay overlay) {
        return IntStream.range(0, overlay.values().size())
                .filter(row ->
                        overlay.values().value(row) >= 0.5 && overlay.values().value(row) < 0.7)
                .count();
    }

    @ParameterizedTest
    @CsvSource({
        "jmeter-transactions.jtl, false, 2",
        "jmeter-transactions-end.jtl, true, 2",
        "jmeter-parents.jtl, false, 2",
        "jmeter-parents-end.jtl, true, 2",
        "jmeter-parents.xml, false, 2",
        "jmeter-four-threads-end.jtl, true, 4"
    })
    void jmeterHasOneRowForEachRequestAndShowsWhatItsStampsMark(String name, boolean atEnd, int sleeps)
            throws IOException {
        Overlay overlay = read(real(name));

        assertThat(overlay.values().size()).isEqualTo(120);
        assertThat(sleeps(overlay)).isEqualTo(sleeps);
        assertThat(overlay.content().stamping()).isEqualTo(Stamping.ofRequests(atEnd, Stamping.Basis.REQUESTS, 0));
        assertThat(overlay.content().notes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jmeter-transactions.jtl", "jmeter-transactions-end.jtl"})
    void partsAreKnownByTheirTimesIfNotByTheirNames(String name) throws IOException {
        assertThat(sleeps(read(real(name).replace("Tile-0", "/go").replace("Tile-1", "/tile"))))
                .isEqualTo(2);
    }

    @Test
    void aJmeterFileWithoutItsHeaderHasTheSameRequests() throws IOException {
        assertThat(read(real("jmeter-transactions.jtl").replaceFirst(".*\\R", ""))
                        .values()
                        .size())
                .isEqualTo(120);
    }

    @Test
    void transactionsStandInForRequestsThatWereNotSaved() throws IOException {
        assertThat(read(real("jmeter-parents.jtl").replaceAll("(?m)^.*,(Home|Tile).*\\R", ""))
                        .values()
                        .size())
                .isEqualTo(60);
    }

    @Test
    void aSamplerWithANumberInItsNameIsNoPart() throws IOException {
        String rows = "timeStamp,elapsed,label,threadName\n%d,9,Step,a\n%d,5,Step-1,a\n%d,4,Step-2,a";

        assertThat(read(rows.formatted(NOON, NOON + 9, NOON + 14)).values().size())
                .isEqualTo(3);
    }

    @Test
    void savedResponsesDoNotStopJmetersXml() throws IOException {
        String response =
                "<responseData>&#x0;&lt;sample t=&quot;1&quot;&gt;" + "&quot;".repeat(1000) + "</responseData>";
        String whole = real("jmeter-parents.xml").replace("<java.net.URL>", response + "<java.net.URL>");

        assertThat(read(whole).values().size()).isEqualTo(120);
        assertThat(read(whole).content().notes()).isEmpty();
        assertThat(read(whole.substring(0, whole.length() / 2))
                        .content()
                        .notes()
                        .get(0)
                        .text())
                .contains("cut short");
    }

    @Test
    void k6sJsonIsReadUpToACut() throws IOException {
        String whole = real("k6.json");
        Overlay overlay = read(whole);

        assertThat(overlay.values().size()).isEqualTo(180);
        assertThat(overlay.values().value(0)).isCloseTo(0.004104848, within(1e-12));
        assertThat(overlay.content()
                        .zero()
                        .orElseThrow()
                        .plusNanos(Math.round(overlay.values().time(0) * 1e9)))
                .isEqualTo("2026-12-30T05:14:46.544481Z");
        assertThat(overlay.content().stamping().atEnd()).isTrue();
        assertThat(read(file(whole).with(Setting.COLUMN, "data_received"))
                        .content()
                        .measure())
                .isEqualTo(Overlay.Measure.BYTES);
        assertThat(read(whole.replaceFirst("\"value\":4.104848", "\"value\":0"))
                        .content()
                        .unanswered())
                .hasSize(1);

        Overlay cut = read(whole.substring(0, whole.lastIndexOf("\"http_req_duration\"") + 40));
        assertThat(cut.values().size()).isEqualTo(179);
        assertThat(cut.content().notes().get(0).text()).contains("cut short");
    }

    @Test
    void heyCountsSecondsFromItsOffset() throws IOException {
        Overlay overlay = read(real("hey.csv"));

        assertThat(overlay.content().column()).isEqualTo("response-time");
        assertThat(sleeps(overlay)).isEqualTo(2);
        assertThat(read(real("hey.csv").replaceFirst("\n[\\d.]+", "\nN/A"))
                        .content()
                        .unanswered())
                .hasSize(1);
        // 59 requests at up to 30 a second.
        assertThat(overlay.values().time(58)).isBetween(2.0, 5.0);
    }

    @Test
    void locustsPercentilesAreMillisecondsOfAllRequestsTogether() throws IOException {
        String history = real("locust_stats_history.csv");
        Overlay overlay = read(history);

        assertThat(overlay.content().column()).isEqualTo("100%");
        assertThat(overlay.values().size())
                .isEqualTo(history.lines()
                        .filter(row -> row.contains("Aggregated") && !row.contains("N/A"))
                        .count());
        assertThat(overlay.values().value(overlay.values().size() - 1)).isEqualTo(0.5);
        assertThat(read(file(history).with(Setting.COLUMN, "99%")).isLatency()).isTrue();
        assertThat(asked("time,99%\n" + NOON + ",12")).isEqualTo(Setting.UNIT);
        assertThat(read("time,cpu %\n" + NOON + ",12").content().measure()).isEqualTo(Overlay.Measure.PERCENT);
        assertThatThrownBy(() -> read(history.replaceAll("(?m)^\\w+,", ""))).hasMessageContaining("_stats_history.csv");
    }

    @Test
    void secondsUnderJmetersHeaderAreNeverTakenForMilliseconds() throws IOException {
        String header = "timeStamp,elapsed,label\n";

        assertThat(read(header + NOON + ",0.0125,Home").values().value(0)).isEqualTo(0.0125);
        assertThat(asked(header + NOON + ",0.25,Home")).isEqualTo(Setting.UNIT);
        assertThat(asked(header + NOON + ",1.253,Home")).isEqualTo(Setting.UNIT);
        assertThat(asked(header + NOON / 1000 + ",2,Home")).isEqualTo(Setting.UNIT);
        assertThat(read(header + NOON + ",250.0,Home").values().value(0)).isEqualTo(0.25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "-1", "", "N/A", "timeout", "Timed out"})
    void aRequestWithoutALatencyIsNeitherQuickNorLost(String cell) throws IOException {
        Overlay overlay =
                read("Time,latency_ms\n%d,%s\n%d,5\n%d,%s".formatted(NOON, cell, NOON + 1000, NOON + 2500, cell));

        assertThat(overlay.values().size()).isEqualTo(1);
        assertThat(overlay.content().unanswered()).containsExactly(-1.0, 1.5);
    }

    @Test
    void aStoredOverlayKeepsWhatWasToldFromItsFile() throws IOException {
        Overlay.Content read = read(real("jmeter-parents-end.jtl").replaceFirst(",\\d+,Home", ",-1,Home"))
                .content();
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        StoredOverlay.write(read, stored);

        Overlay.Content again = read(stored.toString(StandardCharsets.UTF_8)).content();

        assertThat(again.stamping()).isEqualTo(Stamping.ofRequests(true, Stamping.Basis.REQUESTS, 0));
        assertThat(again.unanswered()).hasSize(1).isEqualTo(read.unanswered());
    }

    @Test
    void aLeadingZeroIsNoGroupOfThousands() throws IOException {
        Overlay overlay = read("time;latency_s\n%d;0.5\n%d;0,123\n%d;1,123".formatted(NOON, NOON + 1, NOON + 2));

        assertThat(overlay.values().size()).isEqualTo(2);
        assertThat(overlay.content().notes().get(0).text()).contains("0,123");
    }

    /** Clients that wait for each answer, and a server that stands still for 200 ms of every 5 s. */
    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "8, false", "8, true"})
    void aPlainTableShowsWhatItsStampsMark(int clients, boolean atEnd) throws IOException {
        Random random = new Random(23);
        StringBuilder rows = new StringBuilder("time,latency_ms\n");
        for (int client = 0; client < clients; client++) {
            for (long start = 0, end; start < 18_000; start = end + random.nextInt(30)) {
                end = start + 2 + random.nextInt(5);
                end += end % 5000 >= 2000 && end % 5000 < 2200 ? 2200 - end % 5000 : 0;
                rows.append(NOON + (atEnd ? end : start))
                        .append(',')
                        .append(end - start)
                        .append('\n');
            }
        }
        OverlaySource source = file(rows.toString());

        assertThat(read(source).content().stamping()).isEqualTo(Stamping.ofRequests(atEnd, Stamping.Basis.REQUESTS, 0));
        assertThat(read(source.with(Setting.STAMP, "end")).content().stamping())
                .isEqualTo(Stamping.ofRequests(true, Stamping.Basis.STATED, 0));
    }

    @Test
    void aHistogramIsNotTakenForNanosecondsIfItWouldThenMissAPause() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        HistogramLogWriter log = new HistogramLogWriter(new PrintStream(text, true, StandardCharsets.UTF_8));
        log.outputStartTime(NOON);
        log.outputLegend();
        Histogram micros = new Histogram(3);
        micros.recordValue(300_000);
        IntStream.range(0, 9).forEach(second -> log.outputIntervalHistogram(second, second + 1, micros));
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        run.origin(Instant.ofEpochMilli(NOON), ZoneOffset.UTC);
        run.stamp(0);
        EventDraft pause = new EventDraft();
        pause.kind = EventKind.YOUNG;
        pause.start = 4;
        pause.duration = 0.29;
        run.add(pause);
        List<Timeline> runs = List.of(run.build());
        OverlaySource source = file(text.toString(StandardCharsets.UTF_8));

        assertThatThrownBy(() -> OverlayReader.read(source, runs, ReadListener.NONE))
                .hasMessageContaining("does not name its unit");
    }
}
