package dev.pauseline.parsers.repair;

import dev.pauseline.parsers.files.BulkStream;
import dev.pauseline.parsers.files.DecodedStream;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.lines.LineSplitter;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.wrappers.RecordPlaces;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file's first GC lines, as it has them, with the lines among them and the few that follow.
 *
 * @param areAllGcLines whether each is known by its start
 */
record FirstLines(Wrapping wrapping, List<HeldLine> lines, boolean areAllGcLines) {
    private static final int MAX_LINES = 1000;
    private static final int MAX_FOLLOWING_LINES = 5;

    /** Leaves the stream where it was. Null if no GC line comes soon enough. */
    static @Nullable FirstLines of(DecodedStream text, ReadProgress progress) throws IOException {
        ByteArrayOutputStream seen = new ByteArrayOutputStream();
        InputStream in = progress.working(text.stream());
        Wrapping wrapping = wrappingOf(new BulkStream() {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = seen.size() < Limits.LOOK_AHEAD_BYTES ? in.read(buffer, offset, length) : -1;
                seen.write(buffer, offset, Math.max(0, count));
                return count;
            }
        });
        int next = in.read();
        if (next >= 0) {
            seen.write(next);
        }
        byte[] bytes = seen.toByteArray();
        text.unread(bytes);
        return wrapping == null ? null : of(wrapping, bytes, next < 0);
    }

    private static @Nullable Wrapping wrappingOf(InputStream in) throws IOException {
        UnwrappedLines lines = UnwrappedLines.of(in, null);
        try {
            lines.nextToEnd();
        } catch (UnusableFileException e) {
            // The read proper sees the whole file, and says what is wrong with it.
            return null;
        }
        return lines.wrapping();
    }

    private static FirstLines of(Wrapping wrapping, byte[] bytes, boolean wholeFile) throws IOException {
        RecordPlaces places = new RecordPlaces(wrapping);
        LineSplitter splitter = new LineSplitter(1);
        splitter.open(new ByteArrayInputStream(bytes), LineSplitter.Index.NONE);
        List<HeldLine> lines = new ArrayList<>();
        Line line = new Line();
        int gcLines = 0;
        int end = 0;
        int following = 0;
        // The last line of a part of the file is cut, and would look like the rest of a folded one.
        while (lines.size() < MAX_LINES && (wholeFile ? next(splitter, line) : splitter.next(line))) {
            boolean gcLine = places.holdsGcLine(line);
            if (gcLine || gcLines > 0) {
                lines.add(new HeldLine(line, ""));
            }
            gcLines += gcLine ? 1 : 0;
            following = gcLine ? 0 : following;
            // An empty line ends a paste, and the mail's own text may follow.
            boolean follows =
                    end == lines.size() - 1 && line.end() > line.start() && ++following <= MAX_FOLLOWING_LINES;
            end = gcLine || follows ? lines.size() : end;
        }
        return new FirstLines(wrapping, lines.subList(0, end), gcLines == end);
    }

    private static boolean next(LineSplitter splitter, Line line) throws IOException {
        if (splitter.next(line)) {
            return true;
        }
        splitter.end();
        return splitter.next(line);
    }
}
