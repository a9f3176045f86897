package dev.pauseline.parsers.text;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Hands text straight to one format's reader, with no file or detection in between. */
public final class TextLogs {
    public static final Path FOLDER = Path.of("src/test/resources/logs");

    private TextLogs() {}

    /** One character for each byte, so that positions in the text are positions in the file. */
    public static String load(String file) {
        try (InputStream in = Files.newInputStream(FOLDER.resolve(file))) {
            byte[] bytes = file.endsWith(".gz") ? new GZIPInputStream(in).readAllBytes() : in.readAllBytes();
            return new String(bytes, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Timeline> read(LogFormat format, String text) {
        return read(format, text.getBytes(StandardCharsets.ISO_8859_1), false);
    }

    /** Settling after each line is the worst that following a growing file can do to a reader. */
    public static List<Timeline> read(LogFormat format, byte[] bytes, boolean settleAfterEachLine) {
        List<TimelineBuilder> runs = new ArrayList<>();
        LogReader reader = format.newReader(() -> {
            TimelineBuilder run = new TimelineBuilder("test", format.format());
            runs.add(run);
            return run;
        });
        Line line = new Line();
        long number = 0;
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
        reader.finish();
        return runs.stream().map(TimelineBuilder::build).toList();
    }
}
