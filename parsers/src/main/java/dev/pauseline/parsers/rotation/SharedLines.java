package dev.pauseline.parsers.rotation;

import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lines that two files share, as when a log was copied while it grew. They are compared one by one, since times alone
 * cannot tell a copy from another JVM.
 *
 * @param earlierLine where the shared lines start in the earlier file
 * @param laterLine and in the later one
 * @param contained whether the later file has nothing more than them
 */
record SharedLines(long earlierLine, long laterLine, boolean contained) {
    private static final double SAME_START_SECONDS = 60;

    /**
     * For each of the other files, the lines at its start that this one holds too. The file is read once for all of
     * them, since the logs of pods that started together all cover the same times.
     */
    static Map<LogFileExtent, List<PlacedLine>> anchorsIn(
            LogFileExtent earlier, List<LogFileExtent> others, ReadProgress progress) throws IOException {
        Map<LogFileExtent, List<PlacedLine>> anchors = new HashMap<>();
        Set<Long> missing = new HashSet<>();
        for (LogFileExtent later : others) {
            // The very first line may be cut.
            for (int i = 0; later != earlier && i <= later.firstIndex(); i++) {
                PlacedLine anchor = later.head().get(i);
                if (mayHold(earlier, later, anchor)) {
                    anchors.computeIfAbsent(later, file -> new ArrayList<>()).add(anchor);
                    if (!earlier.has(anchor)) {
                        missing.add(anchor.hash());
                    }
                }
            }
        }
        if (!missing.isEmpty()) {
            try (InputStream in = progress.working(earlier.file().content().open(0))) {
                UnwrappedLines lines = UnwrappedLines.of(in, earlier.wrapping());
                while (!missing.isEmpty() && lines.nextToEnd()) {
                    missing.remove(PlacedLine.hashOf(lines.line()));
                }
            }
        }
        anchors.values().forEach(lines -> lines.removeIf(anchor -> missing.contains(anchor.hash())));
        anchors.values().removeIf(List::isEmpty);
        return anchors;
    }

    /** Null unless the later file goes on from one of these anchors as the earlier one does, until either ends. */
    static @Nullable SharedLines of(
            LogFileExtent earlier, LogFileExtent later, List<PlacedLine> anchors, ReadProgress progress)
            throws IOException {
        for (PlacedLine anchor : anchors) {
            SharedLines overlap = compare(earlier, later, anchor, progress);
            if (overlap != null) {
                return overlap;
            }
        }
        return null;
    }

    /** Rules out what the extents can, since comparing means reading. */
    private static boolean mayHold(LogFileExtent earlier, LogFileExtent later, PlacedLine anchor) {
        if (earlier.has(anchor)) {
            return !contradicts(earlier, later.head());
        }
        if (!anchor.isPlaced()) {
            return !earlier.first().isPlaced() && earlier.isNamedLike(later);
        }
        PlacedLine headEnd = earlier.head().get(earlier.head().size() - 1);
        PlacedLine tailStart = earlier.tail().get(0);
        return anchor.format().equals(headEnd.format())
                && anchor.time() >= headEnd.time()
                && anchor.time() <= tailStart.time()
                && !(Math.abs(anchor.jvmStart() - headEnd.jvmStart()) > SAME_START_SECONDS);
    }

    /** Whether one of the lines falls amid the file's head in time, and yet is not in it. */
    private static boolean contradicts(LogFileExtent file, List<PlacedLine> others) {
        List<PlacedLine> gcLines = file.head();
        double from = gcLines.get(Math.min(1, gcLines.size() - 1)).time();
        double to = gcLines.get(gcLines.size() - 1).time();
        for (PlacedLine other : others.subList(1, Math.max(1, others.size() - 1))) {
            if (other.time() > from && other.time() < to) {
                return !file.has(other);
            }
        }
        return false;
    }

    private static @Nullable SharedLines compare(
            LogFileExtent earlier, LogFileExtent later, PlacedLine anchor, ReadProgress progress) throws IOException {
        try (InputStream earlierBytes =
                        progress.working(earlier.file().content().open(0));
                InputStream laterBytes = progress.working(later.file().content().open(0))) {
            UnwrappedLines first = UnwrappedLines.of(earlierBytes, earlier.wrapping());
            UnwrappedLines second = UnwrappedLines.of(laterBytes, later.wrapping());
            if (!seek(first, anchor) || !seek(second, anchor)) {
                return null;
            }
            long earlierLine = first.line().number();
            long laterLine = second.line().number();
            while (true) {
                if (!second.nextToEnd()) {
                    return new SharedLines(earlierLine, laterLine, true);
                }
                if (!first.nextToEnd()) {
                    return new SharedLines(earlierLine, laterLine, false);
                }
                int difference = compareText(first.line(), second.line());
                if (difference != 0) {
                    // A copy of a growing file can end inside a line.
                    boolean cut = isCut(first.line(), second.line()) && !(difference < 0 ? first : second).nextToEnd();
                    return cut ? new SharedLines(earlierLine, laterLine, difference > 0) : null;
                }
            }
        }
    }

    private static boolean seek(UnwrappedLines lines, PlacedLine anchor) throws IOException {
        while (lines.nextToEnd()) {
            Line line = lines.line();
            if (line.end() - line.start() == anchor.hash() >>> Integer.SIZE
                    && PlacedLine.hashOf(line) == anchor.hash()) {
                return true;
            }
        }
        return false;
    }

    private static int compareText(Line one, Line other) {
        return Arrays.compare(one.buffer(), one.start(), one.end(), other.buffer(), other.start(), other.end());
    }

    private static boolean isCut(Line one, Line other) {
        int shorter = Math.min(one.end() - one.start(), other.end() - other.start());
        return Arrays.mismatch(one.buffer(), one.start(), one.end(), other.buffer(), other.start(), other.end())
                == shorter;
    }
}
