package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.formats.legacy.Separators.COMMA;
import static dev.pauseline.parsers.formats.legacy.Separators.MILLISECONDS;
import static dev.pauseline.parsers.formats.legacy.Separators.SECONDS;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.jvm.JdkRange;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.model.series.RemsetField;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.formats.hotspot.FreeLists;
import dev.pauseline.parsers.formats.hotspot.PromotionFigures;
import dev.pauseline.parsers.formats.hotspot.RemsetSummary;
import dev.pauseline.parsers.formats.hotspot.ShenandoahLines;
import dev.pauseline.parsers.formats.hotspot.ShenandoahPacing;
import dev.pauseline.parsers.formats.hotspot.ShenandoahSteps;
import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.formats.hotspot.TenuringTable;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** One JVM's part of the log: its timeline, and the readers of the sections printed in and around its events. */
final class LegacyRun {
    private static final Token USING = Token.of("Using ");
    private static final Token WORKERS_FOR = Token.of(" workers for ");
    private static final Token ARROW = Token.of("->");

    final TimelineBuilder timeline;
    final Clock clock;
    final EventTracker events;
    final Titles titles;
    final EventBody body;

    private final G1Details details;
    private final RemsetSummary remset = new RemsetSummary();
    private final FreeLists freeLists = new FreeLists();
    private final SizeChange change = new SizeChange();
    private String version = "";

    LegacyRun(TimelineBuilder timeline) {
        this.timeline = timeline;
        clock = new Clock(timeline);
        events = new EventTracker(timeline, clock);
        titles = new Titles(timeline.jvm());
        body = new EventBody(timeline.jvm(), titles);
        details = new G1Details(timeline.jvm());
        timeline.jvm().inferJdk(JdkRange.atMost(8));
    }

    void describe(Header header) {
        header.describe(timeline.jvm());
        if (header.printsDetails()) {
            timeline.coverage().expectFarewell();
        }
        if (!header.version().isEmpty()) {
            version = header.version();
        }
        if (header.is32Bit()) {
            freeLists.wordBytes(4);
        }
    }

    /** A header is repeated in every rotated file, but never after the exit or with another build. */
    boolean isEndedBy(Header header) {
        boolean otherBuild = !version.isEmpty() && !header.version().isEmpty() && !sameBuild(header.version());
        return !events.isEmpty() && (otherBuild || (header.announcesJvm() && events.printout.sawExit()));
    }

    /** Either line may be cut short. */
    private boolean sameBuild(String other) {
        return version.startsWith(other) || other.startsWith(version);
    }

    /** Takes a whole line of the table being printed: G1's phase tree or remembered-set summary. */
    boolean readRow(Line line) {
        BracketedEvent pause = events.awaitingDetails();
        if (pause != null && pause.style == BracketedEvent.Style.G1_EVACUATION && !pause.isOverfull()) {
            if (details.readRow(line, pause.draft)) {
                pause.draft.includeLine(line.number());
                return true;
            }
        }
        return remset.isOpen() && readRemset(line);
    }

    /** Moves past sizes that follow an event's duration. */
    boolean readLateSizes(Line line) {
        BracketedEvent event = events.held();
        if (event == null) {
            return false;
        }
        if (events.awaitingDetails() != null && details.readSizes(line, event.draft)) {
            event.sized = true;
        } else if (!readMetaspace(line, event)) {
            return false;
        }
        event.draft.includeLine(line.number());
        return true;
    }

    /** Moves past a section that begins with words. */
    boolean readSection(Line line) {
        BracketedEvent event = events.open();
        if (event != null
                && (TenuringTable.read(line, event.draft)
                        || PromotionFigures.read(line, event.draft)
                        || freeLists.read(line, event.draft))) {
            return true;
        }
        if ((line.peek() == 'A' || line.peek() == 'B' || line.peek() == 'C') && readRemset(line)) {
            return true;
        }
        return readShenandoah(line);
    }

