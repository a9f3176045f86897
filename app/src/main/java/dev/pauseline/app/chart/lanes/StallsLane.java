package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.Quantity;

/** Threads that waited for ZGC to free memory. */
final class StallsLane extends Lane {

    StallsLane() {
        super(
                "stalls",
                "Allocation stalls",
                LaneGroup.OTHER_STOPS,
                "Each wait of one thread for memory. It is no pause: other threads may run on.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.Z) || hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.samples(StallField.class).isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying("None was recorded.");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<StallField> stalls = view.timeline().samples(StallField.class);
        drawing.measure(Quantity.SECONDS);
        SeriesPlot plot = SeriesPlot.of(drawing, stalls);
        plot.pins(plot.layer("Stall", Hue.VERMILION, Style.TRIANGLE, row -> stalls.get(StallField.SECONDS, row)));
        plot.tips(row -> "Allocation stall", (tip, row) -> tip.add("Thread", stalls.label(row)));
    }
}
