package dev.pauseline.app.export;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.paint.Typeface;
import dev.pauseline.app.format.JvmText;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.notes.NumberedNote;
import dev.pauseline.app.product.Version;
import dev.pauseline.app.report.DumpTables;
import dev.pauseline.app.report.FootprintText;
import dev.pauseline.app.report.OverlayText;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.RunTable;
import dev.pauseline.app.report.SizingText;
import dev.pauseline.app.report.VerdictText;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Secrets;
import dev.pauseline.model.text.Units;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One page with the figures, findings and charts of a range. It has no script and loads nothing. */
public final class HtmlReport {
    /** The library's own escaper also hides "=", so that a search of the file would miss flags. */
    private static final Mustache.Escaper MARKUP = Escapers.simple(
            new String[][] {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});

    private HtmlReport() {}

    /** Reports on the picture's range. The page sets the size of its charts. */
    public static void write(Picture picture, OutputStream out) throws IOException {
        fill("report.html", content(picture), out);
    }

    static void fill(String template, Map<String, Object> content, OutputStream out) throws IOException {
        String page = Mustache.compiler()
                .emptyStringIsFalse(true)
                .withEscaper(text -> MARKUP.escape(LogText.marked(text)))
                .compile(resource(template))
                .execute(content);
        out.write(page.getBytes(StandardCharsets.UTF_8));
    }

    static String styles() throws IOException {
        return Typeface.css() + resource("report.css");
    }

    static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** What the names in report.html stand for. */
    private static Map<String, Object> content(Picture picture) throws IOException {
        Viewpoint viewpoint = picture.viewpoint();
        Timeline timeline = viewpoint.timeline();
        RunStatistics statistics = new RunStatistics(timeline, viewpoint.range());
        RunDigest digest = new RunDigest(statistics, viewpoint.time());
        Diagnosis diagnosis = Diagnosis.of(statistics);
        Map<String, Object> content = new HashMap<>();
        content.put("theme", viewpoint.theme().name().toLowerCase(Locale.ROOT));
        content.put("styles", styles());
        content.put("runName", timeline.name());
        content.put("headline", digest.headline());
        content.put("figures", digest.figures());
        content.put("verdict", VerdictText.sentence(diagnosis));
        content.put(
                "verdictClass",
                diagnosis.incidents().stream()
                        .findFirst()
                        .map(Incident::severity)
                        .orElse(Severity.NOTE)
                        .id());
        content.put(
                "ofWholeRun",
                statistics.range().equals(timeline.span()) ? "" : VerdictText.sentence(Diagnosis.of(timeline)));
        content.put(
                "incidents",
                diagnosis.incidents().stream()
                        .map(incident -> Map.of("incident", incident, "when", digest.when(incident.range())))
                        .toList());
        content.put(
                "notes",
                diagnosis.notes().stream()
                        .map(note -> Map.of("finding", note, "when", digest.when(note.range())))
                        .toList());
        content.put(
                "sizing",
                diagnosis.sizing().stream()
                        .map(sizing -> Map.of(
                                "headline",
                                SizingText.headline(sizing),
                                "figures",
                                SizingText.figures(sizing),
                                "explanation",
                                SizingText.explanation(sizing)))
                        .toList());
        Footprint process = diagnosis.footprint();
        content.put(
                "process",
                process.parts().isEmpty()
                        ? List.of()
                        : List.of(Map.of(
                                "headline",
                                FootprintText.headline(process),
                                "figures",
                                FootprintText.figures(process))));
        content.put(
                "ownNotes",
                NumberedNote.within(viewpoint.range(), viewpoint.notes()).stream()
                        .map(each -> Map.of(
                                "number",
                                each.number(),
                                "when",
                                each.note().when(viewpoint.time()),
                                "lines",
                                each.note().text().lines().map(LogText::oneLine).toList()))
                        .toList());
        content.put("checked", VerdictText.checked(diagnosis.findings()));
        content.put("unchecked", RunDigest.unchecked(diagnosis.findings()));
        content.put("overlays", OverlayText.sections(timeline, statistics.range(), viewpoint.time()));
        content.put(
                "remsets",
                diagnosis.remsets().stream()
                        .map(answer -> Map.of("answer", answer, "grids", digest.tables(RunTable.REMSETS)))
                        .toList());
        content.put("code", ReportCode.of(viewpoint, diagnosis));
        content.put("charts", ReportCharts.of(picture, diagnosis));
        content.put(
                "tables",
                Stream.concat(
                                DumpTables.besideRun(timeline).stream(),
                                digest
                                        .tables(
                                                RunTable.BY_KIND,
                                                RunTable.BY_CAUSE,
                                                RunTable.BY_PHASE,
                                                RunTable.CONCURRENT,
                                                RunTable.OTHER_SAFEPOINTS)
                                        .stream())
                        .toList());
        content.put(
                "facts",
                JvmText.facts(timeline).stream().map(JvmText.Fact::masked).toList());
        content.put("arguments", String.join(" ", Secrets.maskedArguments(timeline.jvm())));
        content.put("problems", problems(timeline.diagnostics()));
        content.put("version", Version.number());
        return content;
    }

    /** Lines that were not understood are counted, not quoted: they can be the application's own output. */
    private static List<String> problems(Diagnostics diagnostics) {
        List<String> problems = new ArrayList<>();
        if (diagnostics.notUnderstood() > 0) {
            problems.add("Lines not understood: " + Units.count(diagnostics.notUnderstood()));
        }
        diagnostics.warnings().stream()
                .collect(Collectors.groupingBy(Diagnostics.Problem::message, LinkedHashMap::new, Collectors.counting()))
                .forEach((message, count) -> problems.add(message + (count == 1 ? "" : " (" + count + " times)")));
        return problems;
    }
}
