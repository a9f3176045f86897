package dev.pauseline.parsers.read;

import dev.pauseline.model.Diagnostics;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.Packing;
import dev.pauseline.parsers.files.WideText;
import dev.pauseline.parsers.formats.DocumentFormats;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A log that is read as it grows, of which only the latest part is kept. For one thread at a time. */
public final class GrowingLog {
    /** Old events go in steps, of which this many make up what is kept. */
    public static final int CHECKPOINTS = 8;

    private static final int INDEX_BLOCKS = 100_000;

    private final FileName name;
    private final long keptBytes;
    private final RunList runs = new RunList();
    private final LineFeed feed;

    /** How far each run had come, at even steps through the bytes that are kept. */
    private final Deque<Map<TimelineBuilder, Double>> checkpoints = new ArrayDeque<>();

    private final Set<TimelineBuilder> shortened = new HashSet<>();
    private long sinceCheckpoint;

    /** The events of at least that many of the latest bytes are kept. */
    public GrowingLog(Path path, long keptBytes) {
        this.name = FileName.of(path, true);
        this.keptBytes = keptBytes;
        this.feed = new LineFeed(runs.group(name, 0), Long.MAX_VALUE);
    }

    /** Whether a file that begins so, a character for each byte, can be text that grows at its end. */
    public static boolean isFollowable(String head) {
        return Packing.of(head) == null
                && WideText.encodingOf(head) == null
                && DocumentFormats.ALL.stream().noneMatch(format -> format.recognises(head));
    }

    /** The failure as a sentence for the user. */
    public static RefusedInputException explain(Path path, IOException failure) {
        return FileProblems.explain(path.toString(), failure);
    }

    /**
     * Goes on with another file, whose first line completes an unended one.
     *
     * @param in at its end whenever there is no more for now
     * @param content finds the same bytes again, for raw lines
     */
    public void open(Path file, InputStream in, Content content) {
        feed.open(new CountedStream(in, bytes -> sinceCheckpoint += bytes), FileName.of(file, true), content);
    }

    /** Reads to the end of the stream as it is now. */
    public void read() throws IOException {
        try {
            feed.read(1, Long.MAX_VALUE);
        } catch (UncheckedIOException e) {
            throw FileProblems.unwrap(e);
        }
        feed.text().keepLast(INDEX_BLOCKS);
        if (sinceCheckpoint >= keptBytes / CHECKPOINTS) {
            sinceCheckpoint = 0;
            checkpoint();
        }
    }

    /** The open file's last line will not be completed. */
    public void endLine() throws IOException {
        feed.endLine();
        read();
    }

    /** What comes next may not be what the JVM wrote next. */
    public void breakOff(String warning) throws IOException {
        endLine();
        feed.warnAtEnd(warning);
        feed.breakOff();
    }

    /** Nothing has come for a while. */
    public void settle() {
        feed.settle();
    }

    /** Oldest first; none before the first GC line. */
    public List<Timeline> runs() {
        feed.refresh();
        return runs.build();
    }

    private void checkpoint() {
        Map<TimelineBuilder, Double> times = new HashMap<>();
        for (TimelineBuilder run : runs.builders()) {
            times.put(run, run.build().span().to());
        }
        checkpoints.add(times);
        if (checkpoints.size() > CHECKPOINTS) {
            checkpoints.remove().forEach(this::shorten);
        }
    }

    private void shorten(TimelineBuilder run, double time) {
        run.dropBefore(time);
        if (shortened.add(run)) {
            String message = "the oldest events were dropped to bound memory; open " + name.simple() + " to see them";
            run.diagnostics().warn(Diagnostics.Problem.NO_LINE, message);
        }
    }
}
