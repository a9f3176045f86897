package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.model.Allocation;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns amounts between collections into a stepped rate. Steps narrower than a few pixels are joined: two collections
 * a millisecond apart would otherwise show a rate that is only the rounding of their sizes.
 */
final class RateSteps implements Allocation.Step {
    private static final int LEAST_PIXELS = 4;

    private record Step(double from, double to, double rate) {}

    private final LaneView view;
    private final double leastSeconds;
    private final List<Step> steps = new ArrayList<>();
    private double from = Double.NaN;
    private double seconds;
    private double bytes;

    RateSteps(LaneView view) {
        this.view = view;
        this.leastSeconds = Math.max(0.01, view.range().length() / view.width() * LEAST_PIXELS);
    }

    @Override
    public void accept(double start, double end, double amount) {
        if (Double.isNaN(amount)) {
            return;
        }
        if (Double.isNaN(from) || followsGap(start)) {
            from = start;
            seconds = 0;
            bytes = 0;
        }
        seconds += end - start;
        bytes += amount;
        if (seconds >= leastSeconds) {
            steps.add(new Step(from, end, bytes / seconds));
            from = Double.NaN;
        }
    }

    /** A gap narrower than a step is left out of its rate, but does not end it. */
    private boolean followsGap(double start) {
        return start > from && view.timeline().coverage().missingSeconds(new TimeRange(from, start)) >= leastSeconds;
    }

    void draw(Drawing drawing, String name, Hue hue) {
        Series series = drawing.series(name, hue, Style.LINE);
        double[] xs = new double[2 * steps.size()];
        double[] ys = new double[xs.length];
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            xs[2 * i] = step.from();
            xs[2 * i + 1] = step.to();
            ys[2 * i] = step.rate();
            ys[2 * i + 1] = step.rate();
            if (series.shown()) {
                drawing.target(
                        step.from(),
                        step.to(),
                        step.rate(),
                        -1,
                        () -> new Tip(name, view.time(step.from()) + " to " + view.time(step.to()))
                                .add(series, Quantity.BYTES_PER_SECOND, step.rate()));
            }
        }
        drawing.line(series, xs, ys);
    }
}