    /** Whether the line is from a table that belongs to a pause. Asked when no pause is there to take it. */
    boolean isStray(Line line) {
        int from = line.position();
        EventDraft none = new EventDraft();
        boolean section = TenuringTable.read(line, none)
                || PromotionFigures.read(line, none)
                || (line.peek() != '-' && new FreeLists().read(line, none))
                || (mayUse(Collector.G1) && details.readRow(line, none));
        line.moveTo(from);
        return section;
    }

    /** Whether the rest of the line holds a duration or a change of size, as the JVM writes them. */
    boolean holdsFigures(Line line) {
        return line.contains(SECONDS)
                || (timeline.jvm().collector() == Collector.SHENANDOAH && line.contains(MILLISECONDS))
                || holdsSizeChange(line);
    }

    /** An application can write "12M->3M" too, but not with a capacity or a closing bracket after it. */
    private static boolean holdsSizeChange(Line line) {
        int from = line.position();
        boolean found = false;
        while (!found && line.skipPast(ARROW)) {
            found = "BKMG)".indexOf(line.byteAt(line.position() - ARROW.length() - 1)) >= 0
                    && line.atDigit()
                    && (Double.isNaN(line.size()) || line.atEnd() || line.peek() == '(' || line.peek() == ']');
        }
        line.moveTo(from);
        return found;
    }

    private boolean mayUse(Collector collector) {
        return timeline.jvm().collector() == null || timeline.jvm().collector() == collector;
    }

    void takeRemset() {
        Sample<RemsetField> summary = remset.take();
        BracketedEvent pause = events.open();
        if (summary == null) {
            return;
        } else if (pause == null || summary.label().equals(RemsetField.CUMULATIVE)) {
            events.release();
            timeline.add(Double.NaN, summary);
        } else {
            RemsetSummary.attach(summary, pause.draft);
        }
    }

    private boolean readRemset(Line line) {
        boolean read = remset.read(line);
        if (remset.isWhole()) {
            takeRemset();
        }
        return read;
    }

    /** ", [Metaspace: 2898K->2898K(1056768K)]", after G1's full collections and Shenandoah's cycles. */
    private boolean readMetaspace(Line line, BracketedEvent event) {
        int from = line.position();
        line.skip(COMMA);
        Generation generation = line.skip('[') ? Generation.readInPause(line) : null;
        line.skipSpaces();
        line.skip(':');
        line.skipSpaces();
        if (generation == null || generation.space != Space.METASPACE || !change.read(line) || !line.skip(']')) {
            line.moveTo(from);
            return false;
        }
        generation.describe(timeline.jvm());
        change.storeIn(event.draft.heap(), Space.METASPACE);
        return true;
    }

    private boolean readShenandoah(Line line) {
        if (!mayUse(Collector.SHENANDOAH)) {
            return false;
        }
        BracketedEvent step = events.open();
        String trigger = ShenandoahLines.trigger(line);
        Sample<FreeSpaceField> freeSet = trigger == null ? ShenandoahLines.freeSet(line) : null;
        if (trigger != null) {
            if (step == null) {
                events.release();
            }
            events.shenandoah.triggered(trigger);
        } else if (freeSet != null) {
            events.shenandoah.freeSet(freeSet);
        } else if (step != null && ShenandoahSteps.isUpgrade(line)) {
            step.draft.flags.add(EventFlag.UPGRADED);
        } else if (step == null
                ? !ShenandoahPacing.readRow(line, Double.NaN, timeline)
                : !(ShenandoahLines.readPlan(line, step.draft) || readWorkers(line, step.draft))) {
            return false;
        }
        line.moveTo(line.end());
        return true;
    }

    /** "Using 1 of 2 workers for concurrent marking". */
    private static boolean readWorkers(Line line, EventDraft step) {
        if (!line.startsWith(USING) || !line.contains(WORKERS_FOR)) {
            return false;
        }
        line.skip(USING);
        step.workers = line.integer();
        return true;
    }
}
