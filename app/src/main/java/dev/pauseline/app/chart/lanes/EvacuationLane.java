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
import dev.pauseline.model.Format;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.EvacuationPlanField;
import java.util.List;

/** What Shenandoah planned to move when it chose each collection set. */
public final class EvacuationLane extends Lane {
    private static final List<FieldChart<EvacuationPlanField>> CHARTS = List.of(
            new FieldChart<>(
                    "Bytes to copy",
                    Unit.BYTES,
                    true,
                    List.of(
                            new FieldChart.Entry<>(EvacuationPlanField.YOUNG_BYTES_TO_COPY, "Young, to copy", Hue.SKY),
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.PROMOTED_BYTES_TO_COPY, "Promoted, to copy", Hue.ORANGE),
                            new FieldChart.Entry<>(EvacuationPlanField.OLD_BYTES_TO_COPY, "Old, to copy", Hue.BLUE))),
            new FieldChart<>(
                    "Garbage",
                    Unit.BYTES,
                    true,
                    List.of(
                            new FieldChart.Entry<>(EvacuationPlanField.IMMEDIATE_BYTES, "Immediate garbage", Hue.GREEN),
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_GARBAGE_BYTES,
                                    "Garbage in the collection set",
                                    Hue.SAND))),
            new FieldChart<>(
                    "Collection set",
                    Unit.BYTES,
                    false,
                    List.of(
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_USED_BYTES,
                                    "Used in the collection set",
                                    Hue.INDIGO),
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_LIVE_BYTES,
                                    "Live in the collection set",
                                    Hue.PINK))),
            new FieldChart<>(
                    "Regions",
                    Unit.COUNT,
                    true,
                    List.of(
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_REGIONS, "Collection set regions", Hue.INDIGO),
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.IMMEDIATE_REGIONS, "Immediate regions", Hue.GREEN),
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.REGULAR_REGIONS_PROMOTED_IN_PLACE,
                                    "Regular, promoted in place",
                                    Hue.BLUE),
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.HUMONGOUS_REGIONS_PROMOTED_IN_PLACE,
                                    "Humongous, promoted in place",
                                    Hue.ORANGE),
                            new FieldChart.Entry<>(EvacuationPlanField.FREE_REGIONS, "Free regions", Hue.GREY))),
            new FieldChart<>(
                    "Promotion in place",
                    Unit.BYTES,
                    true,
                    List.of(
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.PROMOTED_IN_PLACE_GARBAGE_BYTES,
                                    "Garbage promoted in place",
                                    Hue.SAND),
                            new FieldChart.Entry<>(
                                    EvacuationPlanField.PROMOTED_IN_PLACE_FREE_BYTES,
                                    "Free space promoted in place",
                                    Hue.GREY))));

    public EvacuationLane() {
        super(
                "evacuation",
                "Evacuation plan",
                LaneGroup.MEMORY,
                "What each Shenandoah cycle planned to copy, promote in place and free at once.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.SHENANDOAH);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return CHARTS.stream().anyMatch(chart -> chart.hasData(timeline.samples(EvacuationPlanField.class)));
    }

    @Override
    public Hint hint(Timeline timeline) {
        return timeline.source().format() == Format.JFR
                ? new Hint(
                        "Recorded from JDK 25 on, in generational mode, with",
                        "-XX:StartFlightRecording:filename=gc.jfr,gc=high")
                : Hint.logging(timeline, "gc*", "-XX:+PrintGCDetails");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return FieldChart.options(CHARTS, timeline.samples(EvacuationPlanField.class));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        FieldChart.draw(CHARTS, view.timeline().samples(EvacuationPlanField.class), drawing);
        drawing.note("as planned");
    }
}
