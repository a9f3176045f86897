package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.EventType;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.hotspot.PauseNames;
import dev.pauseline.parsers.spi.Line;
import org.jspecify.annotations.Nullable;

/**
 * Follows each pause from its first line to the one that gives its duration. The start line is there only with the tags
 * gc+start, and never for ZGC, so whatever comes first opens the pause.
 */
final class Pauses implements Section {
    private final TimelineBuilder timeline;
    private final PendingEvents pending;
    private final WordingClues clues;
    private final ConcurrentPhases cycles;
    private final transient Headline headline = new Headline();
    private final transient PauseNames names = new PauseNames();
    private final PhaseNesting nesting;

    private @Nullable EventDraft open;
    private boolean started;

    /** A started pause that the open or latest one runs inside. */
    private @Nullable EventDraft outer;

    /** Without start lines, a concurrent thread's line seems to open a pause. This is the one that it displaced. */
    private @Nullable EventDraft setAside;

    private String lastTitle = "";
    private boolean anyEnded;

    /** Where the first pause ended, if it had no start line. */
    private long headlessPauseLine;

    Pauses(
            TimelineBuilder timeline,
            PendingEvents pending,
            WordingClues clues,
            ConcurrentPhases cycles,
            PhaseNesting nesting) {
        this.nesting = nesting;
        this.timeline = timeline;
        this.pending = pending;
        this.clues = clues;
        this.cycles = cycles;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'P';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (!prefix.hasGcId() || !Headline.isPause(line)) {
            return false;
        }
        boolean whole = headline.read(line);
        if (!headline.title().equals(lastTitle) && ZCycles.isStepOfPause(headline.title())) {
            return false;
        }
        lastTitle = headline.title();
        if (whole && headline.hasDuration()) {
            end(prefix.generation(), prefix.gcId(), time);
            return true;
        }
        // A closing line that is cut off shows as much as a start line does: that there was a pause.
        start(prefix.gcId(), time);
        return whole && !headline.hasHeap();
    }

    /** The pause that a line with this GC id, or with none, tells of. The line becomes one of its raw lines. */
    EventDraft pauseOf(double gcId, long line) {
        EventDraft pause = pauseOf(gcId);
        pause.includeLine(line);
        return pause;
    }

    /** As {@link #pauseOf(double, long)}, for a line that may turn out to be something else. */
    EventDraft pauseOf(double gcId) {
        EventDraft pause = open;
        if (pause != null && (pause.gcId == gcId || Double.isNaN(gcId))) {
            return pause;
        } else if (outer != null && (outer.gcId == gcId || (pause == null && Double.isNaN(gcId)))) {
            return outer;
        } else if (pause != null && started) {
            // A concurrent thread's line, in the middle of the pause.
            return new EventDraft();
        } else if (setAside != null && setAside.gcId == gcId) {
            open = setAside;
            setAside = pause;
            return open;
        } else if (pause == null || !Double.isNaN(pause.gcId)) {
            setAside = pause;
            pause = begin();
        }
        pause.gcId = gcId;
        return pause;
    }

    /** Whether a pause with this GC id, or with any if it is NaN, is known to be under way. */
    boolean isStarted(double gcId) {
        boolean any = Double.isNaN(gcId);
        return (open != null && started && (any || open.gcId == gcId))
                || (outer != null && (any || outer.gcId == gcId));
    }

    boolean awaitsOuterPause() {
        return outer != null;
    }

    void finish() {
        abandon(outer, ProblemKind.CUT_SHORT, "the log ends inside a pause");
        // Without start lines, its phases show that a pause is under way.
        if (open != null && (started || !open.phases.isEmpty())) {
            abandon(open, ProblemKind.CUT_SHORT, "the log ends inside a pause");
        } else if (open != null) {
            pending.salvage(open);
        }
        open = null;
        outer = null;
    }

