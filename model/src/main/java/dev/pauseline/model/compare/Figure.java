package dev.pauseline.model.compare;

import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Difference.Better;
import dev.pauseline.model.diagnosis.evidence.Evidence;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.RemsetField.Measure;
import dev.pauseline.model.series.RemsetField.RegionType;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.GcCpu;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RemsetWork.Pause;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Stalls;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.text.Wording;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;

/** The key figures that are compared. None grows with the length of a run, but for the length and the extremes. */
public enum Figure {
    LENGTH("length", "Length", Quantity.SECONDS, Better.NEITHER),
    THROUGHPUT("throughput", "Throughput", Quantity.PERCENT, Better.NEARER_100),
    PAUSES("pausesPerMinute", "Pauses a minute", Quantity.NUMBER, Better.NEITHER),
    COLLECTIONS("collectionsPerMinute", "Collections a minute", Quantity.NUMBER, Better.LOWER),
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
    LONGEST_STALL("longestStall", "Longest stall", Quantity.SECONDS, Better.LOWER),
    STALLED_SHARE("timeStalled", "Time stalled", Quantity.PERCENT, Better.LOWER),
    GC_CPU("gcCpuPerMinute", "GC CPU time a minute", Quantity.SECONDS, Better.LOWER),
    CONCURRENT("timeConcurrent", "Time in concurrent cycles", Quantity.PERCENT, Better.NEITHER),
    ALLOCATION("allocationRate", "Allocation rate", Quantity.BYTES_PER_SECOND, Better.NEITHER),
    PROMOTION("promotionRate", "Promotion rate", Quantity.BYTES_PER_SECOND, Better.LOWER),
    USED_AFTER("meanUsedAfter", "Mean heap after GC", Quantity.BYTES, Better.NEITHER),
    USED_PEAK("maxUsedBefore", "Peak heap used", Quantity.BYTES, Better.NEITHER),
    CAPACITY("maxCapacity", "Peak heap size", Quantity.BYTES, Better.NEITHER),
    REMSET_MERGE("remsetMergePerPause", "Remembered-set merging a pause", Quantity.SECONDS, Better.LOWER),
    REMSET_SCAN("remsetScanPerPause", "Remembered-set scanning a pause", Quantity.SECONDS, Better.LOWER),
    REMSET_TIME("remsetTimePerMinute", "Remembered-set work a minute", Quantity.SECONDS, Better.LOWER),
    SCANNED_CARDS("scannedCardsPerPause", "Cards scanned a pause", Quantity.COUNT, Better.LOWER),
    YOUNG_CARDS("youngCardsBeforeGc", "Cards of young regions before GC", Quantity.COUNT, Better.NEITHER),
    OLD_CARDS("oldCardsBeforeGc", "Cards of old regions before GC", Quantity.COUNT, Better.NEITHER),
    HUMONGOUS_CARDS("humongousCardsBeforeGc", "Cards of humongous regions before GC", Quantity.COUNT, Better.NEITHER),
    REMSET_BYTES("remsetBytesBeforeGc", "Remembered-set size before GC", Quantity.BYTES, Better.NEITHER);

    public static final Set<Figure> OF_REMSETS = Set.copyOf(EnumSet.range(REMSET_MERGE, REMSET_BYTES));

    static final double MINUTE = 60;
    static final double HOUR = 3600;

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

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public Quantity quantity() {
        return quantity;
    }

    /** Its label within a sentence. */
    String words() {
        return switch (this) {
            case PAUSED -> "time paused a minute";
            case P50, P99, MAX -> "the " + Wording.asClause(label);
            default -> Wording.asClause(label);
        };
    }

    /** Over the whole ranges. */
    Difference between(ComparedRun base, ComparedRun other) {
        double was = of(base.whole());
        double is = of(other.whole());
        if (Double.isNaN(was + is) || better == Better.NEITHER) {
            return new Difference(id, label, quantity, was, is, better, "", false);
        }
        Change settled = Change.of(this, base, other);
        boolean withinNoise = !settled.isClear() || settled.rose() != (is > was);
        return new Difference(
                id, label, quantity, was, is, better, whyNotJudged(base.whole(), other.whole()), withinNoise);
    }

    /** Stalls have a row only where a run had some, or under a collector that can have them. */
    public boolean isWorthListing(List<RunStatistics> runs) {
        return runs.stream().anyMatch(run -> switch (this) {
            case STALLED, RELOCATION_STALLED, PACED, LONGEST_STALL, CONCURRENT -> of(run) > 0;
            case STALLED_SHARE -> run.timeline().jvm().stallsThreads();
            default -> !Double.isNaN(of(run));
        });
    }

