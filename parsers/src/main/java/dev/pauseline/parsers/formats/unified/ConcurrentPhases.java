package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/**
 * Reads the phases that run beside the application, and G1's cycles, which are logged like them. The other collectors'
 * cycles have classes of their own, which hear of each phase and pause from here.
 */
final class ConcurrentPhases implements Section {
    private static final Token[] FIRST_WORDS = {Token.of("Concurrent "), Token.of("Coalescing and filling")};

    private final PendingEvents pending;
    private final WordingClues clues;
    private final CmsCycles cms;
    private final ZCycles z;
    private final ShenandoahCycles shenandoah;
    private final transient Headline headline = new Headline();
    private double abortedId = Double.NaN;
    private long cycleStartLine;

    ConcurrentPhases(PendingEvents pending, WordingClues clues, CmsCycles cms, ZCycles z, ShenandoahCycles shenandoah) {
        this.pending = pending;
        this.clues = clues;
        this.cms = cms;
        this.z = z;
        this.shenandoah = shenandoah;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'C';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (!prefix.hasGcId() || !line.startsWithAny(FIRST_WORDS) || !headline.read(line)) {
            return false;
        }
        String title = headline.title();
        // Phases are logged at info level. What reads like one in more detail is a part of one, or a statistic.
        if (prefix.isFinerThanInfo() || title.contains(":") || ZCycles.namesThread(title)) {
            return false;
        }
        boolean cycle = title.equals("Concurrent Cycle") || title.equals("Concurrent Mark Cycle");
        if (!headline.hasDuration()) {
            if (title.equals("Concurrent Mark Abort")) {
                abortedId = prefix.gcId();
            } else if (cycle) {
                cycleStartLine = headline.lineNumber();
            }
            return !headline.hasHeap();
        }
        clues.noteConcurrent(title);
        EventDraft event = new EventDraft();
        event.kind = cycle ? EventKind.CYCLE : EventKind.CONCURRENT_PHASE;
        event.name = prefix.generation().isEmpty() ? title : prefix.generation() + title;
        headline.close(event, prefix.gcId(), time);
        if (cycle && cycleStartLine > 0) {
            event.includeLine(cycleStartLine);
            cycleStartLine = 0;
        }
        if (cycle && abortedId == event.gcId) {
            event.flags.add(EventFlag.ABORTED);
            abortedId = Double.NaN;
        }
        z.note(event);
        shenandoah.notePhase(event, headline);
        pending.add(event);
        cms.notePhase(event);
        return true;
    }

    void finish() {
        cycleStartLine = 0;
        abortedId = Double.NaN;
        cms.finish();
        shenandoah.endCycle();
        z.finish();
    }

    /** Comes before the pause is added, so that a cycle can end first or give the pause its cause. */
    void notePause(EventDraft pause) {
        z.note(pause);
        shenandoah.notePause(pause);
        cms.notePause(pause);
    }
}
