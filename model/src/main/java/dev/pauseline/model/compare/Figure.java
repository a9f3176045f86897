package dev.pauseline.model.compare;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.compare.Difference.Better;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStatistics;

/** The key figures that are compared. None grows with the length of a run, but for the length and the extremes. */
enum Figure {
    LENGTH("length", "Length", Quantity.SECONDS, Better.NEITHER),
    THROUGHPUT("throughput", "Throughput", Quantity.PERCENT, Better.NEARER_100),
    PAUSES("pausesPerMinute", "Pauses a minute", Quantity.NUMBER, Better.NEITHER),
    PAUSED("pausedPerMinute", "Paused a minute", Quantity.SECONDS, Better.LOWER),
    FULL("fullPerHour", "Full collections an hour", Quantity.NUMBER, Better.LOWER),
    MEAN("meanPause", "Mean pause", Quantity.SECONDS, Better.LOWER),
    P50("p50Pause", "Median pause", Quantity.SECONDS, Better.LOWER),
    P90("p90Pause", "90th percentile pause", Quantity.SECONDS, Better.LOWER),
    P99("p99Pause", "99th percentile pause", Quantity.SECONDS, Better.LOWER),
    MAX("maxPause", "Longest pause", Quantity.SECONDS, Better.LOWER),
    STALLED("stalledPerMinute", "Allocation stalls a minute", Quantity.SECONDS, Better.LOWER),
    ALLOCATION("allocationRate", "Allocation rate", Quantity.BYTES_PER_SECOND, Better.NEITHER),
    PROMOTION("promotionRate", "Promotion rate", Quantity.BYTES_PER_SECOND, Better.LOWER),
    USED_AFTER("meanUsedAfter", "Mean heap after GC", Quantity.BYTES, Better.NEITHER),
    USED_PEAK("maxUsedBefore", "Peak heap used", Quantity.BYTES, Better.NEITHER),
    CAPACITY("maxCapacity", "Peak heap size", Quantity.BYTES, Better.NEITHER);

    private static final double MINUTE = 60;
    private static final double HOUR = 3600;

    private final String id;
    private final String label;
    private final Quantity quantity;
    private final Better better;

    Figure(String id, String label, Quantity quantity, Better better) {
        this.id = id;
        this.label = label;
        this.quantity = quantity;
        this.better = better;
    }

    Difference between(RunStatistics base, RunStatistics other) {
        return new Difference(id, label, quantity, of(base), of(other), better);
    }

    private double of(RunStatistics run) {
        KeyFigures figures = run.figures();
        double length = run.timeline().axis().isTimed() && run.range().length() > 0
                ? run.range().length()
                : Double.NaN;
        double seenSeconds = run.timeline().coverage().seenSeconds(run.range());
        double seen = length > 0 && seenSeconds > 0 ? seenSeconds : Double.NaN;
        return switch (this) {
            case LENGTH -> length;
            case THROUGHPUT -> figures.throughputPercent().orElse(Double.NaN);
            case PAUSES -> figures.knowsPauses() ? figures.pauseCount() * MINUTE / seen : Double.NaN;
            case PAUSED -> figures.totalPauseSeconds() * MINUTE / seen;
            case FULL -> figures.knowsKinds() ? figures.fullCount() * HOUR / seen : Double.NaN;
            case MEAN -> figures.totalPauseSeconds() / figures.pauseCount();
            case P50 -> figures.percentileSeconds(50).orElse(Double.NaN);
            case P90 -> figures.percentileSeconds(90).orElse(Double.NaN);
            case P99 -> figures.percentileSeconds(99).orElse(Double.NaN);
            case MAX -> figures.maxPauseSeconds().orElse(Double.NaN);
            case STALLED -> run.tally(StallField.SECONDS).total() * MINUTE / seen;
            case ALLOCATION -> figures.allocationBytesPerSecond().orElse(Double.NaN);
            case PROMOTION -> run.promotion().rate(run.reach()).orElse(Double.NaN);
            case USED_AFTER -> run.tally(HeapField.USED_AFTER).mean();
            case USED_PEAK -> run.tally(HeapField.USED_BEFORE).max();
            case CAPACITY -> run.tally(HeapField.CAPACITY).max();
        };
    }
}
