package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.lines.HeldLines;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lines of a log as its JVM wrote them. It gives none until a GC line has shown how they are wrapped.
 * From then on each line is held against that wrapping, which can change.
 */
public final class UnwrappedLines {
    private final LineSplitter splitter;
    private final long searchBytes;
    private final Line line = new Line();
    private final HeldLines backlog = new HeldLines();
    private final KnownShapes shapes = new KnownShapes();
    private final WrapperSearch search = new WrapperSearch();
    /** That of the first GC lines. */
    private @Nullable Wrapping wrapping;
    /** That of the latest, but for strays. */
    private @Nullable Wrapping usual;
    /** While strays are read, the number of the last. */
    private long lastStray = -1;

    private int changes;
    private @Nullable Unwrapper unwrapper;
    private boolean plain;
    private boolean ended;
    private long searched;
    private @Nullable String serverReport;

    /** It gives up on input with no GC line in that many bytes. */
    public UnwrappedLines(LineSplitter splitter, long searchBytes) {
        this.splitter = splitter;
        this.searchBytes = searchBytes;
    }

    /** The lines of a stream, numbered from 1. Their wrapping is learned if it is not given. */
    public static UnwrappedLines of(InputStream in, @Nullable Wrapping wrapping) {
        LineSplitter splitter = new LineSplitter(1);
        splitter.open(in, LineSplitter.Index.NONE);
        UnwrappedLines lines = new UnwrappedLines(splitter, Limits.TEXT_SEARCH_BYTES);
        if (wrapping != null) {
            lines.use(wrapping);
        }
        return lines;
    }

    /** Unwraps the lines from here on in a way that is already known. */
    public void use(Wrapping known) {
        if (usual == null || !usual.wrappers().equals(known.wrappers())) {
            wrapping = known;
            usual = known;
            lastStray = -1;
            unwrapper = new Unwrapper(known);
            plain = known.wrappers().isEmpty();
        }
    }

    public @Nullable Wrapping wrapping() {
        return wrapping;
    }

    /** The input has ended: lets {@link #next} give what was held for more to come. */
    public void end() {
        ended = true;
        splitter.end();
    }

    /** As {@link #next}, for input that will not grow. */
    public boolean nextToEnd() throws IOException {
        if (next()) {
            return true;
        }
        end();
        return next();
    }

    /** Moves to the next line. False if there is none for now. */
    public boolean next() throws IOException {
        if (unwrapper == null) {
            learn();
        }
        Unwrapper current = unwrapper;
        if (current == null) {
            return false;
        }
        while (!current.next(line)) {
            if (backlog.poll(line) || splitter.next(line)) {
                if (plain && (line.peek() == ' ' || shapes.knows(line)) && !Escapes.mayBeIn(line)) {
                    return true;
                }
                take(current);
            } else if (!ended || !current.releasePartialLine()) {
                return false;
            }
        }
        return true;
    }

    private void take(Unwrapper into) throws IOException {
        if (lastStray >= 0 && line.number() > lastStray) {
            lastStray = -1;

            unwrapBy(into, Objects.requireNonNull(usual));
        }
        Line text = into.strip(line);
        if (lastStray < 0 && !shapes.knows(text) && into.mayHideGcLine()) {
            examine(into, text);
        } else if (plain && text.end() - text.start() < line.end() - line.start() && shapes.knows(text)) {
            // One GC line was escaped, so any may be.
            plain = false;
        }
        into.keep(line);
    }

    /** For a line that does not begin like those before it. */
    private void examine(Unwrapper into, Line text) throws IOException {
        List<Wrapper> found = search.wrappersOf(line);
        if (found == null || into.takesRestOf(found)) {
            return;
        } else if (search.agree(line, found, text)) {
            shapes.add(text);
            return;
        }
        HeldLine first = new HeldLine(line, "");
        WrapperChange change = new WrapperChange(Objects.requireNonNull(usual), found);
        lookAhead(first, change);
        Wrapping lasting = change.lasting();
        Wrapping next = lasting == null ? change.passing() : lasting;
        if (lasting != null) {
            usual = lasting;
            changes++;
            into.forgetSender();
        } else if (next != null) {
            lastStray = change.lastLine();
        }
        if (next != null) {
            unwrapBy(into, next);
        }
        first.copyTo(line);
        into.strip(line);
    }

    private void lookAhead(HeldLine first, WrapperChange change) throws IOException {
        boolean wanted = change.add(first);
        for (Iterator<HeldLine> held = backlog.iterator(); wanted && held.hasNext(); ) {
            wanted = change.add(held.next());
        }
        while (wanted && splitter.next(line)) {
            HeldLine next = new HeldLine(line, "");
            backlog.add(next);
            wanted = change.add(next);
        }
    }

    private void unwrapBy(Unwrapper into, Wrapping next) {
        into.use(next, lastStray >= 0);
        plain = lastStray < 0 && next.wrappers().isEmpty();
    }

    /** How often the wrapping has changed within a file. The same sender may then go by another name. */
    public int changes() {
        return changes;
    }

    private void learn() throws IOException {
        WrappingSample sample = new WrappingSample();
        while (unwrapper == null) {
            boolean more = splitter.next(line);
            if (more) {
                HeldLine held = new HeldLine(line, "");
                backlog.add(held);
                sample.add(held);
                searched += held.bytes().length + 1;
                serverReport = serverReport == null && sample.isEmpty() ? ServerReports.refusalOf(line) : serverReport;
            }
            if (serverReport != null && sample.isEmpty() && (searched > searchBytes || (ended && !more))) {
                throw UnusableFileException.mistaken(serverReport);
            }
            if (sample.isEmpty() && searched > searchBytes) {
                throw UnusableFileException.unrelated(
                        "is not a GC log: it has no line of a JVM's GC output in its first " + searchBytes / Limits.MB
                                + " MB");
            }
            if (!more || sample.isEnough()) {
                Wrapping learned = sample.conclude();
                if (learned != null) {
                    use(learned);
                } else if (!more) {
                    return;
                }
                sample = new WrappingSample();
            }
        }
    }

    /** Valid until the next line is asked for. */
    public Line line() {
        return line;
    }

    /** The format of the line; null unless it is a GC line. */
    public @Nullable LogFormat format() {
        return wrapping != null && wrapping.format().mayHaveWritten(line)
                ? wrapping.format()
                : LineRecognition.formatOf(line);
    }

    /** What the wrapper says of who wrote the line, or empty. */
    public String sender() {
        return plain || unwrapper == null ? "" : unwrapper.sender();
    }

    /** The part of that which is sure to name a process, or empty. */
    public String process() {
        return plain || unwrapper == null ? "" : unwrapper.process();
    }

    /** Text that may hold the wrapper's time stamp, or empty. */
    public String stamp() {
        return plain || unwrapper == null ? "" : unwrapper.stamp();
    }

    /** How many lines came too long before the first GC line to be kept; 0 on later calls. */
    public long takeDropped() {
        return backlog.takeDropped();
    }

    public long takeBrokenLine() {
        return unwrapper == null ? 0 : unwrapper.takeBrokenLine();
    }
}
