package dev.pauseline.parsers.formats;

import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.GcLogs;
import dev.pauseline.parsers.InputException;
import dev.pauseline.parsers.spi.LogFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's target, outside the build; docs/testing.md says how to run it. Any exception is a finding. */
public final class ReaderFuzzer {
    private ReaderFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        for (LogFormat format : Formats.ALL) {
            check(ReaderFeed.read(format, bytes, bytes.length % 2 == 0));
        }
        Path file = Files.createTempFile("pauseline-fuzz", ".log");
        try {
            check(GcLogs.read(Files.write(file, bytes)));
        } catch (InputException expected) {
            // A refusal with a message is the right answer to most of these inputs.
        } finally {
            Files.delete(file);
        }
    }

    private static void check(List<Timeline> runs) {
        for (Timeline run : runs) {
            check(run.pauses());
            check(run.concurrent());
        }
    }

    private static void check(Events events) {
        for (int row = 0; row < events.size(); row++) {
            double seconds = events.get(row).durationSeconds();
            if (!Double.isFinite(events.start(row)) || !Double.isFinite(seconds) || seconds < 0) {
                throw new AssertionError("An event has no place in time: " + events.get(row));
            }
        }
    }
}
