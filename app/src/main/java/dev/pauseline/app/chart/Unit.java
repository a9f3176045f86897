package dev.pauseline.app.chart;

import dev.pauseline.model.Units;

/** What an axis measures. */
public enum Unit {
    BYTES,
    BYTES_PER_SECOND,
    SECONDS,
    PERCENT,
    COUNT;

    public String format(double value) {
        return switch (this) {
            case BYTES -> Units.bytes(value);
            case BYTES_PER_SECOND -> Units.bytesPerSecond(value);
            case SECONDS -> Units.duration(value);
            case PERCENT -> Units.percent(value);
            case COUNT -> value == Math.rint(value) || value >= 100 ? Units.count(value) : Units.number(value);
        };
    }

    /** As {@link #format}, but short enough for an axis. */
    String tick(double value) {
        if (value == 0) {
            return "0";
        } else if (this == COUNT && value >= 1e5) {
            return value >= 1e6 ? Units.number(value / 1e6) + " M" : Units.number(value / 1e3) + " k";
        }
        return this == SECONDS && value >= 1 ? Units.number(value) + " s" : format(value);
    }
}
