package dev.pauseline.parsers.overlay;

import dev.pauseline.model.Timeline;
import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.OverlaySource;
import dev.pauseline.parsers.files.DecodedStream;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.files.FoundFile;
import dev.pauseline.parsers.files.InputWalker;
import dev.pauseline.parsers.files.ReadListener;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.Spool;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one file of timed values, packed or not, and tells its kind from its content. */
public final class OverlayReader {
    /** The units that a user is offered. Others, such as MB, are understood too. */
    public static final List<String> UNITS = List.of("ms", "s", "us", "ns", "bytes", "%", "none");

    /** What a time stamp can mark of its request. */
    public static final List<String> STAMPS = List.of("start", "end");

    private static final int HEAD_BYTES = 8192;

    private final OverlaySource source;
    private final List<Timeline> runs;
    private final ReadProgress progress;
    private @Nullable Overlay overlay;
    private @Nullable OverlayQuestion question;

    private OverlayReader(OverlaySource source, List<Timeline> runs, ReadListener listener) {
        this.source = source;
        this.runs = runs;
        progress = new ReadProgress(listener, List::of);
    }

    /**
     * Reads the source's file.
     *
     * @param runs that it is for, if they are at hand: their time can settle the zone or the date of the file's
     * @throws OverlayQuestion if the file is ambiguous
     */
    public static Overlay read(OverlaySource source, List<Timeline> runs, ReadListener listener)
            throws RefusedInputException, OverlayQuestion {
        Path path = Path.of(source.file());
        if (Files.isDirectory(path)) {
            throw new RefusedInputException(path + " is a folder. An overlay is one file.");
        }
        OverlayReader reader = new OverlayReader(source, runs, listener);
        FileProblems problems = new FileProblems();
        try (Spool spool = new Spool()) {
            new InputWalker(reader::take, problems, reader.progress, spool).walk(List.of(path));
        }
        if (reader.question != null) {
            throw reader.question;
        } else if (reader.overlay == null) {
            throw problems.refusal(path.toString());
        }
        return reader.overlay;
    }

    /** By its name, or else by its start: whether a file is more likely meant as an overlay than as something else. */
    public static boolean mayHoldValues(Path file) {
        if (file.toString().matches("(?is).*\\.(csv|tsv|jtl|hlog|hdr|xlsx?|ods)(\\.(gz|zst|xz|bz2|zip))?")) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8);
            return HistogramLog.startsWith(head)
                    || JmeterXml.startsWith(head)
                    || K6Json.startsWith(head)
                    || TableShape.of(head)
                            .filter(table -> table.delimiter() != ' '
                                    && !table.columnsOf(RowTimes::isClock).isEmpty())
                            .isPresent();
        } catch (IOException unreadable) {
            return false;
        }
    }

    private void take(FoundFile file) throws IOException {
        if (source.file().matches("(?is).*\\.(xlsx|ods)")) {
            throw new RefusedInputException(source.file() + " is a spreadsheet. Save it as CSV first.");
        }
        DecodedStream decoded = file.decoded();
        decoded.decodeText();
        OverlayContext context = new OverlayContext(source, file.name().simple(), runs);
        if (decoded.looksBinary()) {
            throw UnusableFileException.mistaken("is not text. Save a spreadsheet as CSV first");
        } else if (overlay != null || question != null) {
            throw new RefusedInputException(source.file() + " holds several files. Unpack the one that you mean.");
        }
        InputStream in = progress.working(decoded.stream());
        Reader text = new InputStreamReader(in, StandardCharsets.UTF_8);
        try {
            if (StoredOverlay.startsWith(decoded.head())) {
                overlay = StoredOverlay.read(in, source);
            } else if (HistogramLog.startsWith(decoded.head())) {
                overlay = HistogramLog.read(in, context);
            } else if (JmeterXml.startsWith(decoded.head())) {
                overlay = JmeterXml.read(text, context);
            } else if (K6Json.startsWith(decoded.head())) {
                overlay = K6Json.read(text, context);
            } else {
                overlay = ValueTable.read(text, context);
            }
        } catch (OverlayQuestion open) {
            question = open;
        }
        if (decoded.damage() != null) {
            throw context.refusal(decoded.damage());
        }
    }
}
