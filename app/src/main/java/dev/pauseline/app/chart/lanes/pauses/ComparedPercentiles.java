package dev.pauseline.app.chart.lanes.pauses;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneSettings;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Choice;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Stalls;
import dev.pauseline.model.store.Percentiles;
import java.util.List;
import java.util.function.Supplier;

/** The pause percentiles of several runs, one over the other, with their stalls and the user's goal. */
public final class ComparedPercentiles extends Lane {
    /** One for each of {@link Choice#MOST_RUNS}. */
    private static final List<Hue> HUES =
            List.of(Hue.AZURE, Hue.PINK, Hue.GREEN, Hue.INDIGO, Hue.BROWN, Hue.LIME, Hue.SLATE, Hue.AQUA);

    public record Curve(String name, RunStatistics run) {}

    private final Supplier<List<Curve>> curves;

    /** They are asked for at each drawing. */
    public ComparedPercentiles(Supplier<List<Curve>> curves) {
        super(
                "both-percentiles",
                "Pause percentiles",
                LaneGroup.STATISTICS,
                "The pauses of each run by percentile. Stalls, which no pause time includes, are dashed.");
        this.curves = curves;
    }

    /** After warm-up, as they are judged. */
    public static List<Curve> curvesOf(Choice choice) {
        return choice.contenders().stream()
                .map(contender -> new Curve(contender.name(), contender.run().settled()))
                .toList();
    }

    /** The pauses of different collectors can lie a thousand times apart. */
    public LaneSettings onLogScale() {
        return LaneSettings.DEFAULT.choose(this, LaneOption.SCALE.name(), "Log");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return true;
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return curves.get().stream()
                .map(curve -> curve.run().timeline())
                .anyMatch(run ->
                        !run.pauses().isEmpty() || run.samples(StallField.class).size() > 0);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying("No run has a pause.");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return List.of(LaneOption.SCALE);
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        List<Curve> all = curves.get();
        int nines = PercentileCurve.prepare(
                drawing,
                all.stream()
                        .mapToLong(curve -> curve.run().figures().pauseCount())
                        .max()
                        .orElse(0));
        for (int i = 0; i < all.size(); i++) {
            String name = all.get(i).name();
            RunStatistics run = all.get(i).run();
            Percentiles stalls = new Percentiles(new Stalls(run.timeline()).lengths(run.sampledRange()));
            PercentileCurve.draw(
                    drawing, drawing.series(name, HUES.get(i), Style.LINE), run.figures()::percentileSeconds, nines);
            PercentileCurve.draw(
                    drawing, drawing.series(name + " stalls", HUES.get(i), Style.DASHED), stalls::at, nines);
        }
        GoalLine.draw(drawing, all.get(0).run().timeline(), 0, nines);
    }
}
