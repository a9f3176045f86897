package dev.pauseline.parsers.read;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.files.CountedStream;
import dev.pauseline.parsers.files.DecodedStream;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.formats.DocumentFormats;
import dev.pauseline.parsers.lines.Tail;
import dev.pauseline.parsers.pieces.PiecePlan;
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
public final class GrowingLog implements Tail.Receiver {
    /** Old events are dropped in steps. This many steps are kept. */
    private static final int CHECKPOINTS = 8;

    private static final int MAX_STEP_BYTES = 4 << 20;

    private static final int INDEX_BLOCKS = 100_000;

    private final FileName name;
    private final long keptBytes;
    private final RunList runs = new RunList();
    private final LineFeed lines;

    /** How far each run had come, at even steps through the bytes that are kept. */
    private final Deque<Map<TimelineBuilder, Double>> checkpoints = new ArrayDeque<>();

    private final Set<TimelineBuilder> shortened = new HashSet<>();
    private long sinceCheckpoint;

    /** The events of at least that many of the latest bytes are kept. */
    public GrowingLog(Path path, long keptBytes) {
        this.name = FileName.of(path, true);
        this.keptBytes = keptBytes;
        this.lines = new LineFeed(runs.group(name, 0), Long.MAX_VALUE, PiecePlan.ONE_THREAD);
    }

    /** A tail that reads the file into this log. A file that is missing, unreadable or packed is refused. */
    public Tail follow(Path path) throws IOException {
        return new Tail(path, GrowingLog::isFollowable, Math.min(MAX_STEP_BYTES, keptBytes / CHECKPOINTS), this);
    }

    /** Only plain text can grow at its end. */
    private static boolean isFollowable(String head) {
        return DecodedStream.needsNoDecoding(head)
                && DocumentFormats.ALL.stream().noneMatch(format -> format.recognises(head));
    }

    @Override
    public void open(Path file, InputStream in, Content content) {
        lines.open(new CountedStream(in, bytes -> sinceCheckpoint += bytes), FileName.of(file, true), content);
    }

    @Override
    public void read() throws IOException {
        try {
            lines.read(1, Long.MAX_VALUE);
        } catch (UncheckedIOException e) {
            throw FileProblems.unwrap(e);
        }
        lines.text().keepLast(INDEX_BLOCKS);
        if (sinceCheckpoint >= keptBytes / CHECKPOINTS) {
            sinceCheckpoint = 0;
            checkpoint();
        }
    }

    @Override
    public void endFile() throws IOException {
        lines.endLine();
        read();
    }

    @Override
    public void gap(String warning) throws IOException {
        endFile();
        lines.warnAtEnd(ProblemKind.MISSING, warning);
        lines.breakOff();
        lines.linesLost();
    }

    /** Takes the last event as complete, since no line has come for a while. */
    public void settle() {
        lines.settle();
    }

    /** Oldest first; none before the first GC line. */
    public List<Timeline> runs() {
        lines.refresh();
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
            run.diagnostics().warn(Diagnostics.Problem.NO_LINE, ProblemKind.NOT_KEPT, message);
        }
    }
}