    /** For a figure that both have. */
    String whyNotJudged(RunStatistics base, RunStatistics other) {
        if (this == COLLECTIONS) {
            return collectAlike(base.timeline(), other.timeline()) ? "" : "other collector";
        } else if (this == GC_CPU) {
            GcCpu was = GcCpu.of(base).orElseThrow();
            GcCpu is = GcCpu.of(other).orElseThrow();
            boolean partial = was.scope() == GcCpu.Scope.PAUSES_WITHOUT_CONCURRENT_WORK
                    || is.scope() == GcCpu.Scope.PAUSES_WITHOUT_CONCURRENT_WORK;
            boolean alike = was.scope() == is.scope() && collectAlike(base.timeline(), other.timeline());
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

    /** ZGC and Shenandoah with generations are other collectors than those without. */
    private static boolean collectAlike(Timeline base, Timeline other) {
        return base.jvm().collector().equals(other.jvm().collector()) && hasYoungCycles(base) == hasYoungCycles(other);
    }

    private static boolean hasYoungCycles(Timeline run) {
        return run.concurrent().types().stream().anyMatch(type -> type.kind() == EventKind.YOUNG_CYCLE);
    }

    /** Zero for a run that would show stalls and has none. */
    private static double longestStall(RunStatistics run) {
        return DoubleStream.of(new Stalls(run.timeline()).lengths(run.sampledRange()))
                .max()
                .orElse(run.stalledPercent().isPresent() ? 0 : Double.NaN);
    }

    /** A young cycle can run during an old one. That time counts once. */
    private static double concurrentPercent(RunStatistics run) {
        Events concurrent = run.timeline().concurrent();
        Evidence evidence = new Evidence(run);
        double seconds = 0;
        double countedTo = Double.NEGATIVE_INFINITY;
        for (int row : evidence.census.cycles()) {
            if (concurrent.end(row) > countedTo) {
                seconds += run.range().overlap(Math.max(countedTo, concurrent.start(row)), concurrent.end(row));
                countedTo = concurrent.end(row);
            }
        }
        return concurrent.isEmpty() ? Double.NaN : evidence.time.percentOf(run.range(), seconds);
    }

    private static double cards(RunStatistics run, RegionType type) {
        return run.remsets()
                .held(RemsetField.BEFORE_GC, type, Measure.OCCUPIED_CARDS)
                .mean();
    }

    /** Of the time that was seen; NaN without time stamps. */
    static double perMinute(double amount, RunStatistics run) {
        double seen = run.timeline().coverage().seenSeconds(run.range());
        return run.timeline().axis().isTimed() && seen > 0 ? amount * MINUTE / seen : Double.NaN;
    }

    /** A plain log of ZGC has its cycles, though not its pauses. */
    private static double collections(RunStatistics run) {
        if (run.figures().totalsOnly()) {
            return run.figures().knowsPauses() ? run.figures().pauseCount() : Double.NaN;
        }
        return run.figures().knowsPauses() || run.timeline().jvm().stallsThreads()
                ? new Evidence(run).census.collections()
                : Double.NaN;
    }

    /** Zero for a run that would show such waits and has none. */
    private static double waited(RunStatistics run, StallField field) {
        Tally seconds = run.tally(field);
        return seconds.count() == 0 && run.stalledPercent().isPresent() ? 0 : seconds.total();
    }

    double of(RunStatistics run) {
        KeyFigures figures = run.figures();
        return switch (this) {
            case LENGTH ->
                run.timeline().axis().isTimed() && run.range().length() > 0
                        ? run.range().length()
                        : Double.NaN;
            case THROUGHPUT -> figures.throughputPercent().orElse(Double.NaN);
            case PAUSES -> figures.knowsPauses() ? perMinute((double) figures.pauseCount(), run) : Double.NaN;
            case COLLECTIONS -> perMinute(collections(run), run);
            case PAUSED -> perMinute(figures.totalPauseSeconds(), run);
            case FULL -> figures.knowsKinds() ? perMinute(figures.fullCount() * HOUR / MINUTE, run) : Double.NaN;
            case MEAN -> figures.totalPauseSeconds() / figures.pauseCount();
            case P50 -> figures.percentileSeconds(50).orElse(Double.NaN);
            case P90 -> figures.percentileSeconds(90).orElse(Double.NaN);
            case P99 -> figures.percentileSeconds(99).orElse(Double.NaN);
            case MAX -> figures.maxPauseSeconds().orElse(Double.NaN);
            case LONGEST_STALL -> longestStall(run);
            case CONCURRENT -> concurrentPercent(run);
            case STALLED -> perMinute(waited(run, StallField.SECONDS), run);
            case RELOCATION_STALLED -> perMinute(waited(run, StallField.RELOCATION_SECONDS), run);
            case PACED -> perMinute(waited(run, StallField.PACED_SECONDS), run);
            case STALLED_SHARE -> run.stalledPercent().orElse(Double.NaN);
            case GC_CPU -> perMinute(GcCpu.of(run).map(GcCpu::seconds).orElse(Double.NaN), run);
            case ALLOCATION -> figures.allocationBytesPerSecond().orElse(Double.NaN);
            case PROMOTION -> run.promotion().rate(run.sampledRange()).orElse(Double.NaN);
            case USED_AFTER -> run.tally(HeapField.USED_AFTER).mean();
            case USED_PEAK -> run.tally(HeapField.USED_BEFORE).max();
            case CAPACITY -> run.tally(HeapField.CAPACITY).max();
            case REMSET_MERGE -> run.remsets().perPause(Pause::mergeSeconds).mean();
            case REMSET_SCAN -> run.remsets().perPause(Pause::scanSeconds).mean();
            case REMSET_TIME -> perMinute(run.remsets().perPause(Pause::seconds).total(), run);
            case SCANNED_CARDS -> run.remsets().perPause(Pause::scannedCards).mean();
            case YOUNG_CARDS -> cards(run, RegionType.YOUNG);
            case OLD_CARDS -> cards(run, RegionType.OLD);
            case HUMONGOUS_CARDS -> cards(run, RegionType.HUMONGOUS);
            case REMSET_BYTES ->
                run.remsets().held(RemsetField.BEFORE_GC, Measure.BYTES).mean();
        };
    }
}
