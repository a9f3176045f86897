package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** The line that sums up one concurrent pass of string deduplication. */
public final class Deduplication {
    private static final Token LEGACY = Token.of("GC concurrent-string-deduplication, ");
    private static final Token UNIFIED = Token.of("Concurrent String Deduplication ");
    private static final Token ARROW = Token.of("->");
    private static final Token PERCENT_THEN_COMMA = Token.of("%, ");
    private static final Token TIMES_END = Token.of("s) ");
    private static final Token NEW = Token.of(" (new");
    private static final Token DEDUPED = Token.of(" (deduped)");
    private static final Token OF = Token.of("ms of ");

    private Deduplication() {}

    /**
     * Reads from the cursor, which in a legacy log is just past the bracket, up to the end of the duration. Null, with
     * the cursor left alone, for anything else: also for the start line and the tables of detail.
     */
    public static @Nullable Sample<DeduplicationField> read(Line line) {
        int from = line.position();
        Sample<DeduplicationField> pass = null;
        if (line.skip(LEGACY)) {
            pass = readTransition(line, PERCENT_THEN_COMMA);
        } else if (line.skip(UNIFIED)) {
            pass = line.contains(DEDUPED) ? readCounts(line) : readTransition(line, TIMES_END);
        }
        if (pass == null) {
            line.moveTo(from);
        }
        return pass;
    }

    /** Up to JDK 16: "new->kept(saved)". */
    private static @Nullable Sample<DeduplicationField> readTransition(Line line, Token beforeDuration) {
        double newBytes = line.size();
        boolean whole = line.skip(ARROW) && !Double.isNaN(line.size()) && line.skip('(');
        double saved = line.size();
        return whole && line.skipPast(beforeDuration) ? pass(newBytes, saved, line.seconds()) : null;
    }

    /** From JDK 17 "new" counts only the strings that had no twin, so the saved ones are added to it. */
    private static @Nullable Sample<DeduplicationField> readCounts(Line line) {
        double unique = line.skipPast('/') ? line.size() : Double.NaN;
        double saved = line.skip(NEW) && line.skipPast('/') ? line.size() : Double.NaN;
        int duration = line.indexOf(OF);
        if (duration < 0) {
            return null;
        }
        while (duration > line.position() && line.byteAt(duration - 1) != ' ') {
            duration--;
        }
        line.moveTo(duration);
        return pass(unique + saved, saved, line.seconds());
    }

    private static @Nullable Sample<DeduplicationField> pass(double newBytes, double savedBytes, double seconds) {
        if (Double.isNaN(newBytes + savedBytes + seconds)) {
            return null;
        }
        return new Sample<>(DeduplicationField.class)
                .set(DeduplicationField.NEW_BYTES, newBytes)
                .set(DeduplicationField.SAVED_BYTES, savedBytes)
                .set(DeduplicationField.SECONDS, seconds);
    }
}
