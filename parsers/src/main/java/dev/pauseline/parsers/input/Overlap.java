package dev.pauseline.parsers.input;

import dev.pauseline.parsers.text.Line;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines that two files share, as when a log was copied while it grew. They are compared one by one, since times alone
 * cannot tell a copy from another JVM.
 *
 * @param earlierLine where the shared lines start in the earlier file
 * @param laterLine and in the later one
 * @param contained whether the later file has nothing more than them
 */
record Overlap(long earlierLine, long laterLine, boolean contained) {
    private static final double SAME_START_SECONDS = 60;

    /** Null unless the later file starts with lines of the earlier one, and goes on alike until either ends. */
    static @Nullable Overlap of(Survey earlier, Survey later, Watch watch) throws IOException {
        // The very first line may be cut.
        for (Mark anchor : later.head().subList(0, later.firstIndex() + 1)) {
            Overlap overlap = mayHold(earlier, later, anchor) ? compare(earlier, later, anchor, watch) : null;
            if (overlap != null) {
                return overlap;
            }
        }
        return null;
    }

    /** Rules out what the surveys can, since comparing means reading. */
    private static boolean mayHold(Survey earlier, Survey later, Mark anchor) {
        if (earlier.has(anchor)) {
            return !contradicts(earlier, later.head());
        }
        if (!anchor.isPlaced()) {
            return !earlier.first().isPlaced() && earlier.isNamedLike(later);
        }
        Mark headEnd = earlier.head().get(earlier.head().size() - 1);
        Mark tailStart = earlier.tail().get(0);
        return anchor.format().equals(headEnd.format())
                && anchor.time() >= headEnd.time()
                && anchor.time() <= tailStart.time()
                && !(Math.abs(anchor.jvmStart() - headEnd.jvmStart()) > SAME_START_SECONDS);
    }

    /** Whether one of the lines falls amid the file's head in time, and yet is not in it. */
    private static boolean contradicts(Survey file, List<Mark> others) {
        List<Mark> marks = file.head();
        double from = marks.get(Math.min(1, marks.size() - 1)).time();
        double to = marks.get(marks.size() - 1).time();
        for (Mark other : others.subList(1, Math.max(1, others.size() - 1))) {
            if (other.time() > from && other.time() < to) {
                return !file.has(other);
            }
        }
        return false;
    }

    private static @Nullable Overlap compare(Survey earlier, Survey later, Mark anchor, Watch watch)
            throws IOException {
        try (InputStream earlierBytes = watch.working(earlier.part().content().open(0));
                InputStream laterBytes = watch.working(later.part().content().open(0))) {
            LogLines first = Survey.linesOf(earlierBytes, earlier.wrapping());
            LogLines second = Survey.linesOf(laterBytes, later.wrapping());
            if (!seek(first, anchor) || !seek(second, anchor)) {
                return null;
            }
            long earlierLine = first.line().number();
            long laterLine = second.line().number();
            while (true) {
                if (!second.nextToEnd()) {
                    return new Overlap(earlierLine, laterLine, true);
                }
                if (!first.nextToEnd()) {
                    return new Overlap(earlierLine, laterLine, false);
                }
                int difference = compareText(first.line(), second.line());
                if (difference != 0) {
                    // A copy of a growing file can end inside a line.
                    boolean cut = isCut(first.line(), second.line()) && !(difference < 0 ? first : second).nextToEnd();
                    return cut ? new Overlap(earlierLine, laterLine, difference > 0) : null;
                }
            }
        }
    }

    private static boolean seek(LogLines lines, Mark anchor) throws IOException {
        while (lines.nextToEnd()) {
            Line line = lines.line();
            if (line.end() - line.start() == anchor.hash() >>> Integer.SIZE && Mark.hashOf(line) == anchor.hash()) {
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
