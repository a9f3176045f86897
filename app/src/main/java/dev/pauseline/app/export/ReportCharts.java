package dev.pauseline.app.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The charts of the HTML report: the whole range, and a close-up of what is worst in it. */
final class ReportCharts {
    /** That of the page. A wider picture would be scaled down, with its text. */
    static final int WIDTH = 1180;

    private static final int TITLE_HEIGHT = 110;
    private static final int LANE_HEIGHT = 210;
    private static final double LEAST_MARGIN_SHARE = 0.04;

    record Chart(String heading, String svg) {}

    private final Viewpoint viewpoint;
    private final List<Chart> charts = new ArrayList<>();

    private ReportCharts(Viewpoint viewpoint) {
        this.viewpoint = viewpoint;
    }

    /** With the picture's lanes, and those that show an incident. */
    static List<Chart> of(Picture picture, Diagnosis diagnosis) {
        ReportCharts report = new ReportCharts(picture.viewpoint().judgedBy(diagnosis));
        Stream<String> evidence =
                diagnosis.findings().found().stream().filter(Finding::isHarmful).map(Finding::laneId);
        report.add("Charts", report.viewpoint, Stream.concat(picture.lanes().stream(), lanes(evidence)));
        diagnosis.incidents().stream().findFirst().ifPresent(report::addCloseUp);
        return report.charts;
    }

    private static Stream<Lane> lanes(Stream<String> ids) {
        return ids.flatMap(id -> Lanes.byId(id).stream());
    }

    private void addCloseUp(Incident incident) {
        TimeRange shown = viewpoint.range();
        double margin = Math.max(incident.range().length() / 2, LEAST_MARGIN_SHARE * shown.length());
        TimeRange range =
                new TimeRange(incident.range().from() - margin, incident.range().to() + margin).clippedTo(shown);
        if (range.length() > 0 && range.length() < shown.length() / 2) {
            add(
                    "Close-up: " + incident.cause().title(),
                    viewpoint.over(range),
                    lanes(Stream.of("heap", "pauses", incident.cause().laneId())));
        }
    }

    private void add(String heading, Viewpoint from, Stream<Lane> wanted) {
        List<Lane> lanes =
                wanted.distinct().filter(lane -> lane.hasData(from.timeline())).toList();
        if (!lanes.isEmpty()) {
            // The page has the verdict and the answer as text.
            Picture sized = new Picture(from, lanes, WIDTH, TITLE_HEIGHT + lanes.size() * LANE_HEIGHT, false, false);
            charts.add(new Chart(heading, ChartImage.svg(sized, "chart" + charts.size() + "-")));
        }
    }
}
