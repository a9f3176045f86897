package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.TimeScale;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.text.Units;
import java.util.function.ToDoubleFunction;

/** Draws a share of the time as a strip beneath the plot. Its steps lie on round times, so that they hold still while the view pans. */
final class ShareSteps {
    private ShareSteps() {}

    static void draw(Drawing drawing, String name, int steps, ToDoubleFunction<TimeRange> secondsWithin) {
        LaneView view = drawing.view();
        TimeRange range = view.range();
        double step = TimeScale.step(range.length() / steps, view.viewpoint().time());
        Series series = drawing.series(name, Hue.SLATE, Series.Style.STRIP);
        double most = 0;
        for (long i = (long) Math.floor(range.from() / step); i * step < range.to(); i++) {
            TimeRange window = new TimeRange(i * step, (i + 1) * step)
                    .clippedTo(view.timeline().span());
            // A sliver beside a gap or an end of the run is mostly one pause, and would dwarf the real steps.
            double seen = view.timeline().coverage().seenSeconds(window);
            if (seen >= step / 2) {
                double percent = 100 * secondsWithin.applyAsDouble(window) / seen;
                for (TimeRange part : view.timeline().coverage().seenWithin(window)) {
                    drawing.share(series, part.from(), part.to(), percent);
                }
                most = Math.max(most, percent);
            }
        }
        if (most > 0 && series.shown()) {
            drawing.note("up to " + Units.percent(most) + " of " + Units.duration(step));
        }
    }
}
