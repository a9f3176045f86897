package dev.pauseline.app.report;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Units;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.StallField;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Tally;
import java.util.Locale;
import java.util.OptionalDouble;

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
    HEAP("Heap after last GC", "Heap after", "What the last collection left in use."),
    ALLOCATION(
            "Allocation",
            "Allocation",
            "From the heap's growth between collections. It is a lower bound where what was allocated during concurrent cycles is not logged."),
    POOL("Pool", "Pool", "The memory that the D runtime holds.");

    private final String label;
    private final String caption;
    private final String meaning;

    KeyFigure(String label, String caption, String meaning) {
        this.label = label;
        this.caption = caption;
        this.meaning = meaning;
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
            case STALLS -> stalls(range.tally(StallField.SECONDS));
            case HEAP -> Units.bytes(range.tally(HeapField.USED_AFTER).last());
            case ALLOCATION -> allocation(figures);
            case POOL -> Units.bytes(range.tally(FreeSpaceField.POOL_BYTES).last());
        };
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
            case STALLS ->
                "longest " + Units.duration(range.tally(StallField.SECONDS).max());
            case HEAP ->
                around("of ", Units.bytes(range.tally(HeapField.CAPACITY).last()), "");
            case ALLOCATION ->
                around(
                        "",
                        Units.bytesPerSecond(
                                range.promotion().rate(range.reach()).orElse(Double.NaN)),
                        " promoted");
            case POOL ->
                around("", Units.bytes(range.tally(FreeSpaceField.USED_BYTES).last()), " used");
            case FULL, PAUSED, P50 -> "";
        };
    }

    private static String around(String before, String figure, String after) {
        return figure.equals(Units.ABSENT) ? "" : before + figure + after;
    }

    private static String longestAt(RunStatistics range, TimeFormat time) {
        return range.timeline()
                .event(range.figures().longestPauseId().orElse(-1))
                .map(pause -> pause.kind().label().toLowerCase(Locale.ROOT) + ", at " + time.format(pause.start()))
                .orElse("");
    }
}
