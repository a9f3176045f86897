package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.Stalls;
import java.util.ArrayList;
import java.util.List;

/** Threads that waited for ZGC or Shenandoah, over the share of time in which any did. */
final class StallsLane extends Lane {
    private static final int SHARE_STEPS = 30;

    StallsLane() {
        super(
                "stalls",
                "Stalls and pacing",
                LaneGroup.OTHER_STOPS,
                "Each wait of one thread for the collector. It is no pause: other threads may run on. The strip beneath is darker where threads waited for more of the time.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.Z, Collector.SHENANDOAH) || hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.samples(StallField.class).isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying(
                timeline.coverage().has(Coverage.Caveat.STALLS_OMITTED)
                        ? "This source does not show them. A text log with -Xlog:gc* does."
                        : "No thread had to wait.");
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<StallField> samples = view.timeline().samples(StallField.class);
        Stalls stalls = new Stalls(view.timeline());
        drawing.measure(Quantity.SECONDS);
        SeriesPlot plot = SeriesPlot.of(drawing, samples);
        List<SeriesPlot.Layer> layers = new ArrayList<>();
        for (Stalls.Kind kind : Stalls.Kind.values()) {
            if (samples.has(kind.field())) {
                Hue hue = kind == Stalls.Kind.ALLOCATION ? Hue.VERMILION : Hue.ORANGE;
                Series.Style style = kind == Stalls.Kind.RELOCATION ? Series.Style.DIAMOND : Series.Style.TRIANGLE;
                layers.add(plot.layer(kind.label(), hue, style, row -> samples.get(kind.field(), row)));
            }
        }
        if (view.timeline().axis().isTimed()) {
            // Pacing is known only for whole cycles, so a shorter step would show a rhythm that never was.
            int count = samples.within(view.range()).count();
            int steps =
                    samples.has(StallField.PACED_SECONDS) ? Math.max(1, Math.min(SHARE_STEPS, count / 2)) : SHARE_STEPS;
            ShareSteps.draw(drawing, "Time stalled", steps, stalls::secondsWithin);
        }
        layers.forEach(plot::pins);
        plot.tips(
                row -> stalls.kind(row).label(),
                (tip, row) -> tip.add(
                                "Added up over", Quantity.SECONDS, samples.get(StallField.PACING_PERIOD_SECONDS, row))
                        .add("Thread", samples.label(row)));
    }
}
