package dev.pauseline.app.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.product.BundledSample;
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.GcLogs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class SharedFilesTest {
    private static final String MARKUP = "<script>alert(1)</script>";

    private static Timeline hostile() {
        TimelineBuilder run = new TimelineBuilder(MARKUP, Format.UNIFIED_LOG);
        run.jvm().collector(Collector.G1);
        run.jvm().arguments(List.of("-Xmx1g", "-Ddb.password=hunter2", "-javaagent:apm.jar=hunter2"));
        run.jvm().set(JvmFact.MAIN_CLASS, "app.jar --token hunter2");
        run.stamp(0);
        run.stamp(100);
        EventDraft pause = new EventDraft();
        pause.kind = EventKind.FULL;
        pause.name = "=HYPERLINK(\"x\");@SUM(1)";
        pause.cause = "System.gc() " + MARKUP + "\u001b";
        pause.start = 50;
        pause.duration = 2;
        pause.addPhase(0, MARKUP, PhaseUnit.WALL_TIME, 1.5);
        run.add(pause);
        return run.build();
    }

    private static List<CSVRecord> csv(Timeline run, TimeRange range) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        EventsCsv.write(run, range, out);
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(out.toString(StandardCharsets.UTF_8)))
                .getRecords();
    }

    private static String html(Timeline run) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HtmlReport.write(
                Picture.of(Viewpoint.of(run, Viewpoint.wholeRun(run), Theme.LIGHT), Lanes.defaultsFor(run)), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void theCsvHasEveryPauseInOrderAndPhasesThatAddUp() throws IOException {
        Timeline run = GcLogs.read(Path.of("../parsers/src/test/resources/logs/jdk17-g1-remset.log.gz"))
                .get(0);
        List<CSVRecord> rows = csv(run, run.span());
        List<CSVRecord> pauses =
                rows.stream().filter(row -> row.get("is_pause").equals("true")).toList();

        assertThat(rows.stream().map(row -> Double.valueOf(row.get("start_s"))).toList())
                .isSorted()
                .hasSizeGreaterThan(35);
        assertThat(pauses)
                .hasSize(35)
                .allSatisfy(row -> assertThat(row.get("start_time")).isEmpty());
        assertThat(pauses.stream()
                        .mapToDouble(row -> Double.parseDouble(row.get("duration_ms")))
                        .sum())
                .isCloseTo(163.405, within(1e-6));
        assertThat(pauses.get(0).toMap().entrySet().stream()
                        .filter(cell -> cell.getKey().startsWith("phase_ms"))
                        .mapToDouble(cell -> Double.parseDouble(cell.getValue()))
                        .sum())
                .isCloseTo(Double.parseDouble(pauses.get(0).get("duration_ms")), within(1e-4));
    }

    @Test
    void noCellIsAFormula() throws IOException {
        CSVRecord row = csv(hostile(), new TimeRange(0, 100)).get(0);

        assertThat(row.get("name")).isEqualTo("'=HYPERLINK(\"x\");'@SUM(1)");
        assertThat(row.get("cause")).doesNotContain("\u001b");
        assertThat(csv(hostile(), new TimeRange(0, 10))).isEmpty();
    }

    @Test
    void theReportKeepsTextAsTextAndMasksSecrets() throws IOException {
        assertThat(html(hostile()))
                .contains("&lt;script&gt;", "-Xmx1g", "-Ddb.password=***")
                .doesNotContain("<script", "hunter2", "\u001b");
    }

    @Test
    void theReportHasFiguresFindingsAndChartsAndLoadsNothing() throws IOException {
        String report = html(GcLogs.read(BundledSample.path()).get(0));

        assertThat(report)
                .contains(
                        "Throughput",
                        "Humongous objects filled 55% of the heap",
                        "Maker of humongous objects",
                        "Allocations, callees below",
                        "Pressure from humongous objects",
                        "<svg",
                        "Close-up")
                .doesNotContainPattern("(src|href)=[\"'](?!#|data:)|url\\((?!#|data:)|@import");
    }
}
