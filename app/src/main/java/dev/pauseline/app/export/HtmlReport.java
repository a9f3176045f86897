package dev.pauseline.app.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.format.JvmText;
import dev.pauseline.app.format.LogText;
import dev.pauseline.app.product.Version;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.TextTable;
import dev.pauseline.model.Diagnostics;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.JvmFact;
import dev.pauseline.model.Secrets;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.Units;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.stats.RunStatistics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One page with the figures, findings and charts of a range. It has no script and loads nothing. */
public final class HtmlReport {
    private static final int WIDTH = 1180;
    private static final int TITLE_HEIGHT = 110;
    private static final int LANE_HEIGHT = 210;

    /** The close-up shows this much again on each side of the worst finding. */
    private static final double CLOSE_UP_MARGIN = 1;

    private final StringBuilder page = new StringBuilder();
    private final Picture picture;
    private final Viewpoint viewpoint;
    private final Timeline timeline;
    private final RunDigest digest;
    private final Findings findings;

    private HtmlReport(Picture picture) {
        this.picture = picture;
        this.viewpoint = picture.viewpoint();
        this.timeline = viewpoint.timeline();
        RunStatistics statistics = new RunStatistics(timeline, viewpoint.range());
        this.digest = new RunDigest(statistics, viewpoint.time());
        this.findings = Rules.check(statistics);
    }

    /** Reports on the picture's range, with its lanes and those that show a warning. The page sets the size. */
    public static void write(Picture picture, OutputStream out) throws IOException {
        out.write(new HtmlReport(picture).page().getBytes(StandardCharsets.UTF_8));
    }

