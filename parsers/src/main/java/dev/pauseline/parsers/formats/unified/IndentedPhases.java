package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.parsers.formats.hotspot.PhaseRows;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads the tree of G1's young pauses, and the like rows for reference processing in any collector's pauses. */
final class IndentedPhases implements Section {
    private static final Token REFERENCE_TOTAL = Token.of("Reference Processing:");

    private final Pauses pauses;
    private final PhaseRows rows = new PhaseRows();

    IndentedPhases(Pauses pauses) {
        this.pauses = pauses;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == ' ' || initial == 'R';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (!prefix.hasGcId()
                || (prefix.hasTags() && !prefix.hasPhaseTags(line))
                || (line.peek() != ' ' && !line.startsWith(REFERENCE_TOTAL))) {
            return false;
        }
        EventDraft pause = pauses.pauseOf(prefix.gcId());
        boolean read = rows.read(line, pause);
        if (read) {
            pause.includeLine(line.number());
        }
        return read;
    }
}
