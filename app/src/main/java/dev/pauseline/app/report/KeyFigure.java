package dev.pauseline.app.report;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Jvm;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.GcCpu;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Stalls;
import dev.pauseline.model.stats.Tally;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** The figures that head a run, wherever it is shown. */
public enum KeyFigure {
    THROUGHPUT(
            "Throughput",
            "Throughput",
            "The share of the visible time that was not spent in GC pauses. Missing time is left out."),
    PAUSES("Pauses", "Pauses", "The pauses that touch the visible range."),
    FULL("Full collections", "Full GCs", "The pauses that are or contain a full collection."),
    PAUSED("Time paused", "Time paused", "The pauses added up."),
    P50("Median pause", "p50", "Half of the pauses were no longer."),
    P99("99th percentile", "p99", "99% of the pauses were no longer."),
    MAX("Longest pause", "Max", "The longest pause. Click to go to it."),
    STALLS("Allocation stalls", "Stalls", "How often a thread waited for memory. Pauses leave this out."),
    RELOCATION_STALLS(
            "Relocation stalls",
            "Relocation stalls",
            "How often a thread waited while ZGC had no room to move objects to."),
    PACING("Pacing", "Pacing", "The delays that Shenandoah gave threads that allocate, added up over all threads."),
    STALLED(
            "Time stalled",
            "Time stalled",
            "The share of the visible time in which the collector stalled or paced at least one thread. Pauses and throughput leave this out."),
    LONGEST_STALL("Longest stall", "Max stall", "The longest that one thread waited for ZGC."),
    DEGENERATED(
            "Degenerated pauses",
            "Degenerated",
            "How often Shenandoah ran out of memory and stopped the application to finish its cycle."),
    GC_CPU("GC CPU time", "GC CPU", "The collector's user and system time, as far as the source gives it."),
    HEAP("Heap after last GC", "Heap after", "What the last collection left in use."),
    ALLOCATION(
            "Allocation",
            "Allocation",
            "How fast the application allocates. It is a lower bound where what was allocated during concurrent cycles may be missing."),
    POOL("Pool", "Pool", "The memory that the D runtime holds.");

    private final String label;
    private final String caption;
    private final String meaning;

    KeyFigure(String label, String caption, String meaning) {
        this.label = label;
        this.caption = caption;
        this.meaning = meaning;
    }

    /** The few for a header. The pauses of ZGC and Shenandoah are short even in trouble, so their stalls take a place. */
    public static List<KeyFigure> headline(Jvm jvm) {
        if (jvm.uses(Collector.Z)) {
            return List.of(THROUGHPUT, STALLED, STALLS, LONGEST_STALL, PAUSES, P99, MAX, ALLOCATION);
        } else if (jvm.uses(Collector.SHENANDOAH)) {
            return List.of(THROUGHPUT, STALLED, DEGENERATED, FULL, PAUSES, P99, MAX, ALLOCATION);
        }
        return List.of(THROUGHPUT, PAUSES, FULL, PAUSED, P50, P99, MAX, ALLOCATION);
    }

    /** Whether its value is one that a concurrent collector should never have. */
    public boolean showsTrouble(RunStatistics range) {
        return switch (this) {
            case STALLED -> range.stalledPercent().orElse(0) >= Stalls.HARMFUL_PERCENT;
            case STALLS -> range.tally(StallField.SECONDS).count() > 0;
            case DEGENERATED -> degenerated(range) > 0;
            case FULL ->
                range.figures().fullCount() > 0
                        && range.timeline()
                                .jvm()
                                .collector()
                                .filter(Collector::isConcurrent)
                                .isPresent();
            default -> false;
        };
    }

    public String label() {
        return label;
    }

    /** The label where room is short. */
    public String caption() {
        return caption;
    }

    public String meaning() {
        return meaning;
    }

