package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.model.stats.Quantity;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;

/** Pause length by percentile, on an axis that gives each further nine the same room. */
final class PercentileCurve {
    private static final double[] MARKED = {0, 50, 90, 99, 99.9, 99.99, 99.999};
    private static final int POINTS_PER_NINE = 8;

    private PercentileCurve() {}

    /** Lays the axis out as far as this many pauses can tell; its end is the longest pause. Returns that end. */
    static int prepare(Drawing drawing, long pauseCount) {
        int nines = (int) Math.max(1, Math.ceil(Math.log10(Math.max(1.0, (double) pauseCount) + 1)));
        List<Scale.Tick> ticks = new ArrayList<>();
        for (double percent : MARKED) {
            double position = -Math.log10(1 - percent / 100);
            boolean crowded = percent == 50 && position / nines * drawing.view().width() < 34;
            if (position < nines - 0.5 && !crowded) {
                ticks.add(new Scale.Tick(position, percent == 0 ? "min" : name(percent)));
            }
        }
        ticks.add(new Scale.Tick(nines, "max"));
        drawing.xScale(new Scale(0, nines, false, ticks));
        drawing.measure(Quantity.SECONDS);
        return nines;
    }

    static void draw(Drawing drawing, Series series, DoubleFunction<OptionalDouble> percentiles, int nines) {
        if (percentiles.apply(100).isEmpty()) {
            return;
        }
        double[] xs = new double[nines * POINTS_PER_NINE + 1];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = (double) i / POINTS_PER_NINE;
            double percent = i == xs.length - 1 ? 100 : Math.round(1e6 * (1 - Math.pow(10, -xs[i]))) / 1e4;
            double seconds = percentiles.apply(percent).orElseThrow();
            ys[i] = seconds;
            drawing.target(
                    xs[i],
                    xs[i],
                    seconds,
                    -1,
                    () -> new Tip(percent == 100 ? "Longest" : name(percent), "")
                            .add(series, Quantity.SECONDS, seconds));
        }
        drawing.line(series, xs, ys);
    }

    private static String name(double percent) {
        return "p" + BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString();
    }
}
