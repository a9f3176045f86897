package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Unit;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.FreeSpaceField;
import java.util.List;

/** CMS's free lists, Shenandoah's free set and D's pools. */
public final class FreeSpaceLane extends Lane {
    private static final List<FieldChart<FreeSpaceField>> CHARTS = List.of(
            new FieldChart<>(
                    "Bytes",
                    Unit.BYTES,
                    false,
                    List.of(
                            new FieldChart.Entry<>(FreeSpaceField.USED_BYTES, "Used", Hue.BLUE),
                            new FieldChart.Entry<>(FreeSpaceField.POOL_BYTES, "Pools", Hue.SLATE),
                            new FieldChart.Entry<>(FreeSpaceField.FREE_BYTES, "Free", Hue.GREEN),
                            new FieldChart.Entry<>(FreeSpaceField.LARGEST_BLOCK_BYTES, "Largest block", Hue.ORANGE),
                            new FieldChart.Entry<>(FreeSpaceField.FREE_LIST_BYTES, "On free lists", Hue.PINK),
                            new FieldChart.Entry<>(FreeSpaceField.RESERVE_BYTES, "Reserve", Hue.INDIGO))),
            new FieldChart<>(
                    "Blocks",
                    Unit.COUNT,
                    false,
                    List.of(
                            new FieldChart.Entry<>(FreeSpaceField.FREE_BLOCKS, "Free blocks", Hue.GREEN),
                            new FieldChart.Entry<>(FreeSpaceField.LARGE_OBJECTS, "Large objects", Hue.ORANGE))),
            new FieldChart<>(
                    "Fragmentation",
                    Unit.PERCENT,
                    false,
                    List.of(
                            new FieldChart.Entry<>(FreeSpaceField.FRAGMENTATION, "Fragmentation", Hue.VERMILION),
                            new FieldChart.Entry<>(
                                    FreeSpaceField.INTERNAL_FRAGMENTATION, "Internal fragmentation", Hue.INDIGO))));

    public FreeSpaceLane() {
        super("free-space", "Free space", LaneGroup.MEMORY, "Plenty free with a small largest block is fragmentation.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.CMS, Collector.SHENANDOAH, Collector.D) || hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return CHARTS.stream().anyMatch(chart -> chart.hasData(timeline.samples(FreeSpaceField.class)));
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.CMS)
                ? Hint.logging(timeline, "gc*,gc+freelist*=debug", "-XX:+PrintGCDetails -XX:PrintFLSStatistics=1")
                : Hint.logging(timeline, "gc*", "-XX:+PrintGCDetails");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return FieldChart.options(CHARTS, timeline.samples(FreeSpaceField.class));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        FieldChart.draw(CHARTS, view.timeline().samples(FreeSpaceField.class), drawing);
    }
}
