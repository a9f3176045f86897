package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.hotspot.CollectionNumbers;
import dev.pauseline.parsers.formats.hotspot.ShenandoahSteps;
import dev.pauseline.parsers.formats.legacy.BracketedEvent.Style;
import dev.pauseline.parsers.spi.Line;
import org.jspecify.annotations.Nullable;

/**
 * Follows a run's events from bracket to timeline. One is open until its duration is read, and is then held for the
 * details that follow it. One that never gets its duration is no event, and is warned of.
 */
final class EventTracker {
    private static final String REMARK_CAUSE = "CMS Final Remark";

    final ConcurrentWork concurrent;
    final ShenandoahCycles shenandoah;
    final Safepoints safepoints;
    final HeapPrintout printout;

    private final TimelineBuilder timeline;
    private final Clock clock;
    private final CollectionNumbers ids;
    private final CollectionNumbers invocations;
    private @Nullable BracketedEvent open;
    private @Nullable BracketedEvent held;
    private boolean heldHasTimes;
    private boolean printsTimes;
    private boolean anyOpened;
    private boolean warnedOfRemains;
    /** Whether Shenandoah prints each title twice, the second time stamped with the end. */
    private boolean printsStartLines;

    EventTracker(TimelineBuilder timeline, Clock clock) {
        this.timeline = timeline;
        this.clock = clock;
        ids = new CollectionNumbers(timeline);
        invocations = new CollectionNumbers(timeline);
        concurrent = new ConcurrentWork(timeline);
        shenandoah = new ShenandoahCycles(timeline);
        safepoints = new Safepoints(timeline, clock);
        printout = new HeapPrintout(timeline);
    }

    @Nullable
    BracketedEvent open() {
        return open;
    }

    @Nullable
    BracketedEvent held() {
        return held;
    }

    /** The G1 pause whose details are being printed, if any. */
    @Nullable
    BracketedEvent awaitingDetails() {
        return held != null && !heldHasTimes && held.style != Style.SHENANDOAH ? held : null;
    }

    boolean isEmpty() {
        return !anyOpened;
    }

    /** Takes an event whose title has just been read. */
    void begin(BracketedEvent event, Line line, Stamp stamp) {
        if (open != null && open.awaitsEndLine && open.title.equals(event.title)) {
            open.awaitsEndLine = false;
            return;
        }
        if (open != null && nests(open, event, line)) {
            open.openPhase("Scavenge before remark", true);
            open.printout = printout.claim();
            return;
        }
        abandon(ProblemKind.DAMAGED, "a pause breaks off before its duration");
        if (held != null && ShenandoahSteps.isEvacuation(event.draft) && ShenandoahSteps.isCleanup(held.draft)) {
            ShenandoahSteps.markMidCycle(held.draft);
        }
        release();
        concurrent.pauseStarted();
        clock.pauseStarted();
        event.draft.start = clock.now();
        event.draft.gcId = stamp.gcId();
        event.draft.includeLine(line.number());
        event.printout = printout.claim();
        if (Double.isNaN(stamp.gcId()) && event.printout != null) {
            invocations.note(printout.invocations(), true, clock.now(), line.number());
        } else if (!Double.isNaN(stamp.gcId())) {
            ids.note(stamp.gcId(), event.draft.kind == EventKind.YOUNG, clock.now(), line.number());
            timeline.jvm().inferJdk(JdkRange.exactly(8));
        }
        open = event;
        anyOpened = true;
        warnedOfRemains = false;
    }

    /** Called after each piece of the open event. */
    void advance(Line line) {
        BracketedEvent event = open;
        if (event == null) {
            return;
        }
        event.draft.includeLine(line.number());
        printsStartLines |= event.awaitsEndLine;
        if (Double.isNaN(event.draft.start)) {
            event.draft.start = clock.now();
        }
        if (event.isOverfull()) {
            abandon(ProblemKind.DAMAGED, "a pause breaks off before its duration");
        } else if (event.isClosed()) {
            open = null;
            closed(event, line);
        }
    }

