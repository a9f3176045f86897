package dev.pauseline.app.chart.lanes.regions;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Event;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RegionField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RegionHistory;
import java.util.List;

/** The heap region by region, at the selected moment. */
final class RegionMapLane extends Lane {
    /** The height for which the cells come out square. */
    private static final double USUAL_HEIGHT = 170;

    RegionMapLane() {
        super(
                "region-map",
                "Region map",
                LaneGroup.STATISTICS,
                "Each region by type, from region 0 at the top left, as the selected event began, or else at the end of the visible range.");
    }

    @Override
    public boolean hasAxes() {
        return false;
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1, Collector.SHENANDOAH);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.samples(RegionField.class).isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return recordingHint(timeline);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Timeline timeline = view.timeline();
        double moment = view.viewpoint()
                .selection()
                .map(Event::start)
                .orElse(Math.min(view.range().to(), timeline.span().to()));
        RegionHistory history = RegionHistory.of(timeline);
        Samples<RegionField> changes = timeline.samples(RegionField.class);
        int[] map = history.mapAt(moment);
        int across =
                (int) Math.max(1, Math.min(map.length, Math.ceil(Math.sqrt(map.length * view.width() / USUAL_HEIGHT))));
        int down = Math.max(1, (map.length + across - 1) / across);
        drawing.xScale(new Scale(0, across, false, List.of()));
        drawing.yScale(new Scale(0, down, false, List.of()));
        drawing.note("at " + view.time(moment));
        history.types().forEach(type -> drawing.series(type, Colors.ofRegion(type), Style.SOLID));
        double gap = view.width() / across >= 6 ? 0.06 : 0;
        for (int index = 0; index < map.length; index++) {
            int row = map[index];
            if (row >= 0) {
                String type = changes.label(row);
                String name = "Region " + index;
                int left = index % across;
                int top = down - index / across;
                drawing.cell(
                        drawing.series(type, Colors.ofRegion(type), Style.SOLID),
                        left + gap,
                        left + 1 - gap,
                        top - 1 + gap,
                        top - gap,
                        type.equals(RegionField.FREE) ? 0.45 : 1);
                drawing.target(
                        left,
                        left + 1,
                        top - 0.5,
                        -1,
                        () -> new Tip(name, type)
                                .add("Since", view.time(changes.time(row)))
                                .add("Used then", Quantity.BYTES, changes.get(RegionField.USED_BYTES, row)));
            }
        }
    }

    static Hint recordingHint(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1)
                ? Hint.recording("jdk.G1HeapRegionInformation", "jdk.G1HeapRegionTypeChange")
                : Hint.recording("jdk.ShenandoahHeapRegionInformation", "jdk.ShenandoahHeapRegionStateChange");
    }
}
