package dev.pauseline.app.chart.lanes;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Unit;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.DeduplicationField;
import java.util.List;

/** The concurrent passes of string deduplication. */
public final class DeduplicationLane extends Lane {
    private static final List<FieldChart<DeduplicationField>> CHARTS = List.of(
            new FieldChart<>(
                    "Saved",
                    Unit.BYTES,
                    true,
                    List.of(new FieldChart.Entry<>(DeduplicationField.SAVED_BYTES, "Saved", Hue.GREEN))),
            new FieldChart<>(
                    "New",
                    Unit.BYTES,
                    true,
                    List.of(new FieldChart.Entry<>(DeduplicationField.NEW_BYTES, "New strings", Hue.SKY))),
            new FieldChart<>(
                    "Time",
                    Unit.SECONDS,
                    true,
                    List.of(new FieldChart.Entry<>(DeduplicationField.SECONDS, "Concurrent time", Hue.INDIGO))));

    public DeduplicationLane() {
        super("dedup", "String deduplication", LaneGroup.MEMORY, "Bytes that each pass of string deduplication saved.");
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1) || hasData(timeline);
    }

    @Override
    public boolean hasData(Timeline timeline) {
        return CHARTS.stream().anyMatch(chart -> chart.hasData(timeline.samples(DeduplicationField.class)));
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(
                timeline,
                "-XX:+UseStringDeduplication",
                "gc*,stringdedup*",
                "-XX:+UseStringDeduplication -XX:+PrintStringDeduplicationStatistics");
    }

    @Override
    public List<LaneOption> options(Timeline timeline) {
        return FieldChart.options(CHARTS, timeline.samples(DeduplicationField.class));
    }

    @Override
    public void draw(LaneView view, Drawing drawing) {
        FieldChart.draw(CHARTS, view.timeline().samples(DeduplicationField.class), drawing);
    }
}
