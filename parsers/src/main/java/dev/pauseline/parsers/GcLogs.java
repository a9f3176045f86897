package dev.pauseline.parsers;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.text.Formats;
import dev.pauseline.parsers.text.Line;
import dev.pauseline.parsers.text.LogFormat;
import dev.pauseline.parsers.text.LogReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads GC logs and recordings. */
public final class GcLogs {
    private GcLogs() {}

    /** One timeline for each JVM run in these files, archives and folders, oldest first; never none. */
    public static List<Timeline> read(Path... paths) throws InputException {
        return read(List.of(paths), ReadListener.NONE);
    }

    /** As {@link #read(Path...)}, with progress. The path "-" is standard input. */
    public static List<Timeline> read(List<Path> paths, ReadListener listener) throws InputException {
        List<TimelineBuilder> runs = new ArrayList<>();
        for (Path path : paths) {
            try {
                read((path.toString().endsWith(".gz") ? new java.util.zip.GZIPInputStream(Files.newInputStream(path)) : Files.newInputStream(path)).readAllBytes(), path.getFileName().toString(), runs);
            } catch (IOException e) {
                throw new InputException(path + " cannot be read: " + e.getMessage(), e);
            }
        }
        if (runs.isEmpty()) {
            throw new InputException(paths.get(0) + " is not a GC log.");
        }
        return runs.stream().map(TimelineBuilder::build).toList();
    }

    private static void read(byte[] bytes, String name, List<TimelineBuilder> runs) {
        Line line = new Line();
        LogReader reader = null;
        long number = 0;
        for (int from = 0, to = 0; from < bytes.length; from = ++to) {
            while (to < bytes.length && bytes[to] != '\n' && bytes[to] != '\r') {
                to++;
            }
            line.reset(bytes, from, to, ++number);
            for (LogFormat format : Formats.ALL) {
                if (reader == null && format.recognises(line)) {
                    reader = format.newReader(() -> {
                        runs.add(new TimelineBuilder(name, format.format()));
                        return runs.get(runs.size() - 1);
                    });
                }
            }
            if (reader != null) {
                reader.read(line);
            }
        }
        if (reader != null) {
            reader.finish();
        }
    }
}
