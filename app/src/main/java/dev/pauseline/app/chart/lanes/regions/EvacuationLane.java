package dev.pauseline.app.chart.lanes.regions;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.lanes.plot.FieldLane;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.EvacuationPlanField;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.parsers.formats.capture.Entry;
import java.util.List;

/** What Shenandoah planned to move when it chose each collection set. */
final class EvacuationLane extends FieldLane<EvacuationPlanField> {
    private static final List<Chart<EvacuationPlanField>> CHARTS = List.of(
            new Chart<>(
                    "Bytes to copy",
                    Quantity.BYTES,
                    true,
                    List.of(
                            new Entry<>(EvacuationPlanField.YOUNG_BYTES_TO_COPY, "Young, to copy", Hue.SKY),
                            new Entry<>(EvacuationPlanField.PROMOTED_BYTES_TO_COPY, "Promoted, to copy", Hue.AZURE),
                            new Entry<>(EvacuationPlanField.OLD_BYTES_TO_COPY, "Old, to copy", Hue.BLUE))),
            new Chart<>(
                    "Garbage",
                    Quantity.BYTES,
                    true,
                    List.of(
                            new Entry<>(EvacuationPlanField.IMMEDIATE_BYTES, "Immediate garbage", Hue.GREEN),
                            new Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_GARBAGE_BYTES,
                                    "Garbage in the collection set",
                                    Hue.SAND))),
            new Chart<>(
                    "Collection set",
                    Quantity.BYTES,
                    false,
                    List.of(
                            new Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_USED_BYTES,
                                    "Used in the collection set",
                                    Hue.INDIGO),
                            new Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_LIVE_BYTES,
                                    "Live in the collection set",
                                    Hue.PINK))),
            new Chart<>(
                    "Regions",
                    Quantity.COUNT,
                    true,
                    List.of(
                            new Entry<>(
                                    EvacuationPlanField.COLLECTION_SET_REGIONS, "Collection set regions", Hue.INDIGO),
                            new Entry<>(EvacuationPlanField.IMMEDIATE_REGIONS, "Immediate regions", Hue.GREEN),
                            new Entry<>(
                                    EvacuationPlanField.REGULAR_REGIONS_PROMOTED_IN_PLACE,
                                    "Regular, promoted in place",
                                    Hue.BLUE),
                            new Entry<>(
                                    EvacuationPlanField.HUMONGOUS_REGIONS_PROMOTED_IN_PLACE,
                                    "Humongous, promoted in place",
                                    Hue.PINK),
                            new Entry<>(EvacuationPlanField.FREE_REGIONS, "Free regions", Hue.GREY))),
            new Chart<>(
                    "Promotion in place",
                    Quantity.BYTES,
                    true,
                    List.of(
                            new Entry<>(
                                    EvacuationPlanField.PROMOTED_IN_PLACE_GARBAGE_BYTES,
                                    "Garbage promoted in place",
                                    Hue.SAND),
                            new Entry<>(
                                    EvacuationPlanField.PROMOTED_IN_PLACE_FREE_BYTES,
                                    "Free space promoted in place",
                                    Hue.GREY))));

    EvacuationLane() {
        super(
                "evacuation",
                "Evacuation plan",
                LaneGroup.MEMORY,
                "What each Shenandoah cycle planned to copy, promote in place and free at once.",
                EvacuationPlanField.class,
                CHARTS);
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.SHENANDOAH);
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
    public void draw(LaneView view, Drawing drawing) {
        super.draw(view, drawing);
        drawing.note("as planned");
    }
}
