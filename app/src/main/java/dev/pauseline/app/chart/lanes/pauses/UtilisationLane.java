package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.PausedTime;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.stream.IntStream;

/** Minimum mutator utilisation: the worst share of a window of each length that the application got. */
final class UtilisationLane extends PauseLengthLane {
    private static final double SHORTEST_WINDOW = 0.001;
    private static final int POINTS = 32;

    UtilisationLane() {
        super(
                "mmu",
                "Minimum utilisation",
                LaneGroup.STATISTICS,
                "For each window length, the smallest share of any such window that was left to the application.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return super.appliesTo(timeline) && timeline.axis().isTimed();
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        TimeRange range = view.range().clippedTo(view.timeline().span());
        PausedTime paused = new PausedTime(view.timeline(), range);
        double longest = Math.max(range.length(), 10 * SHORTEST_WINDOW);
        Scale decades = Scale.logarithmic(Quantity.SECONDS, SHORTEST_WINDOW * 1.5, longest, view.width() / 70);
        drawing.xScale(decades);
        drawing.yScale(Scale.linear(Quantity.PERCENT, 100, 3));
        Series series = drawing.series("Worst window", Hue.INK, Style.LINE);
        double[] windows = IntStream.rangeClosed(0, POINTS)
                .mapToDouble(i ->
                        Math.min(longest, SHORTEST_WINDOW * Math.pow(longest / SHORTEST_WINDOW, (double) i / POINTS)))
                .filter(window -> window <= range.length())
                .toArray();
        double[] percents = new double[windows.length];
        for (int i = 0; i < windows.length; i++) {
            double window = windows[i];
            double percent = paused.minimumUtilisationPercent(window).orElse(100);
            percents[i] = percent;
            drawing.target(
                    window,
                    window,
                    percent,
                    -1,
                    () -> new Tip("Any " + Units.duration(window), "")
                            .add("Application ran at least", Quantity.PERCENT, percent));
        }
        drawing.line(series, windows, percents);
    }
}
