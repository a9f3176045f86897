package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Format;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a capture as it is recorded. Each batch goes to the operating system at once, so a killed recorder loses
 * none. The file is not touched until there is something to write. It keeps everything, and its timeline the latest part.
 */
public final class CaptureFile implements CaptureSink, Closeable {
    /** Less than the window keeps, since a recorder may share a container's memory with its JVM. */
    private static final long REPLAYED_BYTES = 64L << 20;

    /** The timeline loses its old events in so many steps. */
    private static final int STEPS = 16;

    private final Path path;
    private final long stepBytes;
    private final TimelineBuilder timeline;
    private final Replay replay;
    private final Deque<Double> stepTimes = new ArrayDeque<>();
    private long sinceStep;
    private long lineNumber = 1;
    private @Nullable Writer out;
    private volatile List<Timeline> runs = List.of();

    public CaptureFile(Path path) {
        this(path, REPLAYED_BYTES);
    }

    CaptureFile(Path path, long replayedBytes) {
        this.path = path;
        stepBytes = replayedBytes / STEPS;
        timeline = new TimelineBuilder(path.toString(), Format.LIVE);
        replay = new Replay(timeline);
    }

    /** The one run, as of the latest entries; none before the first sample. For any thread. */
    public List<Timeline> runs() {
        return runs;
    }

    @Override
    public void append(List<Entry> entries) throws IOException {
        if (out == null) {
            out = Files.newBufferedWriter(path);
            out.write(CaptureFormat.HEADER + "\n");
        }
        List<String> lines = new ArrayList<>();
        for (Entry entry : entries) {
            String line = EntryCodec.encode(entry);
            lines.add(line);
            out.write(line);
            out.write('\n');
        }
        out.flush();
        for (String line : lines) {
            sinceStep += replay.read(line, ++lineNumber).length;
        }
        if (sinceStep >= stepBytes) {
            sinceStep = 0;
            stepTimes.add(replay.lastSampleTime());
            if (stepTimes.size() > STEPS) {
                timeline.dropBefore(stepTimes.remove());
            }
        }
        runs = replay.runs();
    }

    @Override
    public void close() throws IOException {
        if (out != null) {
            out.close();
        }
    }
}
