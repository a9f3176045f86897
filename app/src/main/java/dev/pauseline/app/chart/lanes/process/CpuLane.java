package dev.pauseline.app.chart.lanes.process;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.Quantity;
import java.util.List;

/** The CPU time of each pause against its time on the clock. */
final class CpuLane extends Lane {

    CpuLane() {
        super(
                "cpu",
                "CPU time",
                LaneGroup.OTHER_STOPS,
                "With several workers, real time near or above user plus system time means that they were starved.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.scavenges(timeline) || hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.pauses().hasCpuTimes();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(timeline, "gc*", "-XX:+PrintGCDetails");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Events pauses = view.timeline().pauses();
        drawing.measure(Quantity.SECONDS);
        SeriesPlot plot = SeriesPlot.ofPauses(drawing);
        plot.bars(List.of(
                plot.layer("User", Hue.SAND, Style.SOLID, pauses::userSeconds),
                plot.layer("System", Hue.BROWN, Style.SOLID, pauses::systemSeconds)));
        plot.points(plot.layer("Real", Hue.INK, Style.DOT, pauses::realSeconds));
        drawing.note(Runtimes.isHotSpot(view.timeline()) ? "rounded to 10 ms" : "");
        plot.tips((tip, row) -> tip.add("Workers", Quantity.COUNT, pauses.workers(row)));
    }
}
