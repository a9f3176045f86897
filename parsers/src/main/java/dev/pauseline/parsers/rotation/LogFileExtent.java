package dev.pauseline.parsers.rotation;

import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.InputFile;
import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import dev.pauseline.parsers.wrappers.Wrapping;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the two ends of a log file say of it. */
public final class LogFileExtent {
    private static final int LINES_AT_EACH_END = 64;
    private static final int OPENING_LINES = 1000;
    private static final int TAIL_BYTES = 1 << 13;

    private final InputFile file;
    private final Wrapping wrapping;
    private final List<PlacedLine> head;
    private final List<PlacedLine> tail;
    private final boolean hasHeader;
    private final boolean endsLine;
    private final FileName family;
    private final int familyHash;
    private final long[] hashes;

    private LogFileExtent(
            InputFile file,
            Wrapping wrapping,
            List<PlacedLine> head,
            List<PlacedLine> tail,
            boolean hasHeader,
            boolean endsLine) {
        this.file = file;
        this.wrapping = wrapping;
        this.head = head;
        this.tail = tail;
        this.hasHeader = hasHeader;
        this.endsLine = endsLine;
        this.family = file.name().withoutRotation();
        this.familyHash = family.hashCode();
        this.hashes = Stream.concat(head.stream(), tail.stream())
                .mapToLong(PlacedLine::hash)
                .sorted()
                .toArray();
    }

    /** The wrapping is learned if it is not known. */
    public static LogFileExtent of(InputFile file, @Nullable Wrapping known, ReadProgress progress) throws IOException {
        List<PlacedLine> opening;
        Wrapping wrapping;
        try (InputStream in = progress.working(file.content().open(0))) {
            UnwrappedLines lines = UnwrappedLines.of(in, known);
            opening = openingOf(lines);
            wrapping = lines.wrapping();
        }
        if (wrapping == null || opening.isEmpty()) {
            throw file.notALog();
        }
        boolean placed = opening.stream().anyMatch(PlacedLine::isPlaced);
        List<PlacedLine> head = opening.stream()
                .filter(gcLine -> gcLine.isPlaced() == placed)
                .limit(LINES_AT_EACH_END)
                .toList();
        List<PlacedLine> tail = List.of();
        // Application output can push the last GC lines any way back.
        for (long bytes = TAIL_BYTES;
                tail.size() < (bytes > 8 * TAIL_BYTES ? 2 : LINES_AT_EACH_END)
                        && bytes / 8 < Math.max(file.size(), TAIL_BYTES);
                bytes *= 8) {
            tail = tailOf(file, wrapping, Math.max(0, file.size() - bytes), placed, progress);
        }
        try (InputStream in = file.content().open(file.size() - 1)) {
            int last = in.read();
            boolean hasHeader = opening.get(0).isPlaced() != placed;
            return new LogFileExtent(
                    file, wrapping, head, tail.isEmpty() ? head : tail, hasHeader, last == '\n' || last == '\r');
        }
    }

    private static List<PlacedLine> openingOf(UnwrappedLines lines) throws IOException {
        List<PlacedLine> gcLines = new ArrayList<>();
        int placed = 0;
        while (placed < LINES_AT_EACH_END && gcLines.size() < OPENING_LINES && lines.nextToEnd()) {
            PlacedLine gcLine = PlacedLine.of(lines);
            if (gcLine != null) {
                gcLines.add(gcLine);
                placed += gcLine.isPlaced() ? 1 : 0;
            }
        }
        return gcLines;
    }

    private static List<PlacedLine> tailOf(
            InputFile file, Wrapping wrapping, long offset, boolean placed, ReadProgress progress) throws IOException {
        Deque<PlacedLine> gcLines = new ArrayDeque<>();
        try (InputStream in = progress.working(file.content().open(offset))) {
            UnwrappedLines lines = UnwrappedLines.of(in, wrapping);
            // Neither the line that the offset cuts nor an unended last line can be trusted.
            while (lines.next()) {
                PlacedLine gcLine = PlacedLine.of(lines);
                if (gcLine != null && gcLine.isPlaced() == placed && (offset == 0 || gcLine.line() > 1)) {
                    gcLines.add(gcLine);
                }
                if (gcLines.size() > LINES_AT_EACH_END) {
                    gcLines.remove();
                }
            }
        }
        return List.copyOf(gcLines);
    }

    public InputFile file() {
        return file;
    }

    public Wrapping wrapping() {
        return wrapping;
    }

    /** The first GC lines that have a place in time, or if none has, the first GC lines. Never empty. */
    List<PlacedLine> head() {
        return head;
    }

    /** As {@link #head}, but the last. */
    List<PlacedLine> tail() {
        return tail;
    }

    /** Whether a GC line with no place in time, such as the JVM's version, comes before the head. */
    boolean hasHeader() {
        return hasHeader;
    }

    /** Whether the last line has a line end. */
    boolean endsLine() {
        return endsLine;
    }

    /** The first GC line that cannot be of a cut line, if there is one. */
    PlacedLine first() {
        return head.get(firstIndex());
    }

    int firstIndex() {
        return head.size() > 1 && head.get(0).line() == 1 ? 1 : 0;
    }

    PlacedLine last() {
        return tail.get(tail.size() - 1);
    }

    /** Whether a line with the same text is in the head or the tail. */
    boolean has(PlacedLine gcLine) {
        return Arrays.binarySearch(hashes, gcLine.hash()) >= 0;
    }

    /** JDK 8 begins each part with the JVM's version, and may have had nothing to add yet. */
    boolean isOnlyHeader() {
        return head.size() == 1 && !head.get(0).isPlaced();
    }

    /** Whether both are named as parts of one log. */
    boolean isNamedLike(LogFileExtent other) {
        return familyHash == other.familyHash && family.equals(other.family);
    }
}
