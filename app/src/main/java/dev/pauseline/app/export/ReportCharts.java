package dev.pauseline.app.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The charts of the HTML report: the whole range, and a close-up of what is worst in it. */
final class ReportCharts {
    private static final int WIDTH = 1180;
    private static final int TITLE_HEIGHT = 110;
    private static final int LANE_HEIGHT = 210;
    private static final double LEAST_MARGIN_SHARE = 0.04;

    record Chart(String heading, String svg) {}

    private final Viewpoint viewpoint;
    private final List<Chart> charts = new ArrayList<>();

    private ReportCharts(Viewpoint viewpoint) {
        this.viewpoint = viewpoint;
    }

    /** With the picture's lanes, and those that show a warning. */
    static List<Chart> of(Picture picture, Findings findings) {
        ReportCharts report = new ReportCharts(picture.viewpoint());
        List<Finding> harmful = findings.found().stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .toList();
        report.add(
                "Charts",
                picture.viewpoint(),
                Stream.concat(picture.lanes().stream(), lanes(harmful.stream().map(Finding::laneId))));
        harmful.stream().findFirst().ifPresent(report::addCloseUp);
        return report.charts;
    }

    private static Stream<Lane> lanes(Stream<String> ids) {
        return ids.flatMap(id -> Lanes.byId(id).stream());
    }

    private void addCloseUp(Finding finding) {
        TimeRange shown = viewpoint.range();
        double margin = Math.max(finding.range().length(), LEAST_MARGIN_SHARE * shown.length());
        TimeRange range =
                new TimeRange(finding.range().from() - margin, finding.range().to() + margin).clippedTo(shown);
        if (range.length() > 0 && range.length() < shown.length() / 2) {
            Viewpoint close = new Viewpoint(
                    viewpoint.timeline(),
                    range,
                    Optional.empty(),
                    viewpoint.settings(),
                    viewpoint.time(),
                    viewpoint.theme());
            add("Close-up: " + finding.title(), close, lanes(Stream.of("heap", "pauses", finding.laneId())));
        }
    }

    private void add(String heading, Viewpoint from, Stream<Lane> wanted) {
        List<Lane> lanes =
                wanted.distinct().filter(lane -> lane.hasData(from.timeline())).toList();
        if (!lanes.isEmpty()) {
            Picture sized = new Picture(from, lanes, WIDTH, TITLE_HEIGHT + lanes.size() * LANE_HEIGHT);
            charts.add(new Chart(heading, ChartImage.svg(sized, "chart" + charts.size() + "-")));
        }
    }
}
