package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Format;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A capture that is replayed as it is recorded. It keeps the latest lines up to a size, and its timeline keeps just
 * what those lines say, which bounds its memory.
 */
public final class LiveCapture implements CaptureSink {
    public static final long CAPACITY_BYTES = 256L << 20;

    private static final int WRITE_BYTES = 16 * 1024;

    /** The header and the description come first, and are kept when the lines after them are dropped. */
    private static final int DESCRIPTION_LINE = 2;

    private final TimelineBuilder timeline;
    private final Replay replay;
    private final LineRing ring;
    private final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
    private int unwrittenLines;
    private long nextLine = DESCRIPTION_LINE;
    private volatile String description = "";
    private volatile List<Timeline> runs = List.of();

    public LiveCapture(String name, long capacityBytes) throws IOException {
        ring = new LineRing(name, capacityBytes, DESCRIPTION_LINE + 1);
        timeline = new TimelineBuilder(name, Format.LIVE);
        timeline.text(ring);
        replay = new Replay(timeline);
    }

    /** The one run, as of the latest entries; none before the first sample. For any thread. */
    public List<Timeline> runs() {
        return runs;
    }

    @Override
    public void append(List<Entry> entries) throws IOException {
        for (Entry entry : entries) {
            String text = EntryCodec.encode(entry);
            byte[] bytes = replay.read(text, nextLine++);
            if (entry instanceof Entry.Description) {
                description = text;
            } else if (!(entry instanceof Entry.End)) {
                keep(bytes);
            }
        }
        write();
        if (ring.droppedUntil() > Double.NEGATIVE_INFINITY) {
            timeline.dropBefore(ring.droppedUntil());
        }
        runs = replay.runs();
    }

    /** Writes what is kept as a whole capture. For any thread. */
    public void copyTo(OutputStream out) throws IOException {
        out.write((CaptureFormat.HEADER + "\n" + description + "\n").getBytes(StandardCharsets.UTF_8));
        ring.copyTo(out);
        out.write((EntryCodec.encode(new Entry.End()) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Removes the temporary file. The timeline stays, without its raw lines. */
    public void discard() {
        ring.discard();
    }

    private void keep(byte[] bytes) throws IOException {
        unwritten.writeBytes(bytes);
        unwritten.write('\n');
        unwrittenLines++;
        if (unwritten.size() >= WRITE_BYTES) {
            write();
        }
    }

    private void write() throws IOException {
        ring.append(unwritten.toByteArray(), unwrittenLines, replay.lastSampleTime());
        unwritten.reset();
        unwrittenLines = 0;
    }
}
