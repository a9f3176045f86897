package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.Format;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.RefusedInputException;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.spi.Token;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads saved captures. */
public final class CaptureFormat implements DocumentFormat {
    public static final String SUFFIX = ".pauseline";

    private static final String MAGIC = "pauseline-capture ";

    /** The first line. The version rises only for a change that an older reader would misread. */
    static final String HEADER = MAGIC + "2";

    private static final Token ANY_HEADER = Token.of(MAGIC);
    private static final Token THIS_HEADER = Token.of(HEADER);

    /** Version 1 lacks the entries that come from JFR, and is the same otherwise. */
    private static final Token FIRST_HEADER = Token.of(MAGIC + "1");

    @Override
    public Format format() {
        return Format.LIVE;
    }

    @Override
    public boolean recognises(String head) {
        return head.startsWith(MAGIC);
    }

    @Override
    public void read(Document document, Runs runs) throws IOException {
        Reading reading = new Reading(document, runs);
        LineSplitter splitter = new LineSplitter(1);
        splitter.open(document.stream(), LineSplitter.Index.NONE);
        // A last line without a line end is still being written, or its recorder was killed.
        splitter.readWhole(line -> {
            reading.read(line);
            reading.warnIfOverlong(splitter.takeOverlongLine());
        });
        if (reading.run == null) {
            throw new RefusedInputException(document.name() + " is a capture that ends within its first line.");
        }
        reading.run.finish();
    }

    private static boolean endsWithKnownHeader(Line line) {
        return line.endsWith(THIS_HEADER) || line.endsWith(FIRST_HEADER);
    }

    private record Run(TimelineBuilder timeline, Replay replay) {
        void finish() {
            replay.endLog();
            if (!replay.hasEnded()) {
                timeline.diagnostics()
                        .warn(
                                Diagnostics.Problem.NO_LINE,
                                ProblemKind.CUT_SHORT,
                                "the capture has no end: its recorder was killed or is still running");
            }
        }
    }

    private static final class Reading {
        private final Document document;
        private final Runs runs;

        private @Nullable Run run;

        Reading(Document document, Runs runs) {
            this.document = document;
            this.runs = runs;
        }

        void read(Line line) throws RefusedInputException {
            // Captures that were joined with cat have a header each, which can follow a killed recorder's half line.
            if (run == null || line.startsWith(ANY_HEADER) || endsWithKnownHeader(line)) {
                startRun(line);
            } else {
                run.replay().read(line);
            }
        }

        void warnIfOverlong(long line) {
            if (line > 0 && run != null) {
                run.timeline().diagnostics().warn(line, ProblemKind.DAMAGED, LineSplitter.OVERLONG_WARNING);
            }
        }

        private void startRun(Line line) throws RefusedInputException {
            if (!endsWithKnownHeader(line)) {
                throw new RefusedInputException(document.name()
                        + " is a capture of a version that this Pauseline cannot read. It needs a newer Pauseline.");
            }
            if (run != null) {
                run.finish();
            }
            TimelineBuilder timeline = runs.start();
            timeline.diagnostics().understood();
            run = new Run(timeline, new Replay(timeline));
        }
    }
}