    private void start(double gcId, double time) {
        EventType type = names.typeOf(headline.title());
        if (started && open != null && open.gcId == gcId && open.name.startsWith(type.name())) {
            // The start once more, or the closing line cut off before its figures.
            return;
        }
        EventDraft enclosing = outer == null && started ? open : outer;
        if (enclosing != null && enclosing.gcId != gcId && canNest(enclosing.kind, type.kind(), type.cause())) {
            outer = enclosing;
            open = null;
        } else if (enclosing != null) {
            abandonUnfinished();
        }
        EventDraft pause = open;
        // Some collectors print a few lines of a pause ahead of its start, but never a phase.
        if (pause == null || !(pause.gcId == gcId || Double.isNaN(pause.gcId))) {
            pause = begin();
        }
        pause.phases.clear();
        nesting.reset();
        pause.kind = type.kind();
        pause.name = type.name();
        pause.gcId = gcId;
        pause.start = time;
        pause.includeLine(headline.lineNumber());
        started = true;
    }

    private void end(String generation, double gcId, double time) {
        EventDraft pause;
        boolean hadStart = isStarted(gcId);
        boolean wasOuter = outer != null && outer.gcId == gcId;
        if (outer != null && wasOuter) {
            pause = outer;
            outer = null;
            abandon(started ? open : null, ProblemKind.DAMAGED, "a pause has no end");
        } else {
            if (started && !hadStart) {
                abandonUnfinished();
            }
            pause = pauseOf(gcId);
        }
        open = null;
        setAside = null;
        started = false;
        noteStartLine(hadStart, headline.lineNumber());

        names.apply(headline.title(), pause);
        clues.notePause(pause);
        if (!generation.isEmpty()) {
            pause.name = generation + pause.name;
        }
        headline.close(pause, gcId, time);
        if (headline.hasHeap()) {
            headline.heap().storeIn(pause.heap());
            clues.noteRegions(pause.heap());
        }
        EventDraft last = pending.lastPause();
        if (last != null && repeats(pause, last)) {
            return;
        } else if (last != null && (wasOuter ? last.gcId > pause.gcId : ranInside(last, pause))) {
            pending.remove(last);
            absorb(pause, last);
        }
        cycles.notePause(pause);
        pending.add(pause);
    }

    /** That the first pause lacks its start line means something only if the second has one. */
    private void noteStartLine(boolean hadStart, long closingLine) {
        if (hadStart && headlessPauseLine > 0) {
            timeline.diagnostics().warn(headlessPauseLine, ProblemKind.BEGINS_MIDWAY, "the log begins inside a pause");
        }
        headlessPauseLine = anyEnded || hadStart ? 0 : closingLine;
        anyEnded = true;
    }

    private EventDraft begin() {
        EventDraft pause = new EventDraft();
        open = pause;
        started = false;
        nesting.reset();
        return pause;
    }

    /** Serial and CMS fall back to a full collection inside a young pause, and CMS can scavenge inside its remark. */
    private boolean canNest(EventKind outside, EventKind inside, String insideCause) {
        if (outside == EventKind.REMARK) {
            return inside == EventKind.YOUNG && insideCause.equals("CMS Final Remark");
        }
        return outside == EventKind.YOUNG
                && inside == EventKind.FULL
                && !uses(Collector.G1)
                && !uses(Collector.PARALLEL);
    }

    /** Without start lines, a nested collection shows by ending first although its id is the later one. */
    private boolean ranInside(EventDraft earlier, EventDraft pause) {
        return earlier.gcId > pause.gcId
                && earlier.duration <= pause.duration
                && canNest(pause.kind, earlier.kind, earlier.cause);
    }

    /** Two outputs into one stream, or a log shipper's retry, give a line twice. */
    private static boolean repeats(EventDraft pause, EventDraft last) {
        return pause.gcId == last.gcId
                && pause.duration == last.duration
                && pause.start == last.start
                && pause.name.equals(last.name);
    }

    /** A nested collection counts once, with the outer duration and the outer heap reading. */
    private static void absorb(EventDraft pause, EventDraft nested) {
        if (nested.kind == EventKind.FULL) {
            pause.kind = EventKind.FULL;
            pause.name = nested.name;
        }
        pause.absorb(nested);
    }

    private void abandonUnfinished() {
        abandon(outer, ProblemKind.DAMAGED, "a pause has no end");
        abandon(started ? open : null, ProblemKind.DAMAGED, "a pause has no end");
        outer = null;
        open = null;
        started = false;
    }

    private void abandon(@Nullable EventDraft pause, ProblemKind kind, String warning) {
        if (pause != null) {
            timeline.diagnostics().warn(pause.firstLine(), kind, warning);
            pending.salvage(pause);
        }
    }

    private boolean uses(Collector collector) {
        return timeline.jvm().collector() == collector;
    }
}
