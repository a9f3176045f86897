package dev.pauseline.parsers.formats.nativeimage;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** What stands before a message: "[1.500s] GC(0) " from GraalVM 23 on, and before that "[" or "[1500 msec: ". */
record LineStart(double uptime, double gcId) {
    private static final Token GC_ID = Token.of("s] GC(");
    private static final Token MILLISECONDS = Token.of(" msec: ");
    private static final LineStart BRACKET = new LineStart(Double.NaN, Double.NaN);

    /** Moves to the message. Null, with the cursor anywhere, for a line that starts otherwise. */
    static @Nullable LineStart read(Line line) {
        if (!line.skip('[')) {
            return null;
        } else if (!line.atDigit()) {
            return BRACKET;
        }
        double time = line.decimal();
        if (line.skip(MILLISECONDS)) {
            return new LineStart(time / 1e3, Double.NaN);
        }
        double gcId = line.skip(GC_ID) ? line.integer() : Double.NaN;
        return gcId >= 0 && line.skip(')') && line.skip(' ') ? new LineStart(time, gcId) : null;
    }

    boolean hasGcId() {
        return !Double.isNaN(gcId);
    }
}
