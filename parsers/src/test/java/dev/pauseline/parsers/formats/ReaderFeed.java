package dev.pauseline.parsers.formats;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Hands text straight to one format's reader, with no file or detection in between. */
public final class ReaderFeed {
    public final LogReader reader;

    private final List<TimelineBuilder> runs = new ArrayList<>();
    private final Line line = new Line();
    private long number;

    public ReaderFeed(LogFormat format) {
        reader = format.newReader(() -> {
            TimelineBuilder run = new TimelineBuilder("test", format.format());
            runs.add(run);
            return run;
        });
    }

    public static List<Timeline> read(LogFormat format, String text) {
        return read(format, text.getBytes(StandardCharsets.UTF_8), false);
    }

    /** Settling after each line is the worst that following a growing file can do to a reader. */
    public static List<Timeline> read(LogFormat format, byte[] bytes, boolean settleAfterEachLine) {
        ReaderFeed feed = new ReaderFeed(format);
        feed.feed(bytes, settleAfterEachLine);
        feed.reader.finish();
        return feed.timelines();
    }

    public void feed(String text) {
        feed(text.getBytes(StandardCharsets.UTF_8), false);
    }

    public List<Timeline> timelines() {
        return runs.stream().map(TimelineBuilder::build).toList();
    }

    private void feed(byte[] bytes, boolean settleAfterEachLine) {
        for (int start = 0, end; start < bytes.length; start = end + 1) {
            end = start;
            while (end < bytes.length && bytes[end] != '\n') {
                end++;
            }
            line.reset(bytes, start, end, ++number);
            reader.read(line);
            if (settleAfterEachLine) {
                reader.settle();
            }
        }
    }
}
