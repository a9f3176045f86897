package dev.pauseline.app.chart.lanes.process;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.remedies.Recipes;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.series.ThrottlingField;
import dev.pauseline.model.stats.Quantity;
import java.util.function.IntToDoubleFunction;

/** How often the container used up its CPU quota. */
final class ThrottlingLane extends Lane {
    ThrottlingLane() {
        super(
                "throttling",
                "CPU throttling",
                LaneGroup.OTHER_STOPS,
                "The share of the scheduler's periods in which the container used up its CPU quota. All its threads then wait, also in a pause.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.isHotSpot(timeline) && timeline.axis().isTimed();
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return !timeline.samples(ThrottlingField.class).isEmpty();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return new Hint(
                "Needs a JFR recording of JDK 17 or later, from a container with a CPU quota. Add",
                Recipes.atLaunch(timeline, Subject.ALLOCATIONS));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Samples<ThrottlingField> samples = view.timeline().samples(ThrottlingField.class);
        drawing.measure(Quantity.PERCENT);
        Series series = drawing.series("Periods throttled", Hue.ORANGE, Series.Style.SOLID);
        IntToDoubleFunction percent = row ->
                100 * samples.get(ThrottlingField.THROTTLED_PERIODS, row) / samples.get(ThrottlingField.PERIODS, row);
        for (int row : view.highest(view.columns(samples), series.name(), percent)) {
            double to = samples.time(row);
            double from = to - samples.get(ThrottlingField.SECONDS, row);
            if (view.range().overlap(from, to) > 0) {
                drawing.bar(series, from, to, 0, percent.applyAsDouble(row));
                drawing.target(
                        from,
                        to,
                        percent.applyAsDouble(row),
                        -1,
                        () -> new Tip(title(), view.time(from) + " to " + view.time(to))
                                .add(series, Quantity.PERCENT, percent.applyAsDouble(row))
                                .add(
                                        "Time throttled, over all CPUs",
                                        Quantity.SECONDS,
                                        samples.get(ThrottlingField.THROTTLED_SECONDS, row)));
            }
        }
    }
}
