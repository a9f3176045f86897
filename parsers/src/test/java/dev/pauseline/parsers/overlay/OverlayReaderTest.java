package dev.pauseline.parsers.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Overlay.Measure;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Unless a test says otherwise, the first request is at 2026-03-02T14:30:05.250Z and takes 12.5 ms. */
class OverlayReaderTest {
    private static final Instant FIRST = Instant.parse("2026-03-02T14:30:05.250Z");

    @TempDir
    Path folder;

    /** Ten minutes from 14:30 UTC. */
    private static List<Timeline> run() {
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        run.origin(Instant.parse("2026-03-02T14:30:00Z"), ZoneOffset.UTC);
        run.stamp(0);
        run.stamp(600);
        return List.of(run.build());
    }

    private OverlaySource file(String text) throws IOException {
        return OverlaySource.of(Files.writeString(folder.resolve("values.csv"), text.replace("\\n", "\n"))
                .toString());
    }

    private static Overlay read(OverlaySource source) throws IOException {
        return OverlayReader.read(source, run(), ReadListener.NONE);
    }

    private static Instant instant(Overlay overlay, int row) {
        return overlay.content()
                .zero()
                .orElseThrow()
                .plusMillis(Math.round(overlay.values().time(row) * 1e3));
    }

    private static void assertFirstRequest(Overlay overlay) {
        assertThat(overlay.isLatency()).isTrue();
        assertThat(instant(overlay, 0)).isEqualTo(FIRST);
        assertThat(overlay.values().value(0)).isCloseTo(0.0125, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "timestamp,latency_ms\n2026-03-02T14:30:05.250Z,12.5",
                "\ufeffLoad test, March\r\n\r\nZeit;Antwortzeit [ms]\r\n02.03.2026 14:30:05,250;12,5\r\n;\r\n",
                "sep=;\ntime;status;Duration (s)\n1772461805,25;200;0,0125",
                "ts\tlatencyMicros\n1772461805250\t12,500.0",
                "# time|rt_ns\n1772461805250000000|1.25e7",
                "date,time,took ms\n03/02/2026,2:30:05.250 PM,12.5",
                "time,latency ms\n14:30:05.250,12.5",
                "start,end,latency_ms\n2026-03-02T16:30:05.25+02:00,2026-03-02T16:30:05.262+02:00,12.5",
                "time,latency_us\n\"Mar 2, 2026 @ 14:30:05.250\",\"12 500\"",
                "time latency_ms\n2026-03-02T09:00:05.250-0530   12.5",
                "time,latency_ms\n46083.60422743055556,12.5",
                "\"Time\",\"orders\"\n2026-03-02 14:30:05.250,12.5 ms\n2026-03-02 14:30:06.250,1.02 s",
                "time,latency_ms\n2026-03-02T14:30:09Z,1\n2026-03-02T14:30:07Z,\n2026-03-02T14:30:05.250Z,12.5",
                "metric_name,timestamp,metric_value,check\nhttp_reqs,1772461805250,1.000000,\nhttp_req_duration,1772461805250,12.500000,"
            })
    void aTableIsReadAsPeopleSaveIt(String text) throws IOException {
        assertFirstRequest(read(file(text)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success,bytes,Latency\n"
                        + "1772461805250,12,Home,200,OK,Users 1-1,text,true,1500000000,9",
                "1772461805250,12,Home,200,OK,Users 1-1,text,true,,1200,9",
                "Time Stamp,Elapsed,Label,Latency\n1772461805250,12,Home,9",
                "<?xml version='1.0'?><testResults version='1.2'><httpSample t='12' lt='9' ts='1772461805250'>"
                        + "<httpSample t='4' ts='1772461805251'/></httpSample>"
            })
    void jmeterGivesTheElapsedTimeOfEachSample(String text) throws IOException {
        Overlay overlay = read(file(text));
        assertThat(overlay.values().size()).isEqualTo(1);
        assertThat(instant(overlay, 0)).isEqualTo(FIRST);
        assertThat(overlay.values().value(0)).isCloseTo(0.012, within(1e-12));
        assertThat(overlay.content().stamping()).isEqualTo(Stamping.ofRequests(false, Stamping.Basis.USUAL, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        UNIT    | ms      | time,latency\\n2026-03-02T14:30:05.250Z,12.5
        COLUMN  | b_ms    | time,a_ms,b_ms\\n2026-03-02T14:30:05.250Z,1,12.5
        ZONE    | +01:00  | time,latency_ms\\n2026-03-02 15:30:05.250,12.5
        ZONE    | Asia/Tokyo | time,latency_ms\\n2026-03-02 23:30:05.250,12.5
        DECIMAL | comma   | time;latency_us\\n2026-03-02T14:30:05.250Z;12.500
        TIME    | sent    | queued,sent,latency_ms\\n2026-03-02T14:30:01Z,2026-03-02T14:30:05.250Z,12.5
        """)
    void whatIsAmbiguousIsAsked(Setting setting, String answer, String text) throws IOException {
        OverlaySource source = file(text);
        assertThat(catchThrowableOfType(OverlayQuestion.class, () -> read(source))
                        .setting())
                .isEqualTo(setting);
        assertFirstRequest(read(source.with(setting, answer)));
    }

    @Test
    void whatTheRunSettlesIsSaidAndWithoutARunIsAsked() throws IOException {
        OverlaySource source = file("time,latency_ms\n02/03/2026 14:30:05.250,12.5");
        assertFirstRequest(read(source));
        assertThat(read(source).content().notes())
                .extracting(note -> note.setting().orElseThrow())
                .containsExactly(Setting.DATES, Setting.ZONE);
        assertThatThrownBy(() -> OverlayReader.read(source, List.of(), ReadListener.NONE))
                .hasMessageContaining("the day or the month");
    }

    @Test
    void rowsThatCannotBeReadAreCounted() throws IOException {
        Overlay overlay = read(
                file(
                        "time,ms\n1772461805250,12.5\n1772461805260,twelve\ntime,ms\n1772461805270,3\n1772461805280,4\nTotal,19.5"));
        assertThat(overlay.values().size()).isEqualTo(3);
        assertThat(overlay.content().notes().get(0).text()).contains("2 rows were left out", "line 3", "twelve");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        decimal comma | time,latency_ms\\n2026-03-02T14:30:05.250Z,12,5
        has rounded   | time,latency_ms\\n1.77246E+12,12.5
        no rows with  | name,colour\\napple,red
        is empty      | ''
        """)
    void whatCannotBeReadIsRefusedWithItsCause(String cause, String text) {
        assertThatThrownBy(() -> read(file(text)))
                .isInstanceOf(RefusedInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void k6StampsTheSecondInWhichARequestEnded() throws IOException {
        Overlay overlay =
                read(file("metric_name,timestamp,metric_value\nhttp_req_duration,1772461805,12.5\nvus,1772461805,10"));
        assertThat(overlay.content().stamping()).isEqualTo(Stamping.ofRequests(true, Stamping.Basis.STATED, 1));
    }

    @Test
    void anyColumnOfADashboardCanBeShown() throws IOException {
        OverlaySource source = file("""
            "Time","heap","req/s","p99"
            2026-03-02 14:30:00,1.5 GiB,1.20 K,980 ms
            2026-03-02 14:30:15,512 MiB,900,1.02 s
            """);
        assertThat(read(source).values().value(1)).isCloseTo(1.02, within(1e-12));
        assertThat(read(source).content().stamping()).isEqualTo(Stamping.ofSummaries(Stamping.Row.SUMMARY, 15, 15));
        assertThat(read(source.with(Setting.COLUMN, "heap")).values().value(1)).isEqualTo(512 << 20);
        Overlay rate = read(source.with(Setting.COLUMN, "req/s"));
        assertThat(rate.content().measure()).isEqualTo(Measure.NUMBER);
        assertThat(rate.values().value(0)).isEqualTo(1200);
    }

    @Test
    void aHistogramLogGivesTheLargestValueOfEachInterval() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        HistogramLogWriter log = new HistogramLogWriter(new PrintStream(text, true, StandardCharsets.UTF_8));
        log.outputStartTime(FIRST.toEpochMilli() - 1000);
        log.outputLegend();
        for (int second = 0; second < 3; second++) {
            Histogram interval = new Histogram(4);
            interval.recordValue(1000);
            interval.recordValue(12_500_000L * (second + 1));
            log.outputIntervalHistogram(second, second + 1, interval);
        }
        String whole = text.toString(StandardCharsets.UTF_8);
        Overlay overlay = read(file(whole));
        assertThat(instant(overlay, 0)).isEqualTo(FIRST);
        assertThat(overlay.values().value(2)).isCloseTo(0.0375, within(1e-5));
        assertThat(overlay.content().notes()).hasSize(1);
        Overlay cut = read(file(whole.substring(0, whole.length() - 30)).with(Setting.UNIT, "ns"));
        assertThat(cut.values().size()).isEqualTo(2);
        assertThat(cut.content().notes().get(0).text()).contains("cut short");
    }

    @Test
    void seededRowsComeBackInAnyForm() throws IOException {
        Random random = new Random(14);
        for (String pattern :
                List.of("yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "dd.MM.yyyy HH:mm:ss,SSS Z", "d MMM yyyy hh:mm:ss.SSS a xxx")) {
            DateTimeFormatter format =
                    DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).withZone(ZoneId.of("America/New_York"));
            StringBuilder text = new StringBuilder("time;latency_ms\n");
            List<Instant> times = new ArrayList<>(List.of(FIRST));
            for (int row = 0; row < 3000; row++) {
                text.append(format.format(times.get(row)))
                        .append(';')
                        .append(row)
                        .append(",25\n");
                times.add(times.get(row).plusMillis(random.nextInt(row % 50 == 0 ? 40_000_000 : 9000)));
            }
            Overlay overlay = read(file(text.toString()));
            for (int row = 0; row < 3000; row++) {
                assertThat(instant(overlay, row)).isEqualTo(times.get(row));
                assertThat(overlay.values().value(row)).isCloseTo((row + 0.25) / 1e3, within(1e-12));
            }
        }
    }

    @Test
    void aDamagedTableIsReadOrRefusedButNeverFails() throws IOException {
        Random random = new Random(14);
        String whole = "Test\ndate,time,n,latency_ms\n" + "2026-03-02,14:30:05.250,1772461805,12.5\n".repeat(3);
        int read = 0;
        for (int trial = 0; trial < 500; trial++) {
            StringBuilder text = new StringBuilder(whole);
            for (int i = random.nextInt(12); i >= 0; i--) {
                text.setCharAt(random.nextInt(text.length()), ",;\"\n:.-9 e".charAt(random.nextInt(10)));
            }
            try {
                read += Math.min(
                        1,
                        read(file(text.toString()).with(Setting.TIME, "time"))
                                .values()
                                .size());
            } catch (RefusedInputException | OverlayQuestion explained) {
                assertThat(explained).hasMessageContaining("values.csv");
            }
        }
        assertThat(read).isPositive();
    }

    @Test
    void aLabelThatBeginsAsAHistogramDoesIsALabel() throws IOException {
        assertFirstRequest(read(file("timestamp,latency_ms,label\n2026-03-02T14:30:05.250Z,12.5,HISTORY")));
    }

    @Test
    void aTimeColumnInMinutesIsReadInMinutes() throws IOException {
        Overlay overlay = read(file("Time (min),latency_ms\n0,5\n1,6\n2,7"));

        assertThat(overlay.values().time(2) - overlay.values().time(0)).isEqualTo(120);
    }

    @Test
    void spreadsheetDaysMayBeginAtMidnight() throws IOException {
        // Day 46083 is 2026-03-02.
        Overlay overlay = read(
                file("time,latency_ms\n46083,5\n46083.25,6\n46083.604166667,7").with(Setting.ZONE, "UTC"));

        assertThat(instant(overlay, 1)).isEqualTo("2026-03-02T06:00:00Z");
    }

    @Test
    void spreadsheetDaysRunThroughTheHourThatComesTwice() throws IOException {
        // Day 46320 is 2026-10-25, when Berlin's clocks went from 03:00 back to 02:00.
        TimelineBuilder run = new TimelineBuilder("gc.log", Format.UNIFIED_LOG);
        run.origin(Instant.parse("2026-10-25T00:00:00Z"), ZoneOffset.UTC);
        run.stamp(0);
        run.stamp(7200);
        String rows = IntStream.of(135, 150, 165, 120, 135)
                .mapToObj(minutes -> (46_320 + minutes / 1440.0) + ",5\n")
                .collect(Collectors.joining());

        Overlay overlay = OverlayReader.read(
                file("time,latency_ms\n" + rows).with(Setting.ZONE, "Europe/Berlin"),
                List.of(run.build()),
                ReadListener.NONE);

        assertThat(instant(overlay, 4)).isEqualTo("2026-10-25T01:15:00Z");
    }
}
