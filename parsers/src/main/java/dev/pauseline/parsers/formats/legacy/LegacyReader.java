package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.formats.legacy.Separators.SECONDS;

import dev.pauseline.model.build.DiagnosticsBuilder;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.hotspot.ShenandoahLines;
import dev.pauseline.parsers.spi.ApplicationOutput;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/**
 * In these logs a line means little: the JVM's threads and the application all write to one stream, a piece at a time.
 * So each line is read piece by piece, and text that is no known piece is skipped up to the next that is.
 */
final class LegacyReader implements LogReader {
    /** The JVM prints no line near this long, so in a longer one only the end can be its own. */
    private static final int LONGEST_LINE = 16 * 1024;

    private static final Token[] OVERHEAD_LIMIT = {
        Token.of("GC time is exceeding"), Token.of("GC is exceeding overhead limit")
    };
    private static final Token ERGONOMICS = Token.of("[G1Ergonomics ");

    private final Runs runs;

    private final Stamp stamp = new Stamp();
    private final CpuTimes times = new CpuTimes();
    private final IgnoredLines ignored = new IgnoredLines();
    private final InterruptedRuns interrupted = new InterruptedRuns();
    private Header header = new Header();
    /** The header before that one, if no event came between them. */
    private @Nullable Header idleHeader;

    private LegacyRun run;
    private boolean lastOpeningBeganLine;
    /** G1Ergonomics prints an uptime before the first event has settled which run and axis it belongs to. */
    private double earlyUptime = Double.NaN;
    /** Brackets opened outside any pause, such as a class histogram's, whose durations are still to come. */
    private int openAsides;
    /** The latest line, if it was not understood. */
    private long brokenLine;

    // What the current line has shown so far.
    private boolean understood;
    private boolean passedOver;
    private boolean unknown;
    private boolean damaged;
    private boolean quoted;
    private int durationEnd;

    LegacyReader(Runs runs) {
        this.runs = runs;
        this.run = new LegacyRun(runs.start());
    }

    @Override
    public void read(Line line) {
        understood = run.readRow(line);
        if (understood && line.atEnd()) {
            // Nine lines in ten of a G1 log.
            brokenLine = 0;
            run.timeline.diagnostics().understood();
        } else {
            readRest(line);
        }
    }

    private void readRest(Line line) {
        passedOver = false;
        unknown = false;
        damaged = false;
        quoted = false;
        durationEnd = -1;
        if (understood) {
            stamp.skipToOpening(line);
        }
        if (line.end() - line.position() > LONGEST_LINE) {
            unknown = true;
            line.moveTo(line.end() - LONGEST_LINE);
            stamp.skipToOpening(line);
        }
        readPieces(line);
        count(line);
    }

    @Override
    public void settle() {
        if (run.events.isEmpty()) {
            run.describe(header);
        }
        run.events.settle();
    }

    @Override
    public void finish() {
        if (run.events.isEmpty()) {
            run.describe(header);
        }
        run.takeRemset();
        if (!run.events.finish() && brokenLine > 0) {
            run.timeline.diagnostics().warn(brokenLine, ProblemKind.CUT_SHORT, "the log ends inside an event");
        }
        brokenLine = 0;
    }

    private void readPieces(Line line) {
        boolean skipping = false;
        line.skipSpaces();
        while (!line.atEnd()) {
            boolean stamped = stamp.read(line);
            int from = line.position();
            if (skipping && unknown && skipNamelessDuration(line)) {
                skipping = false;
            } else if (readPiece(line, stamped)) {
                understood = true;
                // A section reader may know a line by its first words, and leave the cursor there.
                skipping = line.position() <= from;
                if (skipping) {
                    skipToCandidate(line);
                }
            } else if (skipChatter(line) || (stamped && line.atEnd())) {
                passedOver = true;
                skipping = true;
            } else if (!skipping && line.skip(':')) {
                // The colon of a stamp, which another thread's output has separated from it.
                passedOver = true;
            } else {
                if (!skipping) {
                    noteUnknown(line, stamped);
                }
                skipping = true;
                skipToCandidate(line);
            }
            line.skipSpaces();
        }
    }

