package dev.pauseline.app.format;

import dev.pauseline.model.diagnosis.remedies.Advice;
import dev.pauseline.model.text.Units;
import java.util.OptionalDouble;

/** A container's memory limit as people type it. */
public final class TypedLimit {
    /** No JVM starts in less, so a smaller figure lacks its unit. */
    private static final double SMALLEST_BYTES = 8 << 20;

    private TypedLimit() {}

    /** From "512m", "512Mi" or "2GB"; empty if it is no such size. */
    public static OptionalDouble parse(String typed) {
        double bytes = Units.parseBytes(typed.strip().replaceFirst("(?<=[KMGT])i$", "iB"));
        return bytes >= SMALLEST_BYTES && Double.isFinite(bytes) ? OptionalDouble.of(bytes) : OptionalDouble.empty();
    }

    /** What {@link #parse} reads as the same number of bytes. */
    public static String text(double bytes) {
        long whole = Math.round(bytes);
        return whole % (1 << 20) == 0 ? Advice.size(bytes) : Long.toString(whole);
    }
}
