package dev.pauseline.app.format;

import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Units;
import java.util.OptionalDouble;

/** The figures that head a run in the window and in a picture. */
public enum KeyFigure {
    THROUGHPUT("Throughput", "The share of the visible time that was not spent in GC pauses."),
    PAUSES("Pauses", "The pauses that touch the visible range."),
    FULL("Full GCs", "The pauses that are or contain a full collection."),
    PAUSED("Time paused", "The pauses added up."),
    P50("p50", "Half of the pauses were no longer."),
    P99("p99", "99% of the pauses were no longer."),
    MAX("Max", "The longest pause. Click to go to it."),
    ALLOCATION(
            "Allocation",
            "From the heap's growth between collections. ≥ marks a lower bound: what was allocated"
                    + " during concurrent cycles is not logged.");

    private final String caption;
    private final String meaning;

    KeyFigure(String caption, String meaning) {
        this.caption = caption;
        this.meaning = meaning;
    }

    public String caption() {
        return caption;
    }

    public String meaning() {
        return meaning;
    }

    /** {@link Units#ABSENT} if the source cannot tell. */
    public String text(KeyFigures figures) {
        return switch (this) {
            case THROUGHPUT -> Units.percent(figures.throughputPercent().orElse(Double.NaN));
            case PAUSES -> figures.knowsPauses() ? Units.count(figures.pauseCount()) : Units.ABSENT;
            case FULL -> figures.knowsKinds() ? Units.count(figures.fullCount()) : Units.ABSENT;
            case PAUSED -> Units.duration(figures.totalPauseSeconds());
            case P50 -> Units.duration(figures.percentileSeconds(50).orElse(Double.NaN));
            case P99 -> Units.duration(figures.percentileSeconds(99).orElse(Double.NaN));
            case MAX -> Units.duration(figures.maxPauseSeconds().orElse(Double.NaN));
            case ALLOCATION -> allocation(figures);
        };
    }

    private static String allocation(KeyFigures figures) {
        OptionalDouble rate = figures.allocationBytesPerSecond();
        return rate.isEmpty()
                ? Units.ABSENT
                : (figures.allocationIsLowerBound() ? "≥ " : "") + Units.bytesPerSecond(rate.getAsDouble());
    }
}
