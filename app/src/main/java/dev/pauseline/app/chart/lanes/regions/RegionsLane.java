package dev.pauseline.app.chart.lanes.regions;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RegionHistory;
import java.util.ArrayList;
import java.util.List;

/** Region counts by type. */
final class RegionsLane extends Lane {
    private static final LaneOption MOMENT = LaneOption.of("Moment", "Before GC", "After GC");

    RegionsLane() {
        super("regions", "Regions", LaneGroup.MEMORY, "How many regions each type holds.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1, Collector.SHENANDOAH);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return logsCounts(timeline) || !timeline.samples(RegionField.class).isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1)
                ? Hint.logging(timeline, "gc*", "")
                : RegionMapLane.recordingHint(timeline);
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return logsCounts(timeline) ? List.of(MOMENT) : List.of();
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        drawing.measure(Quantity.COUNT);
        List<SeriesPlot.Layer> stack = new ArrayList<>();
        SeriesPlot plot;
        if (logsCounts(view.timeline())) {
            Samples<HeapField> readings = view.timeline().heap().readings();
            Figure figure = view.choice(MOMENT).equals("After GC") ? Figure.REGIONS_AFTER : Figure.REGIONS_BEFORE;
            plot = SeriesPlot.of(drawing, readings);
            for (Space space : List.of(Space.ARCHIVE, Space.OLD, Space.HUMONGOUS, Space.SURVIVOR, Space.EDEN)) {
                HeapField field = HeapField.of(space, figure);
                if (readings.has(field)) {
                    stack.add(
                            plot.layer(space.label(), Colors.of(space), Style.SOLID, row -> readings.get(field, row)));
                }
            }
        } else {
            RegionHistory history = RegionHistory.of(view.timeline());
            plot = new SeriesPlot(drawing, view.columns(history.size(), history::time), row -> -1);
            for (String type : history.types()) {
                stack.add(plot.layer(type, Colors.ofRegion(type), Style.SOLID, row -> history.count(type, row)));
            }
        }
        plot.areas(stack);
        plot.tips();
    }

    private static boolean logsCounts(Timeline timeline) {
        return timeline.heap().readings().has(HeapField.OLD_REGIONS_AFTER);
    }
}