    /** G1 prints no size before a pause's duration, so one right after unknown text may be that of an inner bracket. */
    private boolean skipNamelessDuration(Line line) {
        BracketedEvent event = run.events.open();
        return event != null
                && !event.sized
                && event.innermost() == null
                && !Double.isNaN(EventBody.readDuration(line));
    }

    private boolean readPiece(Line line, boolean stamped) {
        int from = line.position();
        OpeningWords words = OpeningWords.at(line, stamped);
        if (words != OpeningWords.NONE) {
            return readOpening(line, words);
        }
        if (times.read(line)) {
            run.events.take(times, line, from == durationEnd + 1);
            return true;
        }
        if (line.startsWith(ERGONOMICS)) {
            return false;
        }
        BracketedEvent event = run.events.open();
        if (event != null && run.body.read(line, event, stamped)) {
            run.clock.advance(stamp, line.number());
            run.events.advance(line);
            durationEnd = line.byteAt(line.position() - 1) == ']' ? line.position() : -1;
            return true;
        }
        if (event == null && (run.readLateSizes(line) || readAside(line, stamped))) {
            return true;
        }
        if (run.readSection(line)) {
            run.events.advance(line);
            return true;
        }
        return readPrintout(line) || readHeader(line) || (stamped && run.events.safepoints.readOperation(line));
    }

    private boolean readHeader(Line line) {
        if (Header.isVersion(line) && header.announcesJvm()) {
            idleHeader = header;
            header = new Header();
        }
        boolean read = header.read(line);
        Header idle = idleHeader;
        if (read && idle != null && (run.events.printout.sawExit() || header.isOfAnotherStartThan(idle))) {
            // That JVM ended before its first collection.
            if (!run.events.isEmpty()) {
                startRun();
            }
            run.describe(idle);
            startRun();
            idleHeader = null;
        }
        return read;
    }

    private void startRun() {
        run.takeRemset();
        run.events.finish();
        run = new LegacyRun(runs.start());
        openAsides = 0;
    }

    private boolean readOpening(Line line, OpeningWords words) {
        boolean pause = words == OpeningWords.PAUSE;
        if (pause && isQuotation(line)) {
            quoted = true;
            line.moveTo(line.end());
            return true;
        }
        lastOpeningBeganLine = !unknown && !line.followsText();
        chooseRun(pause);
        if (!header.isEmpty()) {
            run.describe(header);
            header.clear();
            idleHeader = null;
        }
        boolean first = Double.isNaN(run.clock.now());
        run.clock.advance(stamp, line.number());
        if (first && run.clock.hasUptime() && earlyUptime < run.clock.now()) {
            run.timeline.stamp(earlyUptime);
        }
        earlyUptime = Double.NaN;
        ignored.endTable();
        EventTracker events = run.events;
        switch (words) {
            case PAUSE -> {
                run.takeRemset();
                events.begin(run.titles.readPause(line), line, stamp);
            }
            case SHENANDOAH -> events.begin(run.titles.readShenandoahStep(line), line, stamp);
            case CONCURRENT -> {
                return events.concurrent.read(line, run.clock.now(), stamp.gcId());
            }
            case STOPPED_TIME -> {
                return events.safepoints.readStop(line, stamp.hasTime() ? run.clock.now() : Double.NaN);
            }
            default -> {
                return events.safepoints.readApplicationTime(line);
            }
        }
        return true;
    }

    /** The JVM's event can be stuck to the application's text, but then it is the next in sequence. */
    private boolean isQuotation(Line line) {
        boolean followsText =
                (unknown || line.followsText()) && !understood && run.events.open() == null && line.contains(SECONDS);
        return followsText && lastOpeningBeganLine && run.clock.isOutOfSequence(stamp);
    }

