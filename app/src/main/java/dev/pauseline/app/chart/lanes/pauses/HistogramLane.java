package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.model.stats.PauseHistogram;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;

/** The pauses of the visible range by length. */
final class HistogramLane extends PauseLengthLane {
    private static final int LABEL_PIXELS = 52;

    HistogramLane() {
        super(
                "histogram",
                "Pause histogram",
                LaneGroup.STATISTICS,
                "How many pauses in the visible range had each length.");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        List<PauseHistogram.Bucket> buckets = PauseHistogram.of(view.timeline(), view.range());
        drawing.measure(Quantity.COUNT);
        Series series = drawing.series("Pauses", Hue.SLATE, Style.SOLID);
        int stride = buckets.size() * LABEL_PIXELS / view.width() + 1;
        List<Scale.Tick> ticks = new ArrayList<>();
        for (int i = 0; i < buckets.size(); i++) {
            PauseHistogram.Bucket bucket = buckets.get(i);
            if (i % stride == 0) {
                ticks.add(new Scale.Tick(i, Units.duration(bucket.fromSeconds())));
            }
            if (i + 1 == buckets.size() && (i + 1) % stride == 0) {
                ticks.add(new Scale.Tick(i + 1, Units.duration(bucket.toSeconds())));
            }
            if (bucket.count() > 0) {
                drawing.cell(series, i + 0.04, i + 0.96, 0, (double) bucket.count(), 1);
            }
            drawing.target(
                    i,
                    i + 1,
                    (double) bucket.count(),
                    -1,
                    () -> new Tip(
                                    Units.duration(bucket.fromSeconds()) + " to " + Units.duration(bucket.toSeconds()),
                                    "")
                            .add(series, Quantity.COUNT, (double) bucket.count())
                            .add("In all", Quantity.SECONDS, bucket.totalSeconds()));
        }
        drawing.xScale(new Scale(0, Math.max(1, buckets.size()), false, ticks));
    }
}
