package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.parsers.formats.hotspot.Deduplication;
import dev.pauseline.parsers.formats.hotspot.FreeLists;
import dev.pauseline.parsers.formats.hotspot.PromotionFigures;
import dev.pauseline.parsers.formats.hotspot.ShenandoahLines;
import dev.pauseline.parsers.formats.hotspot.ShenandoahSteps;
import dev.pauseline.parsers.formats.hotspot.TenuringTable;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** Reads failures, and the tables and figures that read the same as before unified logging. */
final class PauseDetails implements Section {
    private static final Token TO_SPACE = Token.of("To-space exhausted");
    private static final Token PROMOTION_FAILED = Token.of("Promotion failed");
    private static final Token MODE_FAILURE = Token.of("Concurrent mode failure");
    private static final Token AFTER_SCAVENGE = Token.of(" after scavenge");

    private final PendingEvents pending;
    private final Pauses pauses;
    private final WordingClues clues;
    private final FreeLists freeLists = new FreeLists();

    PauseDetails(PendingEvents pending, Pauses pauses, WordingClues clues) {
        this.pending = pending;
        this.pauses = pauses;
        this.clues = clues;
    }

    @Override
    public boolean canStartWith(char initial) {
        return true;
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        EventFlag failure = failureIn(line);
        if (failure != null) {
            pauses.pauseOf(prefix.gcId(), line.number()).flags.add(failure);
            return true;
        }
        Sample<DeduplicationField> pass = Deduplication.read(line);
        if (pass != null) {
            pending.add(time, pass);
            return true;
        }
        EventDraft pause = pauseOf(line, prefix.gcId());
        boolean read = TenuringTable.read(line, pause)
                || PromotionFigures.read(line, pause)
                || ShenandoahLines.readPlan(line, pause)
                || freeLists.read(line, pause);
        if (read) {
            pause.includeLine(line.number());
        }
        return read;
    }

    private @Nullable EventFlag failureIn(Line line) {
        if (line.startsWith(TO_SPACE)) {
            clues.noteToSpaceLine();
            return EventFlag.EVACUATION_FAILURE;
        } else if (line.startsWith(PROMOTION_FAILED) && line.endsWith(PROMOTION_FAILED)) {
            // With more words it is Shenandoah's, and of one object that simply stays young.
            return EventFlag.PROMOTION_FAILURE;
        }
        if (ShenandoahSteps.isUpgrade(line)) {
            return EventFlag.UPGRADED;
        }
        return line.startsWith(MODE_FAILURE) ? EventFlag.CONCURRENT_MODE_FAILURE : null;
    }

    /** Parallel decides whether a full collection must follow only once the young pause has ended. */
    private EventDraft pauseOf(Line line, double gcId) {
        boolean afterwards = (line.peek() == 'N' || line.peek() == 'F') && line.contains(AFTER_SCAVENGE);
        EventDraft ended = afterwards ? pending.lastPause() : null;
        return ended != null ? ended : pauses.pauseOf(gcId);
    }
}
