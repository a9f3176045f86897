package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.formats.legacy.Separators.SECONDS;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** "[Times: user=0.01 sys=0.00, real=0.02 secs]". One instance serves them all. */
final class CpuTimes {
    private static final Token USER = Token.of("[Times: user=");
    private static final Token SYSTEM = Token.of(" sys=");
    private static final Token REAL = Token.of(", real=");

    private double user;
    private double system;
    private double real;

    /** Moves past the times at the cursor, if they are whole. */
    boolean read(Line line) {
        int from = line.position();
        if (!line.skip(USER)) {
            return false;
        }
        user = line.decimal();
        system = line.skip(SYSTEM) ? line.decimal() : Double.NaN;
        real = line.skip(REAL) ? line.decimal() : Double.NaN;
        if (Double.isNaN(user + system + real) || !line.skip(SECONDS)) {
            line.moveTo(from);
            return false;
        }
        return true;
    }

    void storeIn(EventDraft event) {
        event.userSeconds = user;
        event.systemSeconds = system;
        event.realSeconds = real;
    }
}
