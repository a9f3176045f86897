package dev.pauseline.app.chart.lanes.process;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Heap;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.OccupancyField;
import dev.pauseline.model.series.Space;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.Quantity;

/** Class metadata after each collection. */
final class MetaspaceLane extends Lane {

    MetaspaceLane() {
        super(
                "metaspace",
                "Metaspace",
                LaneGroup.OTHER_STOPS,
                "Class metadata in use; the permanent generation up to JDK 7. Steady growth is a class-loader leak.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.isHotSpot(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return timeline.heap().reports(Space.METASPACE)
                || timeline.samples(OccupancyField.class).has(OccupancyField.METASPACE);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return timeline.source().format() == Format.LEGACY_LOG
                ? new Hint("Logged at full collections, and at every pause with", "-XX:+PrintHeapAtGC")
                : Hint.logging(timeline, "gc*", "-XX:+PrintHeapAtGC");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        drawing.measure(Quantity.BYTES);
        Heap heap = view.timeline().heap();
        Samples<OccupancyField> sampled = view.timeline().samples(OccupancyField.class);
        boolean live = sampled.has(OccupancyField.METASPACE);
        SeriesPlot plot = SeriesPlot.of(drawing, live ? sampled : heap.readings());
        plot.line(plot.layer(
                "Used",
                Colors.of(Space.METASPACE),
                Style.LINE,
                row -> live ? sampled.get(OccupancyField.METASPACE, row) : heap.after(Space.METASPACE, row)));
        // Before JDK 16 the figure in brackets is a gigabyte of reserved address space, which would flatten the line.
        boolean committed = view.timeline()
                .jvm()
                .jdk()
                .filter(jdk -> jdk.oldest() >= 16 || jdk.newest() <= 7)
                .isPresent();
        if (!live && committed && heap.readings().has(HeapField.METASPACE_CAPACITY)) {
            plot.line(plot.layer("Committed", Hue.SLATE, Style.DASHED, row -> heap.capacity(Space.METASPACE, row)));
        }
        plot.tips();
    }
}
