package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.lanes.plot.FieldLane;
import dev.pauseline.model.Coverage;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.parsers.formats.capture.Entry;
import java.util.List;

/** The running totals of a runtime that reports no single pauses. */
final class RuntimeTotalsLane extends FieldLane<RuntimeTotalsField> {
    private static final List<Chart<RuntimeTotalsField>> CHARTS = List.of(
            new Chart<>(
                    "Total time",
                    Quantity.SECONDS,
                    false,
                    List.of(
                            new Entry<>(RuntimeTotalsField.PAUSE_SECONDS, "Paused", Hue.INK),
                            new Entry<>(RuntimeTotalsField.COLLECTION_SECONDS, "Collecting", Hue.BLUE))),
            new Chart<>(
                    "Longest",
                    Quantity.SECONDS,
                    false,
                    List.of(
                            new Entry<>(RuntimeTotalsField.LONGEST_PAUSE_SECONDS, "Longest pause", Hue.INK),
                            new Entry<>(
                                    RuntimeTotalsField.LONGEST_COLLECTION_SECONDS, "Longest collection", Hue.BLUE))),
            new Chart<>(
                    "Collections",
                    Quantity.COUNT,
                    false,
                    List.of(new Entry<>(RuntimeTotalsField.COLLECTIONS, "Collections", Hue.INDIGO))),
            new Chart<>(
                    "Allocated",
                    Quantity.BYTES,
                    false,
                    List.of(new Entry<>(RuntimeTotalsField.ALLOCATED_BYTES, "Allocated", Hue.GREEN))));

    RuntimeTotalsLane() {
        super(
                "totals",
                "Running totals",
                LaneGroup.ESSENTIALS,
                "Collections and their time since the program started.",
                RuntimeTotalsField.class,
                CHARTS);
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return !timeline.coverage().has(Coverage.Caveat.FINAL_TOTALS_ONLY) && hasData(timeline);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.saying("These samples have no GC.profileStats columns.");
    }
}
