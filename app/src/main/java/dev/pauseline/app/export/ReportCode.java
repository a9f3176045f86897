package dev.pauseline.app.export;

import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.report.CodeTable;
import dev.pauseline.app.report.CodeText;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.profile.FlameGraph;
import dev.pauseline.model.profile.Growth;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The part of the HTML report that says which code is behind it. */
final class ReportCode {

    private ReportCode() {}

    /** What the names in report.html's section "code" stand for; nothing if the range has no stacks. */
    static List<Map<String, Object>> of(Viewpoint viewpoint, Diagnosis diagnosis) {
        Timeline timeline = viewpoint.timeline();
        TimeRange range = viewpoint.range();
        List<ReportTable> tables = timeline.code().isEmpty()
                ? List.of()
                : CodeTable.brief(
                        timeline, range, CodeTable.worthTelling(diagnosis).toArray(CodeTable[]::new));
        if (tables.isEmpty()) {
            return List.of();
        }
        List<String> graphs = new ArrayList<>();
        addGraph(graphs, viewpoint, Subject.ALLOCATIONS);
        addGraph(graphs, viewpoint, Subject.LEAKS);
        diagnosis.incidents().stream()
                .flatMap(incident -> incident.culprit().stream())
                .filter(culprit -> culprit.subject() != Subject.LEAKS
                        && (culprit.subject() != Subject.ALLOCATIONS || Growth.hasRest(timeline, culprit.range())))
                .forEach(culprit -> addGraph(graphs, viewpoint.over(culprit.range()), culprit.subject()));
        return List.of(Map.of(
                "graphs",
                graphs,
                "codeTables",
                tables,
                "ownCode",
                CodeText.ownCode(timeline),
                "holders",
                CodeText.holders(Leaks.of(timeline, range))));
    }

    private static void addGraph(List<String> graphs, Viewpoint viewpoint, Subject subject) {
        Profile profile = subject.profile(viewpoint.timeline(), viewpoint.range());
        if (profile.hasStacks()) {
            FlameGraph.Direction direction = FlameGraph.Direction.CALLEES;
            Flame flame = Flame.of(new FlameGraph(profile, direction), viewpoint.timeline());
            graphs.add(ChartImage.svg(
                    new FlamePicture(
                            viewpoint, flame, FlamePicture.describe(subject, profile, direction), ReportCharts.WIDTH),
                    "flame" + graphs.size() + "-"));
        }
    }
}