    private String page() throws IOException {
        page.append("<!DOCTYPE html>\n<html lang=\"en\" class=\"")
                .append(viewpoint.theme().name().toLowerCase(Locale.ROOT))
                .append("\">\n<head>\n<meta charset=\"utf-8\">\n")
                .append("<meta http-equiv=\"Content-Security-Policy\"")
                .append(" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
        element("title", "", "GC report: " + timeline.name());
        page.append("<style>\n").append(styleSheet()).append("</style>\n</head>\n<body>\n");
        element("h1", "", timeline.name());
        element("p", "muted", digest.headline());
        figures();
        findings();
        charts();
        statistics();
        jvm();
        warnings();
        element("footer", "muted", "Made with Pauseline " + Version.number() + ". A KB is 1024 bytes.");
        return page.append("</body>\n</html>\n").toString();
    }

    private static String styleSheet() throws IOException {
        try (InputStream css = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new String(css.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private void figures() {
        page.append("<dl class=\"figures\">\n");
        for (RunDigest.Figure figure : digest.figures()) {
            page.append("<div>");
            element("dt", "muted", figure.label());
            element("dd", "value", figure.value());
            element("dd", "muted", figure.detail());
            page.append("</div>\n");
        }
        page.append("</dl>\n");
    }

    private void findings() {
        element("h2", "", "Findings");
        if (findings.found().isEmpty()) {
            element("p", "", RunDigest.nothingFound(findings));
        }
        findings.found().forEach(this::finding);
        for (String sentence : RunDigest.unchecked(findings)) {
            element("p", "muted unchecked", "Not checked – " + sentence);
        }
    }

    private void finding(Finding finding) {
        page.append("<article class=\"finding ").append(finding.severity().id()).append("\"><div><h3>");
        element("span", "severity", finding.severity().label());
        page.append(escaped(finding.title())).append(' ');
        element("span", "muted id", finding.id());
        page.append("</h3>");
        element("p", "", finding.explanation());
        String when = digest.when(finding);
        element("p", "muted", finding.measurement().text() + (when.isEmpty() ? "" : " · " + when));
        page.append("</div><ul>");
        for (Remedy remedy : finding.remedies()) {
            page.append("<li>")
                    .append(escaped(remedy.advice()))
                    .append(remedy.flags().isEmpty() ? "." : ": ");
            remedy.flags().forEach(flag -> element("code", "", flag));
            page.append("</li>");
        }
        page.append("</ul></article>\n");
    }

    private void charts() {
        Set<Lane> lanes = new LinkedHashSet<>(picture.lanes());
        findings.found().stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .forEach(finding -> Lanes.byId(finding.laneId()).ifPresent(lanes::add));
        chart("Charts", viewpoint, withData(lanes.stream()));
        findings.found().stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .findFirst()
                .ifPresent(this::closeUp);
    }

    private void closeUp(Finding finding) {
        TimeRange shown = viewpoint.range();
        double margin = Math.max(CLOSE_UP_MARGIN * finding.range().length(), shown.length() / 25);
        TimeRange range =
                new TimeRange(finding.range().from() - margin, finding.range().to() + margin).clippedTo(shown);
        List<Lane> lanes = withData(
                Stream.of("heap", "pauses", finding.laneId()).distinct().flatMap(id -> Lanes.byId(id).stream()));
        if (range.length() > 0 && range.length() < shown.length() / 2) {
            Viewpoint close = new Viewpoint(
                    timeline, range, Optional.empty(), viewpoint.settings(), viewpoint.time(), viewpoint.theme());
            chart("Close-up: " + finding.title(), close, lanes);
        }
    }

    private List<Lane> withData(Stream<Lane> lanes) {
        return lanes.filter(lane -> lane.hasData(timeline)).toList();
    }

    private void chart(String heading, Viewpoint from, List<Lane> lanes) {
        if (!lanes.isEmpty()) {
            element("h2", "", heading);
            Picture sized = new Picture(from, lanes, WIDTH, TITLE_HEIGHT + lanes.size() * LANE_HEIGHT);
            String svg = ChartImage.svg(sized, "chart" + page.length() + "-");
            page.append("<figure>").append(svg).append("</figure>\n");
        }
    }

    private void statistics() {
        List<TextTable> tables = Stream.of(
                        digest.pausesByKind(),
                        digest.pausesByCause(),
                        digest.phases(),
                        digest.concurrentWork(),
                        digest.otherSafepoints())
                .filter(table -> !table.rows().isEmpty())
                .toList();
        if (!tables.isEmpty()) {
            element("h2", "", "Statistics");
            page.append("<div class=\"tables\">\n");
            tables.forEach(this::table);
            page.append("</div>\n");
        }
    }

    private void table(TextTable table) {
        page.append("<table><tr>");
        table.headings().forEach(heading -> element("th", "", heading));
        for (List<String> row : table.rows()) {
            page.append("</tr><tr>");
            row.forEach(cell -> element("td", "", cell));
        }
        page.append("</tr></table>\n");
    }

    private void jvm() {
        Jvm jvm = timeline.jvm();
        element("h2", "", "Runtime");
        page.append("<dl class=\"facts\">\n");
        fact("Source", timeline.source().format().label());
        for (JvmFact fact : JvmFact.values()) {
            JvmText.maskedFact(jvm, fact).ifPresent(text -> fact(fact.label(), text));
        }
        List<String> arguments = Secrets.maskedArguments(jvm);
        if (!arguments.isEmpty()) {
            fact("Arguments, with values masked", String.join(" ", arguments));
        }
        page.append("</dl>\n");
    }

    private void fact(String label, String value) {
        element("dt", "muted", label);
        element("dd", "", value);
    }

    /** Lines that were not understood are counted, not quoted: they can be the application's own output. */
    private void warnings() {
        Diagnostics diagnostics = timeline.diagnostics();
        if (diagnostics.warnings().isEmpty() && diagnostics.notUnderstood() == 0) {
            return;
        }
        element("h2", "", "Problems in the log");
        page.append("<ul>");
        if (diagnostics.notUnderstood() > 0) {
            element("li", "", "Lines not understood: " + Units.count(diagnostics.notUnderstood()));
        }
        diagnostics.warnings().stream()
                .collect(Collectors.groupingBy(Diagnostics.Problem::message, LinkedHashMap::new, Collectors.counting()))
                .forEach((message, count) -> element("li", "", message + (count == 1 ? "" : " (" + count + " times)")));
        page.append("</ul>\n");
    }

    private void element(String tag, String classes, String text) {
        page.append('<')
                .append(tag)
                .append(classes.isEmpty() ? "" : " class=\"" + classes + "\"")
                .append('>');
        page.append(escaped(text)).append("</").append(tag).append(">\n");
    }

    private static String escaped(String text) {
        return LogText.marked(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
