package dev.pauseline.parsers;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.read.InputReader;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.nio.file.Path;
import java.util.List;

/** Reads GC logs and recordings, in the forms and within the limits that {@code docs/inputs.md} gives. */
public final class GcLogs {
    private GcLogs() {}

    /** One timeline for each JVM run in these files, archives and folders, oldest first; never none. */
    public static List<Timeline> read(Path... paths) throws InputException {
        try {
            return InputReader.read(List.of(paths), ReadListener.NONE);
        } catch (RefusedInputException refusal) {
            throw new InputException(String.valueOf(refusal.getMessage()), refusal);
        }
    }
}
