package dev.pauseline.parsers.read;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.lines.HeldLines;
import dev.pauseline.parsers.lines.IndexedText;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.pieces.PiecePlan;
import dev.pauseline.parsers.spi.ApplicationOutput;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Feeds one file, or the parts of a rotated log in turn, to a reader for each sender that its wrapper names. */
final class LineFeed {
    private final RunList.Group runs;
    private final LineSplitter splitter = new LineSplitter(1);
    private final IndexedText text = new IndexedText();
    private final UnwrappedLines lines;

    private final PiecePlan plan;
    private final Map<String, SenderLog> logs = new LinkedHashMap<>();
    private final HeldLines unclaimed = new HeldLines();
    private @Nullable SenderLog log;
    private String sender = "";
    private long fileStart = 1;
    private int wrapperChanges;
    /** The log that had a line last. */
    private @Nullable SenderLog latest;
    /** Where the stack trace goes that a sender without GC lines is writing. */
    private @Nullable SenderLog errorOwner;

    LineFeed(RunList.Group runs, long searchBytes, PiecePlan plan) {
        this.plan = plan;

        this.runs = runs;
        this.lines = new UnwrappedLines(splitter, searchBytes);
    }

    IndexedText text() {
        return text;
    }

    /** Null before the first GC line. */
    @Nullable
    Wrapping wrapping() {
        return lines.wrapping();
    }

    boolean isGcLog() {
        return !logs.isEmpty();
    }

    /** Goes on with another file. Unless {@link #endLine} was called, its first line completes an unended one. */
    void open(InputStream in, FileName name, Content content) {
        fileStart = text.open(splitter, in, name, content);
    }

    void use(Wrapping wrapping) {
        lines.use(wrapping);
    }

    /** Reads the whole lines that there are. Of the open file's, counted from 1, only these are passed on. */
    void read(long fromLine, long beforeLine) throws IOException {
        Line line = lines.line();
        long first = fromLine > 1 ? fileStart + fromLine - 1 : 0;
        while (lines.next()) {
            if (splitter.followsHole(line)) {
                linesLost();
            }
            if (line.number() >= first && line.number() - fileStart + 1 < beforeLine) {
                route(line);
            }
        }
        warnAt(splitter.takeOverlongLine(), ProblemKind.DAMAGED, LineSplitter.OVERLONG_WARNING);
        warnAt(lines.takeBrokenLine(), ProblemKind.DAMAGED, "a cut or garbled JSON record was left out");
    }

    /** The open file's last line is whole, even without a line end. */
    void endLine() {
        splitter.end();
    }

    private void route(Line line) throws UnusableFileException {
        SenderLog target = log;
        if (target == null || !lines.sender().equals(sender)) {
            if (latest != null) {
                latest.catchUp();
            }
            errorOwner = lines.sender().equals(sender) ? errorOwner : null;
            sender = lines.sender();
            target = logs.get(sender);
            wrapperChanges = target == null ? wrapperChanges : lines.changes();
            target = target == null ? startLog() : target;
            log = target;
        }
        if (target != null) {
            latest = target;
            target.read(line, lines.stamp());
            return;
        }
        errorOwner = ApplicationOutput.namesError(line) ? ownerOfError() : errorOwner;
        if (errorOwner != null) {
            errorOwner.read(line, "");
            errorOwner.catchUp();
        } else {
            unclaimed.add(new HeldLine(line, sender));
        }
    }

    /** An OutOfMemoryError can come from another thread, logger or stream than the GC lines. It counts unless it is known to be another process's. */
    private @Nullable SenderLog ownerOfError() {
        String process = lines.process();
        return Stream.concat(Stream.ofNullable(latest), logs.values().stream())
                .filter(candidate -> process.isEmpty()
                        || candidate.process().isEmpty()
                        || candidate.process().equals(process))
                .findFirst()
                .orElse(null);
    }

    /** Null unless this is a GC line. */
    private @Nullable SenderLog startLog() throws UnusableFileException {
        Wrapping wrapping = lines.wrapping();
        LogFormat format = lines.format();
        if (format == null) {
            return null;
        }
        if (wrapping != null && wrapping.isNewestFirst()) {
            throw UnusableFileException.unreadable(
                    "has its newest lines first. Pauseline turns those round, but not while following a file, nor after "
                            + Limits.LOOK_AHEAD_BYTES / Limits.MB + " MB of other text. Export the GC lines alone");
        }
        // The one sender that there was goes on under its new wrapper's name. Its reader notices any restart.
        boolean renamed = logs.size() == 1 && (lines.changes() > wrapperChanges || logs.containsKey(""));
        wrapperChanges = lines.changes();
        SenderLog started =
                renamed ? logs.values().iterator().next() : new SenderLog(format, sender, plan, runs, this::startRun);
        logs.values().remove(started);
        started.name(sender, lines.process());
        logs.put(sender, started);
        Line earlier = new Line();
        for (HeldLine held : unclaimed.takeFrom(sender)) {
            held.copyTo(earlier);
            started.read(earlier, "");
        }
        return started;
    }

    private TimelineBuilder startRun(LogFormat format, String runSender) {
        TimelineBuilder run = runs.start(format.format(), runSender, text);
        run.diagnostics().application(lines.takeDropped() + unclaimed.takeDropped());
        return run;
    }

    /** Warns the run that each sender is on, at the line read last. */
    void warnAtEnd(ProblemKind kind, String message) {
        warnAt(Math.max(1, splitter.lastNumber()), kind, message);
    }

    private void warnAt(long line, ProblemKind kind, String message) {
        if (line > 0) {
            logs.values().forEach(each -> each.warn(line, kind, message));
        }
    }

    /** Brings the runs up to date for a look at them, without disturbing a reader that is amid an event. */
    void refresh() {
        logs.values().forEach(SenderLog::applyClocks);
    }

    /** Nothing more is coming for now. */
    void settle() {
        logs.values().forEach(SenderLog::settle);
    }

    /** The time from the line read last to the next was not seen. */
    void linesLost() {
        logs.values().forEach(SenderLog::linesLost);
    }

    /** What follows, if anything does, is not the rest of any event that is under way. */
    void breakOff() {
        logs.values().forEach(SenderLog::finish);
    }

    void finish() throws IOException {
        lines.end();
        read(1, Long.MAX_VALUE);
        breakOff();
        refresh();
    }
}
