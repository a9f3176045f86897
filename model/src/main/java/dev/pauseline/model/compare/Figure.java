package dev.pauseline.model.compare;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.compare.Difference.Better;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.GcCpu;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;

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
    RELOCATION_STALLED("relocationStalledPerMinute", "Relocation stalls a minute", Quantity.SECONDS, Better.LOWER),
    PACED("pacedPerMinute", "Pacing a minute", Quantity.SECONDS, Better.LOWER),
    STALLED_SHARE("timeStalled", "Time stalled", Quantity.PERCENT, Better.LOWER),
    GC_CPU("gcCpuPerMinute", "GC CPU time a minute", Quantity.SECONDS, Better.LOWER),
    ALLOCATION("allocationRate", "Allocation rate", Quantity.BYTES_PER_SECOND, Better.NEITHER),
    PROMOTION("promotionRate", "Promotion rate", Quantity.BYTES_PER_SECOND, Better.LOWER),
    USED_AFTER("meanUsedAfter", "Mean heap after GC", Quantity.BYTES, Better.NEITHER),
    USED_PEAK("maxUsedBefore", "Peak heap used", Quantity.BYTES, Better.NEITHER),
    CAPACITY("maxCapacity", "Peak heap size", Quantity.BYTES, Better.NEITHER);

    private static final double MINUTE = 60;
    private static final double HOUR = 3600;

    /** A percentile is judged only with so many pauses beyond it. With fewer, it is as much chance as the longest is. */
    private static final int PAUSES_BEYOND_PERCENTILE = 5;

    /** CPU times are rounded to 10 ms for each pause. */
    private static final double LEAST_CPU_SECONDS = 0.2;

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

    String id() {
        return id;
    }

    Difference between(RunStatistics base, RunStatistics other) {
        double was = of(base);
        double is = of(other);
        return new Difference(
                id, label, quantity, was, is, better, Double.isNaN(was + is) ? "" : whyNotJudged(base, other));
    }

    /** Stalls have a row only where a run had some, or under a collector that can have them. */
    boolean isWorthListing(Difference difference, RunStatistics base, RunStatistics other) {
        return switch (this) {
            case STALLED, RELOCATION_STALLED, PACED -> difference.base() > 0 || difference.other() > 0;
            case STALLED_SHARE ->
                base.timeline().jvm().stallsThreads() || other.timeline().jvm().stallsThreads();
            default -> !Double.isNaN(difference.base()) || !Double.isNaN(difference.other());
        };
    }

    private String whyNotJudged(RunStatistics base, RunStatistics other) {
        if (this == GC_CPU) {
            GcCpu was = GcCpu.of(base).orElseThrow();
            GcCpu is = GcCpu.of(other).orElseThrow();
            boolean partial = was.scope() == GcCpu.Scope.PAUSES_WITHOUT_CONCURRENT_WORK
                    || is.scope() == GcCpu.Scope.PAUSES_WITHOUT_CONCURRENT_WORK;
            boolean alike = was.scope() == is.scope()
                    && base.timeline()
                            .jvm()
                            .collector()
                            .equals(other.timeline().jvm().collector());
            if (partial && !alike) {
                return "concurrent work left out";
            }
            return Math.max(was.seconds(), is.seconds()) < LEAST_CPU_SECONDS ? "too little to measure" : "";
        }
        int needed = switch (this) {
            case MEAN, P50 -> 2 * PAUSES_BEYOND_PERCENTILE;
            case P90 -> 10 * PAUSES_BEYOND_PERCENTILE;
            case P99 -> 100 * PAUSES_BEYOND_PERCENTILE;
            default -> 0;
        };
        return Math.min(base.figures().pauseCount(), other.figures().pauseCount()) < needed ? "too few pauses" : "";
    }

    /** Zero for a run that would show such waits and has none. */
    private static double waited(RunStatistics run, StallField field) {
        Tally seconds = run.tally(field);
        return seconds.count() == 0 && run.stalledPercent().isPresent() ? 0 : seconds.total();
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
            case STALLED -> waited(run, StallField.SECONDS) * MINUTE / seen;
            case RELOCATION_STALLED -> waited(run, StallField.RELOCATION_SECONDS) * MINUTE / seen;
            case PACED -> waited(run, StallField.PACED_SECONDS) * MINUTE / seen;
            case STALLED_SHARE -> run.stalledPercent().orElse(Double.NaN);
            case GC_CPU -> GcCpu.of(run).map(GcCpu::seconds).orElse(Double.NaN) * MINUTE / seen;
            case ALLOCATION -> figures.allocationBytesPerSecond().orElse(Double.NaN);
            case PROMOTION -> run.promotion().rate(run.sampledRange()).orElse(Double.NaN);
            case USED_AFTER -> run.tally(HeapField.USED_AFTER).mean();
            case USED_PEAK -> run.tally(HeapField.USED_BEFORE).max();
            case CAPACITY -> run.tally(HeapField.CAPACITY).max();
        };
    }
}
