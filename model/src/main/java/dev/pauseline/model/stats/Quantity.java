package dev.pauseline.model.stats;

import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.text.Units;

/** What a bare number measures. */
public enum Quantity {
    SECONDS,
    BYTES,
    BYTES_PER_SECOND,
    PERCENT,
    COUNT,
    /** A ratio, or a count for each unit of time. */
    NUMBER;

    /** Of a fact that is a number. */
    public static Quantity of(JvmFact fact) {
        return switch (fact.type()) {
            case BYTES -> BYTES;
            case SECONDS -> SECONDS;
            case COUNT, TEXT -> COUNT;
        };
    }

    public String format(double value) {
        return switch (this) {
            case SECONDS -> Units.duration(value);
            case BYTES -> Units.bytes(value);
            case BYTES_PER_SECOND -> Units.bytesPerSecond(value);
            case PERCENT -> Units.percent(value);
            // A mean count of 0.4 must not read as none.
            case COUNT -> value == Math.rint(value) || value >= 100 ? Units.count(value) : Units.number(value);
            case NUMBER -> Units.number(value);
        };
    }
}
