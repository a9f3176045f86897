package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.parsers.formats.hotspot.RemsetSummary;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads G1's remembered-set summaries into their pause. The cumulative one, at exit, has none. */
final class RemsetBlocks implements Section {
    private static final Token HEADING_END = Token.of("summary");

    private final PendingEvents pending;
    private final Pauses pauses;
    private final RemsetSummary remset = new RemsetSummary();

    RemsetBlocks(PendingEvents pending, Pauses pauses) {
        this.pending = pending;
        this.pauses = pauses;
    }

    @Override
    public boolean canStartWith(char initial) {
        return " BAC".indexOf(initial) >= 0;
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (!(remset.isOpen() || line.endsWith(HEADING_END)) || !remset.read(line)) {
            return false;
        }
        EventDraft pause = prefix.hasGcId() ? pauses.pauseOf(prefix.gcId(), line.number()) : null;
        Sample<RemsetField> summary = remset.isWhole() ? remset.take() : null;
        if (summary == null) {
            return true;
        } else if (pause == null) {
            pending.add(time, summary);
        } else {
            RemsetSummary.attach(summary, pause);
        }
        return true;
    }

    /** Keeps what there is of a summary that the log ends in. */
    void finish() {
        Sample<RemsetField> summary = remset.take();
        if (summary != null) {
            pending.add(Double.NaN, summary);
        }
    }
}