    /** {@link Units#ABSENT} if the source cannot tell. */
    public String text(RunStatistics range) {
        KeyFigures figures = range.figures();
        return switch (this) {
            case THROUGHPUT -> Units.percent(figures.throughputPercent().orElse(Double.NaN));
            case PAUSES -> figures.knowsPauses() ? Units.count(figures.pauseCount()) : Units.ABSENT;
            case FULL -> figures.knowsKinds() ? Units.count(figures.fullCount()) : Units.ABSENT;
            case PAUSED -> Units.duration(figures.totalPauseSeconds());
            case P50 -> Units.duration(figures.percentileSeconds(50).orElse(Double.NaN));
            case P99 -> Units.duration(figures.percentileSeconds(99).orElse(Double.NaN));
            case MAX -> Units.duration(figures.maxPauseSeconds().orElse(Double.NaN));
            case STALLS ->
                range.timeline().jvm().uses(Collector.Z)
                                && range.stalledPercent().isPresent()
                        ? Units.count(range.tally(StallField.SECONDS).count())
                        : stalls(range.tally(StallField.SECONDS));
            case RELOCATION_STALLS -> stalls(range.tally(StallField.RELOCATION_SECONDS));
            case PACING -> Units.duration(range.tally(StallField.PACED_SECONDS).total());
            case STALLED ->
                range.timeline().jvm().stallsThreads()
                        ? Units.percent(range.stalledPercent().orElse(Double.NaN))
                        : Units.ABSENT;
            case LONGEST_STALL ->
                Units.duration(DoubleStream.of(
                                range.tally(StallField.SECONDS).max(),
                                range.tally(StallField.RELOCATION_SECONDS).max())
                        .filter(Double::isFinite)
                        .max()
                        .orElse(Double.NaN));
            case DEGENERATED -> figures.knowsKinds() ? Units.count(degenerated(range)) : Units.ABSENT;
            case GC_CPU -> Units.duration(GcCpu.of(range).map(GcCpu::seconds).orElse(Double.NaN));
            case HEAP -> Units.bytes(range.tally(HeapField.USED_AFTER).last());
            case ALLOCATION -> allocation(figures);
            case POOL -> Units.bytes(range.tally(FreeSpaceField.POOL_BYTES).last());
        };
    }

    private static long degenerated(RunStatistics range) {
        return range.pausesByType().types().stream()
                .filter(type -> type.kind() == EventKind.DEGENERATED)
                .mapToLong(range.pausesByType()::count)
                .sum();
    }

    private static String stalls(Tally seconds) {
        return seconds.count() == 0 ? Units.ABSENT : Units.count(seconds.count());
    }

    private static String allocation(KeyFigures figures) {
        OptionalDouble rate = figures.allocationBytesPerSecond();
        return rate.isEmpty()
                ? Units.ABSENT
                : (figures.allocationIsLowerBound() ? "at least " : "") + Units.bytesPerSecond(rate.getAsDouble());
    }

    /** A second figure that explains the first, or empty. */
    String detail(RunStatistics range, TimeFormat time) {
        return switch (this) {
            case THROUGHPUT ->
                around(
                        "",
                        Units.percent(
                                range.pausedTime().minimumUtilisationPercent(60).orElse(Double.NaN)),
                        " in the worst minute");
            case PAUSES ->
                range.figures().pauseCount() == 0
                        ? ""
                        : PAUSED.text(range) + " in all" + around(", ", FULL.text(range), " full");
            case P99 -> "median " + P50.text(range);
            case MAX -> longestAt(range, time);
            case STALLS -> lasting(range.tally(StallField.SECONDS));
            case RELOCATION_STALLS -> lasting(range.tally(StallField.RELOCATION_SECONDS));
            case PACING ->
                "all threads; up to "
                        + Units.duration(range.tally(StallField.PACED_SECONDS).max()) + " for one in a cycle";
            case STALLED -> "one thread or more; throughput leaves this out";
            case GC_CPU ->
                GcCpu.of(range)
                        .map(cpu -> switch (cpu.scope()) {
                            case ALL_THREADS -> "GC threads; leaves out barriers";
                            case PAUSES -> "in pauses; leaves out barriers";
                            case PAUSES_WITHOUT_CONCURRENT_WORK -> "in pauses; leaves out concurrent work and barriers";
                        })
                        .orElse("");
            case HEAP ->
                around("of ", Units.bytes(range.tally(HeapField.CAPACITY).last()), "");
            case ALLOCATION ->
                around(
                        "",
                        Units.bytesPerSecond(
                                range.promotion().rate(range.sampledRange()).orElse(Double.NaN)),
                        " promoted");
            case POOL ->
                around("", Units.bytes(range.tally(FreeSpaceField.USED_BYTES).last()), " used");
            case FULL, PAUSED, P50, LONGEST_STALL, DEGENERATED -> "";
        };
    }

    private static String lasting(Tally seconds) {
        return seconds.count() == 0
                ? ""
                : Units.duration(seconds.total()) + " in all, longest " + Units.duration(seconds.max());
    }

    private static String around(String before, String figure, String after) {
        return figure.equals(Units.ABSENT) ? "" : before + figure + after;
    }

    private static String longestAt(RunStatistics range, TimeFormat time) {
        return range.timeline()
                .event(range.figures().longestPauseId().orElse(-1))
                .map(pause -> pause.type().label().toLowerCase(Locale.ROOT) + ", at " + time.format(pause.start()))
                .orElse("");
    }
}
