package dev.pauseline.app.chart.lanes.heap;

import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.lanes.plot.FieldLane;
import dev.pauseline.app.chart.lanes.plot.Runtimes;
import dev.pauseline.model.Collector;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.parsers.formats.capture.Entry;
import java.util.List;

/** CMS's free lists, Shenandoah's free set and D's pools. */
final class FreeSpaceLane extends FieldLane<FreeSpaceField> {
    private static final List<Chart<FreeSpaceField>> CHARTS = List.of(
            new Chart<>(
                    "Bytes",
                    Quantity.BYTES,
                    false,
                    List.of(
                            new Entry<>(FreeSpaceField.USED_BYTES, "Used", Hue.BLUE),
                            new Entry<>(FreeSpaceField.POOL_BYTES, "Pools", Hue.SLATE),
                            new Entry<>(FreeSpaceField.FREE_BYTES, "Free", Hue.GREEN),
                            new Entry<>(FreeSpaceField.LARGEST_BLOCK_BYTES, "Largest block", Hue.OLIVE),
                            new Entry<>(FreeSpaceField.FREE_LIST_BYTES, "On free lists", Hue.PINK),
                            new Entry<>(FreeSpaceField.RESERVE_BYTES, "Reserve", Hue.INDIGO))),
            new Chart<>(
                    "Blocks",
                    Quantity.COUNT,
                    false,
                    List.of(
                            new Entry<>(FreeSpaceField.FREE_BLOCKS, "Free blocks", Hue.GREEN),
                            new Entry<>(FreeSpaceField.LARGE_OBJECTS, "Large objects", Hue.OLIVE))),
            new Chart<>(
                    "Fragmentation",
                    Quantity.PERCENT,
                    false,
                    List.of(
                            new Entry<>(FreeSpaceField.FRAGMENTATION, "Fragmentation", Hue.PINK),
                            new Entry<>(FreeSpaceField.INTERNAL_FRAGMENTATION, "Internal fragmentation", Hue.INDIGO))));

    FreeSpaceLane() {
        super(
                "free-space",
                "Free space",
                LaneGroup.MEMORY,
                "Plenty free with a small largest block is fragmentation.",
                FreeSpaceField.class,
                CHARTS);
    }

    @Override
    public boolean appliesTo(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.CMS, Collector.SHENANDOAH, Collector.D) || hasData(timeline);
    }

    @Override
    public Hint hint(Timeline timeline) {
        return Runtimes.uses(timeline, Collector.CMS)
                ? Hint.logging(timeline, "gc*,gc+freelist*=debug", "-XX:+PrintGCDetails -XX:PrintFLSStatistics=1")
                : Hint.logging(timeline, "gc*", "-XX:+PrintGCDetails");
    }
}