    /** Times right after a duration are that event's. Others may be a CMS phase's, printed late by its thread. */
    void take(CpuTimes times, Line line, boolean followsDuration) {
        // PrintGCDetails prints both these and the heap at exit.
        timeline.coverage().expectFarewell();
        printsTimes = true;
        if ((followsDuration || !concurrent.take(times)) && held != null && !heldHasTimes) {
            times.storeIn(held.draft);
            held.draft.includeLine(line.number());
            heldHasTimes = true;
        }
    }

    /** Notes a piece of an event whose beginning is missing. */
    void remains(Line line) {
        if (!warnedOfRemains) {
            warnedOfRemains = true;
            String message = anyOpened ? "an event has lost its beginning" : "the log begins inside an event";
            timeline.diagnostics()
                    .warn(line.number(), anyOpened ? ProblemKind.DAMAGED : ProblemKind.BEGINS_MIDWAY, message);
        }
    }

    /** Adds the held event, unless the JVM is in the middle of printing its details. */
    void settle() {
        boolean undecided = held != null && shenandoah.mayPrecedeEvacuation(held.draft);
        if (!lacksDetails() && !undecided && (heldHasTimes || !printsTimes)) {
            release();
        }
        shenandoah.settle();
    }

    /** Returns whether it warned that the log is cut off. */
    boolean finish() {
        boolean cut = open != null || lacksDetails();
        if (held != null && lacksDetails()) {
            timeline.diagnostics()
                    .warn(held.draft.firstLine(), ProblemKind.CUT_SHORT, "the log ends inside the details of a pause");
        }
        release();
        boolean inPause = open != null && open.draft.kind.isPause();
        abandon(
                ProblemKind.CUT_SHORT,
                inPause ? "the log ends inside a pause" : "the log ends inside a concurrent phase");
        ids.forget();
        concurrent.finish();
        safepoints.release();
        shenandoah.settle();
        return cut;
    }

    void release() {
        BracketedEvent event = held;
        held = null;
        if (event == null) {
            return;
        }
        EventDraft draft = event.complete();
        if (Double.isNaN(draft.start)) {
            draft.start = clock.now() - draft.duration;
        }
        if (event.style == Style.SHENANDOAH) {
            shenandoah.step(draft);
        }
        timeline.add(draft);
    }

    private boolean lacksDetails() {
        return held != null && held.style == Style.G1_EVACUATION && !held.sized && !heldHasTimes;
    }

    private void closed(BracketedEvent event, Line line) {
        EventDraft draft = event.draft;
        if (isStrayScavenge(event)) {
            remains(line);
            return;
        }
        held = event;
        heldHasTimes = false;
        if (event.style != Style.SHENANDOAH) {
            concurrent.pauseEnded(draft, event.interruptsCycle);
        } else if (printsStartLines && draft.firstLine() == line.number()) {
            draft.start -= draft.duration;
        }
        if (draft.kind.isPause()) {
            safepoints.pauseEnded(draft.start + draft.duration);
        }
    }

    /** With CMSScavengeBeforeRemark a second "[GC" opens before the remark has done anything else. */
    private boolean nests(BracketedEvent outer, BracketedEvent inner, Line line) {
        if (outer.style != Style.SIZED
                || outer.sized
                || !outer.draft.phases.isEmpty()
                || !outer.title.equals(inner.title)) {
            return false;
        }
        Collector collector = timeline.jvm().collector();
        return outer.draft.kind == EventKind.REMARK
                || (outer.title.equals("GC")
                        && outer.draft.firstLine() == line.number()
                        && (collector == null || collector == Collector.CMS));
    }

    /** Such a young collection whose remark has lost its beginning: part of a pause, not one of its own. */
    private static boolean isStrayScavenge(BracketedEvent event) {
        return event.draft.cause.equals(REMARK_CAUSE) && event.sized && !event.hasOccupancy();
    }

    private void abandon(ProblemKind kind, String message) {
        if (open != null) {
            timeline.diagnostics().warn(open.draft.firstLine(), kind, message);
            timeline.salvage(open.draft);
            open = null;
            warnedOfRemains = true;
        }
    }
}
