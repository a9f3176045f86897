package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.model.Samples;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.series.RunField;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The runs that a timeline joins end to end, and how each ended. */
final class RunsLane extends Lane {
    private static final double BOTTOM = 0.12;
    private static final double TOP = 0.42;
    private static final double LABEL = 0.72;
    private static final int PIXELS_PER_CHARACTER = 7;

    RunsLane() {
        super(
                "runs",
                "Runs",
                LaneGroup.ESSENTIALS,
                "Each run of the JVM, and how it ended. Between two runs, the JVM logged nothing.");
    }

    @Override
    public boolean isThin() {
        return true;
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.samples(RunField.class).isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying("This is a single run.");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        drawing.yScale(new Scale(0, 1, false, List.of()));
        Samples<RunField> runs = view.timeline().samples(RunField.class);
        Series running = drawing.series("Running", Hue.GREY, Style.SOLID);
        for (int row = 0; row < runs.size(); row++) {
            TimeRange run = new TimeRange(runs.time(row), runs.time(row) + runs.get(RunField.SECONDS, row));
            if (!run.isNear(view.range(), 0)) {
                continue;
            }
            String ending = runs.label(row);
            boolean died = runs.get(RunField.DIED, row) > 0;
            String downtime = Double.isNaN(runs.get(RunField.DOWNTIME_SECONDS, row))
                    ? ""
                    : FleetTable.downtime(runs.get(RunField.DOWNTIME_SECONDS, row), died);
            String title = "Run " + (row + 1);
            drawing.cell(running, run.from(), run.to(), BOTTOM, TOP, 1);
            if (!ending.isEmpty()) {
                drawing.point(
                        drawing.series(
                                ending,
                                died ? Hue.VERMILION : Hue.GREEN,
                                died && ending.equals(Ending.ABRUPT.label())
                                        ? Style.TRIANGLE
                                        : died ? Style.DIAMOND : Style.DOT),
                        run.to(),
                        (BOTTOM + TOP) / 2);
            }
            TimeRange shown = run.clippedTo(view.range());
            String outcome = ending.isEmpty() ? title : title + ": " + ending.toLowerCase(Locale.ROOT);
            Stream.of(downtime.isEmpty() ? outcome : outcome + ", then down " + downtime, outcome, title)
                    .filter(text -> (text.length() + 2) * PIXELS_PER_CHARACTER
                            < shown.length() / view.range().length() * view.width())
                    .findFirst()
                    .ifPresent(text -> drawing.label(running, shown.from(), LABEL, text));
            drawing.target(
                    run.from(),
                    run.to(),
                    TOP,
                    -1,
                    () -> new Tip(title, view.viewpoint().time().format(run))
                            .add("Ending", ending)
                            .add("Then down", downtime));
        }
    }
}
