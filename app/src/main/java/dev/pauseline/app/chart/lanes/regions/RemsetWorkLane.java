package dev.pauseline.app.chart.lanes.regions;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series.Style;
import dev.pauseline.app.chart.lanes.pauses.PauseLanes;
import dev.pauseline.app.chart.lanes.plot.PhaseValues;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What remembered sets cost G1's pauses. It needs no summaries, only detailed phases. */
final class RemsetWorkLane extends Lane {
    private static final String CARDS = "Cards scanned";

    RemsetWorkLane() {
        super(
                "remset-work",
                "Remembered-set work",
                LaneGroup.REMEMBERED_SETS,
                "Pause time spent updating and scanning remembered sets, or the cards scanned.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return time(timeline, PhaseCategory.REMSET_SCAN).exist()
                || time(timeline, PhaseCategory.REMSET_UPDATE).exist();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(timeline, "gc*,gc+phases=debug", "-XX:+PrintGCDetails");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return cards(timeline).exist() ? List.of(measures(timeline)) : List.of();
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        Timeline timeline = view.timeline();
        SeriesPlot plot = SeriesPlot.ofPauses(drawing);
        List<SeriesPlot.Layer> stack = new ArrayList<>();
        if (view.choice(measures(timeline)).equals(CARDS)) {
            drawing.measure(Quantity.COUNT);
            stack.add(plot.layer(CARDS, Colors.of(PhaseCategory.REMSET_SCAN), Style.SOLID, cards(timeline)::sum));
        } else {
            drawing.measure(Quantity.SECONDS);
            for (PhaseCategory category : List.of(PhaseCategory.REMSET_UPDATE, PhaseCategory.REMSET_SCAN)) {
                PhaseValues seconds = time(timeline, category);
                if (seconds.exist()) {
                    stack.add(plot.layer(category.label(), Colors.of(category), Style.SOLID, seconds::sum));
                }
            }
            drawing.note(
                    time(timeline, PhaseCategory.REMSET_SCAN).exist()
                            ? PauseLanes.scanCaveat(timeline)
                            : "the scan needs gc+phases=debug");
        }
        plot.bars(stack);
        int longest = timeline.pauses().longest(timeline.pauses().overlapping(view.range()));
        if (drawing.quantity() == Quantity.SECONDS && longest >= 0) {
            // An axis fitted to a trifle would make it look like trouble.
            double least = timeline.pauses().duration(longest) / 4;
            if (drawing.highest() > 0
                    && drawing.highest() < least / 5
                    && drawing.note().isEmpty()) {
                drawing.note("little: at most " + Units.duration(drawing.highest()) + " of a pause");
            }
            drawing.fitTo(Math.max(drawing.highest(), least));
        }
        plot.tips((tip, row) ->
                tip.add("Whole pause", Quantity.SECONDS, timeline.pauses().duration(row)));
    }

    private static LaneOption measures(Timeline timeline) {
        return cards(timeline).exist() ? LaneOption.of("Measure", "Time", CARDS) : LaneOption.of("Measure", "Time");
    }

    private static PhaseValues time(Timeline timeline, PhaseCategory category) {
        return new PhaseValues(
                timeline.pauses(),
                type -> type.unit().isTime() && PhaseCategory.of(type.name()).equals(Optional.of(category)));
    }

    private static PhaseValues cards(Timeline timeline) {
        return new PhaseValues(timeline.pauses(), type -> type.name().equals("Scanned Cards"));
    }
}
