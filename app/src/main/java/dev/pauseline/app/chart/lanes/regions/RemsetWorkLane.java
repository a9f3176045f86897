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
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.app.chart.lanes.plot.SeriesPlot;
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.stats.PhaseCategory;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RemsetWork;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** What remembered sets cost G1's pauses. {@link RemsetLane} draws the same, and this lane lets it show sizes meanwhile. */
final class RemsetWorkLane extends Lane {
    static final String CARDS = "Cards scanned";

    private static final LaneOption MEASURE = LaneOption.of("Measure", "Time", CARDS);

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
        RemsetWork work = new RemsetWork(timeline);
        return work.hasScanning() || work.hasMerging();
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(timeline, "gc*,gc+phases=debug", "-XX:+PrintGCDetails");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return new RemsetWork(timeline).hasScannedCards() ? List.of(MEASURE) : List.of();
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        if (new RemsetWork(view.timeline()).hasScannedCards()
                && view.choice(MEASURE).equals(CARDS)) {
            drawCards(view, drawing);
        } else {
            drawTime(view, drawing);
        }
    }

    static void drawTime(LaneView view, Drawing drawing) {
        Events pauses = view.timeline().pauses();
        RemsetWork work = new RemsetWork(view.timeline());
        drawing.measure(Quantity.SECONDS);
        drawing.note(work.hasScanning() ? PauseLanes.scanCaveat(view.timeline()) : "the scan needs gc+phases=debug");
        SeriesPlot plot = SeriesPlot.ofPauses(drawing);
        plot.bars(List.of(
                layer(plot, PhaseCategory.REMSET_UPDATE, row -> work.of(row).mergeSeconds()),
                layer(plot, PhaseCategory.REMSET_SCAN, row -> work.of(row).scanSeconds())));
        // An axis fitted to a trifle would make it look like trouble.
        for (int row : view.highest(
                view.pauseColumns(),
                "all but full",
                each -> pauses.kind(each) == EventKind.FULL ? Double.NaN : pauses.duration(each))) {
            drawing.fitTo(Math.max(drawing.highest(), pauses.duration(row) / 4));
        }
        plot.tips((tip, row) -> tip.add("Whole pause", Quantity.SECONDS, pauses.duration(row))
                .add(CARDS, Quantity.COUNT, work.of(row).scannedCards()));
    }

    private static SeriesPlot.Layer layer(SeriesPlot plot, PhaseCategory category, IntToDoubleFunction seconds) {
        return plot.layer(category.label(), Colors.of(category), Style.SOLID, seconds);
    }

    static void drawCards(LaneView view, Drawing drawing) {
        RemsetWork work = new RemsetWork(view.timeline());
        drawing.measure(Quantity.COUNT);
        SeriesPlot plot = SeriesPlot.ofPauses(drawing);
        plot.bars(List.of(plot.layer(
                CARDS,
                Colors.of(PhaseCategory.REMSET_SCAN),
                Style.SOLID,
                row -> work.of(row).scannedCards())));
        plot.tips((tip, row) -> tip.add(
                        "Not yet refined", Quantity.COUNT, work.of(row).pendingCards())
                .add("Whole pause", Quantity.SECONDS, view.timeline().pauses().duration(row)));
    }
}
