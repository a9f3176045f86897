package dev.pauseline.parsers.live.merging;

import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.formats.capture.Entry;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.lines.Tail;
import dev.pauseline.parsers.spi.Line;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Passes the lines of the temporary log to the merger, as a tail finds them. */
final class LogLines implements Tail.Receiver {
    private final EntryMerger merger;
    private LineSplitter splitter = new LineSplitter(1);
    private long count;

    LogLines(EntryMerger merger) {
        this.merger = merger;
    }

    /** The folder is private, so every file of that name in it is a part of the log. */
    Tail follow(Path log) throws IOException {
        return new Tail(log, start -> true, Long.MAX_VALUE, this);
    }

    long count() {
        return count;
    }

    @Override
    public void open(Path file, InputStream in, Content content) {
        // A new splitter drops the half line that a gap can leave.
        splitter = new LineSplitter(1);
        splitter.open(in, LineSplitter.Index.NONE);
    }

    @Override
    public void read() throws IOException {
        splitter.readWhole(this::add);
    }

    @Override
    public void endFile() throws IOException {
        splitter.readAll(this::add);
    }

    @Override
    public void gap(String warning) {
        merger.endLog();
        merger.add(new Entry.Warning(warning), merger.lastLineTime());
    }

    private void add(Line line) {
        count++;
        merger.addLine(line.toString());
    }
}
