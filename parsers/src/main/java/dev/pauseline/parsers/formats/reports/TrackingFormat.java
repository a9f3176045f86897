package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;

/** What "jcmd PID VM.native_memory" prints, once or from a shell loop that puts the date before each report. */
public final class TrackingFormat implements DocumentFormat {
    /** Before the heading come at most a prompt, a date, the pid and some decoration. */
    private static final int MOST_LINES_BEFORE = 12;

    private static final String SWITCHED_OFF = "Native memory tracking is not enabled";

    @Override
    public Format format() {
        return Format.MEMORY_REPORTS;
    }

    @Override
    public boolean recognises(String head) {
        return (head.contains(TrackingReport.HEADING) || head.contains(SWITCHED_OFF))
                && head.lines()
                        .limit(MOST_LINES_BEFORE)
                        .anyMatch(line -> line.startsWith(TrackingReport.HEADING) || line.startsWith(SWITCHED_OFF));
    }

    @Override
    public void read(Document document, Runs runs) throws IOException {
        TrackingLoop loop = new TrackingLoop(runs);
        LineSplitter lines = new LineSplitter(1);
        lines.open(document.stream(), LineSplitter.Index.NONE);
        lines.readAll(line -> loop.read(line.toString()));
        if (!loop.finish()) {
            throw new RefusedInputException(document.name()
                    + " holds no whole report of Native Memory Tracking. The JVM gives one only if it was started"
                    + " with -XX:NativeMemoryTracking=summary.");
        }
    }
}
