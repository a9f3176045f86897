package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.lanes.plot.FieldLane;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.model.stats.Quantity;
import java.util.List;

/** The concurrent passes of string deduplication. */
final class DeduplicationLane extends FieldLane<DeduplicationField> {
    private static final List<Chart<DeduplicationField>> CHARTS = List.of(
            new Chart<>(
                    "Saved",
                    Quantity.BYTES,
                    true,
                    List.of(new Entry<>(DeduplicationField.SAVED_BYTES, "Saved", Hue.GREEN))),
            new Chart<>(
                    "New",
                    Quantity.BYTES,
                    true,
                    List.of(new Entry<>(DeduplicationField.NEW_BYTES, "New strings", Hue.SKY))),
            new Chart<>(
                    "Time",
                    Quantity.SECONDS,
                    true,
                    List.of(new Entry<>(DeduplicationField.SECONDS, "Concurrent time", Hue.INDIGO))));

    DeduplicationLane() {
        super(
                "dedup",
                "String deduplication",
                LaneGroup.MEMORY,
                "Bytes that each pass of string deduplication saved.",
                DeduplicationField.class,
                CHARTS);
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.G1) || hasData(timeline);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Hint.logging(
                timeline,
                "-XX:+UseStringDeduplication",
                "gc*,stringdedup*",
                "-XX:+UseStringDeduplication -XX:+PrintStringDeduplicationStatistics");
    }
}
