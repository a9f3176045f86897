package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Unit;
import dev.pauseline.model.Format;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RuntimeTotalsField;
import java.util.List;

/** The running totals of a runtime that reports no single pauses. */
public final class RuntimeTotalsLane extends Lane {
    private static final List<FieldChart<RuntimeTotalsField>> CHARTS = List.of(
            new FieldChart<>(
                    "Total time",
                    Unit.SECONDS,
                    false,
                    List.of(
                            new FieldChart.Entry<>(RuntimeTotalsField.PAUSE_SECONDS, "Paused", Hue.VERMILION),
                            new FieldChart.Entry<>(RuntimeTotalsField.COLLECTION_SECONDS, "Collecting", Hue.BLUE))),
            new FieldChart<>(
                    "Longest",
                    Unit.SECONDS,
                    false,
                    List.of(
                            new FieldChart.Entry<>(
                                    RuntimeTotalsField.LONGEST_PAUSE_SECONDS, "Longest pause", Hue.VERMILION),
                            new FieldChart.Entry<>(
                                    RuntimeTotalsField.LONGEST_COLLECTION_SECONDS, "Longest collection", Hue.BLUE))),
            new FieldChart<>(
                    "Collections",
                    Unit.COUNT,
                    false,
                    List.of(new FieldChart.Entry<>(RuntimeTotalsField.COLLECTIONS, "Collections", Hue.INDIGO))),
            new FieldChart<>(
                    "Allocated",
                    Unit.BYTES,
                    false,
                    List.of(new FieldChart.Entry<>(RuntimeTotalsField.ALLOCATED_BYTES, "Allocated", Hue.GREEN))));

    public RuntimeTotalsLane() {
        super(
                "totals",
                "Running totals",
                LaneGroup.ESSENTIALS,
                "Collections and their time since the program started.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return timeline.source().format() == Format.D_SAMPLES && hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return CHARTS.stream().anyMatch(chart -> chart.hasData(timeline.samples(RuntimeTotalsField.class)));
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying("These samples have no GC.profileStats columns.");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return FieldChart.options(CHARTS, timeline.samples(RuntimeTotalsField.class));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        FieldChart.draw(CHARTS, view.timeline().samples(RuntimeTotalsField.class), drawing);
    }
}
