package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** The line that ends each safepoint up to JDK 12. Its time stamp is the safepoint's end. */
public final class StoppedTime {
    public static final Token START = Token.of("Total time for which application threads were stopped: ");
    private static final Token TO_REACH = Token.of(", Stopping threads took: ");

    private StoppedTime() {}

    /** Reads the line from the cursor and moves past it. Null, with the cursor left alone, for anything else. */
    public static @Nullable Sample<SafepointField> read(Line line) {
        int from = line.position();
        double seconds = line.skip(START) ? line.seconds() : Double.NaN;
        if (Double.isNaN(seconds)) {
            line.moveTo(from);
            return null;
        }
        return new Sample<>(SafepointField.class)
                .set(SafepointField.SECONDS, seconds)
                .set(SafepointField.SECONDS_TO_REACH, line.skip(TO_REACH) ? line.seconds() : Double.NaN);
    }
}
