package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.DiagnosticsBuilder;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.hotspot.CollectionNumbers;
import dev.pauseline.parsers.spi.ApplicationOutput;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.ArrayList;
import java.util.List;

/** Offers each message of one run to the sections that could know it, and accounts for the line. */
final class RunReader {
    private static final String PAUSE = "Pause ";
    private static final Token MS = Token.of("ms");
    private static final Token SIZE_ARROW = Token.of("->");
    private static final Token DROPPED = Token.of(" messages dropped due to async logging");

    private final TimelineBuilder timeline;
    private final DiagnosticsBuilder diagnostics;
    private final RunClock clock;
    private final CollectionNumbers ids;
    private final PendingEvents pending;
    private final Header header;
    private final FarewellLines farewell;
    private final Pauses pauses;
    private final RemsetBlocks remsets;
    private final ConcurrentPhases concurrent;
    private final ShenandoahCycles shenandoah;
    private final List<Section> sections;
    private final transient Section[][] byInitial = new Section[1 << Byte.SIZE][];
    private boolean decorated;
    /** The latest line, if it breaks off in the word "Pause". */
    private long brokenLine;

    RunReader(TimelineBuilder timeline) {
        JvmBuilder jvm = timeline.jvm();
        WordingClues clues = new WordingClues(jvm);
        PhaseNesting nesting = new PhaseNesting();
        this.timeline = timeline;
        diagnostics = timeline.diagnostics();
        clock = new RunClock(timeline);
        ids = new CollectionNumbers(timeline);
        pending = new PendingEvents(timeline);
        header = new Header(jvm);
        farewell = new FarewellLines(timeline.coverage());
        ZCycles zCycles = new ZCycles(timeline, pending, clues);
        shenandoah = new ShenandoahCycles(timeline, pending);
        concurrent = new ConcurrentPhases(pending, clues, new CmsCycles(jvm, pending), zCycles, shenandoah);
        pauses = new Pauses(timeline, pending, clues, concurrent, nesting);
        remsets = new RemsetBlocks(pending, pauses);
        sections = List.of(
                pauses,
                new SpaceSizes(jvm, pending, pauses),
                new CpuAndWorkers(jvm, pending, pauses),
                remsets,
                new IndentedPhases(pauses),
                new ThreadStops(pending, clues),
                new ZStalls(timeline),
                zCycles,
                new PauseDetails(pending, pauses, clues),
                concurrent,
                shenandoah,
                header,
                farewell,
                new OutOfMemoryLines(timeline),
                new UnindentedPhases(jvm, pauses, nesting));
    }

    /** Takes a line whose cursor stands at the message. */
    void read(Line line, Prefix prefix) {
        boolean certainlyJvms = prefix.isCertainlyJvms();
        if (!certainlyJvms && decorated && !Header.namesCollector(line)) {
            ApplicationOutput.read(line, timeline);
            return;
        }
        decorated |= prefix.isDecorated();
        brokenLine = breaksOffInPause(line) && prefix.hasGcId() ? line.number() : 0;
        double time = clock.timeOf(line, prefix.stamps());
        if (prefix.hasGcId()) {
            ids.note(prefix.gcId(), !ids.hasBegun() && Headline.isYoungPause(line), time, line.number());
        }
        farewell.watch(line, prefix);
        int message = line.position();
        if (prefix.hasOtherTags() ? header.readArguments(line) : readMessage(line, prefix, time)) {
            diagnostics.understood();
        } else {
            line.moveTo(message);
            account(line, prefix);
        }
    }

    void settle() {
        // A pause that ended inside another must wait for it, or both would count.
        if (!pauses.awaitsOuterPause() && !shenandoah.awaitsEvacuation()) {
            pending.flush();
        }
    }

    void finish() {
        if (brokenLine > 0 && !pauses.isStarted(Double.NaN)) {
            diagnostics.warn(brokenLine, ProblemKind.CUT_SHORT, "the log ends inside a pause");
        }
        brokenLine = 0;
        ids.forget();
        remsets.finish();
        pauses.finish();
        concurrent.finish();
        pending.flush();
    }

    private static boolean breaksOffInPause(Line line) {
        return line.end() - line.position() <= PAUSE.length() && !line.atEnd() && PAUSE.startsWith(line.rest());
    }

    private boolean readMessage(Line line, Prefix prefix, double time) {
        int message = line.position();
        for (Section section : sectionsFor(line.peek() & 0xFF)) {
            if (section.read(line, prefix, time)) {
                return true;
            }
            line.moveTo(message);
        }
        return false;
    }

    private Section[] sectionsFor(int initial) {
        if (byInitial[initial] == null) {
            List<Section> candidates = new ArrayList<>();
            for (Section section : sections) {
                if (section.canStartWith((char) initial)) {
                    candidates.add(section);
                }
            }
            byInitial[initial] = candidates.toArray(new Section[0]);
        }
        return byInitial[initial];
    }

    private static boolean endsLikePause(Line line) {
        return line.endsWith(MS) && line.contains(SIZE_ARROW);
    }

    /** For a line that no section took. */
    private void account(Line line, Prefix prefix) {
        line.skipSpaces();
        if (!prefix.hasGcId() && !prefix.hasGcTags() && ApplicationOutput.namesError(line)) {
            ApplicationOutput.read(line, timeline);
        } else if (line.endsWith(DROPPED) && line.atDigit()) {
            String count = line.text(line.position(), line.end() - DROPPED.length());
            diagnostics.warn(
                    line.number(),
                    ProblemKind.DAMAGED,
                    "the JVM dropped " + count + " lines here, so pauses may be missing");
            diagnostics.understood();
        } else if (IgnoredLines.isKnown(line)
                || (prefix.isCertainlyJvms() && IgnoredLines.isBesideThePoint(line, prefix))) {
            diagnostics.passedOver();
        } else if (prefix.isCertainlyJvms()) {
            if (prefix.hasGcId() && endsLikePause(line) && !pauses.isStarted(prefix.gcId())) {
                diagnostics.warn(line.number(), ProblemKind.DAMAGED, "what looks like a pause is not understood");
            }
            diagnostics.notUnderstood(line.number(), line.toString());
        } else {
            ApplicationOutput.read(line, timeline);
        }
    }
}
