package dev.pauseline.app.cli;

import dev.pauseline.app.json.SummaryJson;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.build.TimelineBuilder;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * Summarises a run of one pause, to nowhere, while the real input is read. That has the second core load the classes of
 * the statistics, the findings and the JSON writer, which saves a small log a tenth of its time, even with the AOT cache.
 */
final class Rehearsal extends Thread {
    private Rehearsal() {
        super("rehearsal");
        setDaemon(true);
    }

    static void begin() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            new Rehearsal().start();
        }
    }

    @Override
    public void run() {
        Timeline timeline = TimelineBuilder.specimen();
        try {
            SummaryJson.write(
                    List.of(new RunPart(timeline, timeline.span(), 1, 1, false)), Double.NaN, Writer.nullWriter());
        } catch (IOException | OutOfMemoryError | LinkageError ignored) {
            // The real summary meets the same trouble, and reports it.
        }
    }
}
