package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.TenuringField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** The tenuring table that PrintTenuringDistribution and gc+age print inside a young pause. */
public final class TenuringTable {
    private static final Token DESIRED = Token.of("Desired survivor size ");
    private static final Token NEW_THRESHOLD = Token.of(" bytes, new threshold ");
    /** Parallel has no desired size from JDK 26. */
    private static final Token THRESHOLD_ALONE = Token.of("New threshold ");

    private static final Token MAX = Token.of(" (max ");
    private static final Token THRESHOLD = Token.of("threshold ");
    private static final Token AGE = Token.of("- age ");
    private static final Token BYTES = Token.of(" bytes");
    private static final Token TOTAL = Token.of(" total");
    private static final Token HEADING = Token.of("Age table");

    private TenuringTable() {}

    /** Reads one line of the table from the cursor and moves past it. Anything else leaves the cursor alone. */
    public static boolean read(Line line, EventDraft pause) {
        int from = line.position();
        line.skipSpaces();
        if (line.skip(HEADING)) {
            line.moveTo(line.end());
            return true;
        }
        if (line.skip(AGE) ? readAge(line, pause) : readThreshold(line, pause)) {
            return true;
        }
        line.moveTo(from);
        return false;
    }

    private static boolean readThreshold(Line line, EventDraft pause) {
        double desired = line.skip(DESIRED) ? line.integer() : Double.NaN;
        double threshold =
                line.skip(Double.isNaN(desired) ? THRESHOLD_ALONE : NEW_THRESHOLD) ? line.integer() : Double.NaN;
        if (Double.isNaN(threshold) || !line.skip(MAX)) {
            return false;
        }
        line.skip(THRESHOLD);
        double max = line.integer();
        if (!line.skip(')')) {
            return false;
        }
        pause.sample(TenuringField.class)
                .set(TenuringField.DESIRED_SURVIVOR_BYTES, desired)
                .set(TenuringField.THRESHOLD, threshold)
                .set(TenuringField.MAX_THRESHOLD, max);
        return true;
    }

    private static boolean readAge(Line line, EventDraft pause) {
        line.skipSpaces();
        double age = line.integer();
        line.skip(':');
        line.skipSpaces();
        double bytes = line.integer();
        if (!(age >= 1) || Double.isNaN(bytes) || !line.skip(BYTES)) {
            return false;
        }
        if (!line.skipPast(TOTAL)) {
            line.moveTo(line.end());
        }
        if (age <= TenuringField.OLDEST_AGE) {
            Sample<TenuringField> table = pause.sample(TenuringField.class);
            table.set(TenuringField.ofAge((int) age), bytes);
        }
        return true;
    }
}
