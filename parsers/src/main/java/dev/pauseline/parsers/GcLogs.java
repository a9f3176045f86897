package dev.pauseline.parsers;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.input.Read;
import java.nio.file.Path;
import java.util.List;

/** Reads GC logs and recordings, in the forms and within the limits that {@code docs/inputs.md} gives. */
public final class GcLogs {
    private GcLogs() {}

    /** One timeline for each JVM run in these files, archives and folders, oldest first; never none. */
    public static List<Timeline> read(Path... paths) throws InputException {
        return read(List.of(paths), ReadListener.NONE);
    }

    /** As {@link #read(Path...)}, with progress. The path "-" is standard input. */
    public static List<Timeline> read(List<Path> paths, ReadListener listener) throws InputException {
        return Read.timelines(paths, listener);
    }
}
