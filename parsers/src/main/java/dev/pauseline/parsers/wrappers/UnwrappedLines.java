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
import org.jspecify.annotations.Nullable;

/** The lines of a log as its JVM wrote them. It gives none until a GC line has shown how they are wrapped. */
public final class UnwrappedLines {
    private final LineSplitter splitter;
    private final long searchBytes;
    private final Line line = new Line();
    private final HeldLines backlog = new HeldLines();
    private @Nullable Wrapping wrapping;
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
        if (wrapping == null || !wrapping.wrappers().equals(known.wrappers())) {
            wrapping = known;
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
                // An application that resets its colour after its line feed leaves the code on the JVM's line.
                if (plain && line.peek() != Escapes.ESC) {
                    return true;
                }
                current.take(line);
            } else if (!ended || !current.releasePartialLine()) {
                return false;
            }
        }
        return true;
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