    private void chooseRun(boolean startsPause) {
        LegacyRun next = header.announcesJvm() ? null : interrupted.resume(run, stamp);
        if (next == null
                && !run.isEndedBy(header)
                && !run.clock.isAnotherRun(stamp, startsPause, header.announcesJvm())) {
            return;
        }
        run.takeRemset();
        run.events.finish();
        if (next == null) {
            next = new LegacyRun(runs.start());
            interrupted.interrupt(run, next, stamp.uptime());
        } else {
            runs.resume(next.timeline);
        }
        run = next;
        openAsides = 0;
    }

    /** Work that is timed in brackets outside any pause: precleaning, a class histogram, a heap dump. */
    private boolean readAside(Line line, boolean stamped) {
        if (openAsides > 0 && !Double.isNaN(EventBody.readDuration(line))) {
            openAsides--;
            return true;
        }
        int from = line.position();
        String name = PhaseName.read(line, stamped);
        if (name.startsWith("Preclean ")
                || name.startsWith("Class Histogram")
                || name.startsWith("Heap Dump")
                || name.equals("pre compact")) {
            openAsides++;
            line.skip(':');
            return true;
        }
        line.moveTo(from);
        return false;
    }

    private boolean readPrintout(Line line) {
        boolean closing = line.peek() == '}';
        if (!run.events.printout.read(line)) {
            return false;
        }
        if (!closing) {
            stamp.skipToOpening(line);
        }
        return true;
    }

    private boolean skipChatter(Line line) {
        if (line.startsWith(ERGONOMICS)) {
            if (Double.isNaN(earlyUptime) && !(stamp.uptime() >= run.clock.now())) {
                earlyUptime = stamp.uptime();
            }
        } else if (line.startsWithAny(OVERHEAD_LIMIT)) {
            run.timeline.outOfMemory(Double.NaN, OutOfMemoryField.OVERHEAD_LIMIT);
        } else if (!ignored.isAt(line) && !ShenandoahLines.isCommentary(line)) {
            return false;
        }
        int close = line.peek() == '[' ? line.indexOf(']') : -1;
        if (close > 0) {
            line.moveTo(close + 1);
        } else {
            skipToCandidate(line);
        }
        return true;
    }

    /** Tells the JVM's text from the application's, and notes the remains of an event that has no beginning. */
    private void noteUnknown(Line line, boolean stamped) {
        boolean broken = OpeningWords.at(line, stamped) != OpeningWords.NONE;
        boolean figures = run.holdsFigures(line) && !precedesPause(line);
        if (run.events.open() == null && !ignored.inTable() && !broken && (figures || run.isStray(line))) {
            damaged = true;
            if (!understood) {
                run.events.remains(line);
            }
        }
        damaged |= broken || figures || (stamped && !ignored.inTable());
        if (ignored.inTable()) {
            passedOver = true;
        } else {
            unknown = true;
        }
    }

    /** Whether the figures in the rest of the line are all those of a pause that begins there. */
    private boolean precedesPause(Line line) {
        int from = line.position();
        int firstDuration = line.indexOf(SECONDS);
        int firstChange = line.indexOf('>');
        Stamp later = new Stamp();
        later.skipToOpening(line);
        int opening = line.position();
        line.moveTo(from);
        return opening > from && opening < firstDuration && (firstChange < 0 || opening < firstChange);
    }

    /** Moves on by at least one byte, to where a piece could begin. */
    private void skipToCandidate(Line line) {
        if (run.events.open() == null) {
            line.moveTo(line.position() + 1);
            stamp.skipToOpening(line);
        } else {
            EventBody.skipToPiece(line);
        }
    }

    private void count(Line line) {
        DiagnosticsBuilder diagnostics = run.timeline.diagnostics();
        if (quoted) {
            diagnostics.application(1);
            return;
        } else if (unknown && !understood && ApplicationOutput.namesError(line)) {
            ApplicationOutput.read(line, run.timeline);
            return;
        } else if (damaged || (unknown && (understood || passedOver))) {
            diagnostics.notUnderstood(line.number(), line.toString());
            brokenLine = line.number();
            return;
        }
        brokenLine = 0;
        if (understood) {
            diagnostics.understood();
        } else if (unknown) {
            ApplicationOutput.read(line, run.timeline);
        } else {
            diagnostics.passedOver();
        }
    }
}
