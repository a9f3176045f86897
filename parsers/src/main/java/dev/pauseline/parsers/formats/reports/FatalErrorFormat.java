package dev.pauseline.parsers.formats.reports;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Document;
import dev.pauseline.parsers.spi.DocumentFormat;
import dev.pauseline.parsers.spi.FatalErrorHead;
import dev.pauseline.parsers.spi.Runs;
import java.io.IOException;

/** The file hs_err_pidN.log, which HotSpot writes as it dies. */
public final class FatalErrorFormat implements DocumentFormat {
    /** The JVM's warning of a refused mapping can come first, where the head was copied from its output. */
    private static final int MOST_LINES_BEFORE = 6;

    @Override
    public Format format() {
        return Format.FATAL_ERROR_LOG;
    }

    /** An application's output can also begin with such a head, and then go on with the next start's GC log. */
    @Override
    public boolean recognises(String head) {
        return head.contains("Java Runtime Environment")
                && head.lines().limit(MOST_LINES_BEFORE).anyMatch(FatalErrorHead::opens)
                && head.lines()
                        .skip(MOST_LINES_BEFORE)
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .findFirst()
                        .map(line -> !line.matches("\\[.*|\\d.*|.* VM \\(.*|<.*"))
                        .orElse(true);
    }

    @Override
    public void read(Document document, Runs runs) throws IOException {
        FatalErrorLog log = new FatalErrorLog();
        LineSplitter lines = new LineSplitter(1);
        lines.open(document.stream(), LineSplitter.Index.NONE);
        lines.readAll(line -> log.read(line.toString().stripTrailing()));
        log.describe(runs.start());
    }
}
