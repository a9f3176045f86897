package dev.pauseline.app.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.OptionalDouble;

/** The user's limit for a pause as people type it. */
public final class TypedGoal {
    /** Says what {@link #parse} takes. */
    public static final String HINT = "Give a time with its unit, above zero and under a minute, such as 5ms.";

    /** Logs give pauses to the microsecond. */
    private static final double SHORTEST_SECONDS = 1e-6;

    /** "5m" is a slip for "5ms", and every run would meet it. */
    private static final double TOO_LONG_SECONDS = 60;

    private TypedGoal() {}

    /** The seconds in "5ms" or "1.5 s"; empty if it is no goal. */
    public static OptionalDouble parse(String typed) {
        double seconds = TypedTime.duration(typed).orElse(0);
        return seconds >= SHORTEST_SECONDS && seconds < TOO_LONG_SECONDS
                ? OptionalDouble.of(seconds)
                : OptionalDouble.empty();
    }

    /** What {@link #parse} reads as the same time. */
    public static String text(double seconds) {
        BigDecimal millis = BigDecimal.valueOf(seconds).movePointRight(3).setScale(6, RoundingMode.HALF_UP);
        return millis.stripTrailingZeros().toPlainString() + "ms";
    }
}
