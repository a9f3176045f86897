package dev.pauseline.parsers.read;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import java.util.Arrays;

/**
 * Spares a clean log the work of {@link RepeatedLines}, which only acts on a line that has a place in time and has come
 * before. That cannot be so of a line with the highest stamp yet, and the latest lines suffice to check most others.
 */
final class RisingLines {
    /** Ends a reading that must begin again, with {@link RepeatedLines}. */
    static final class RepeatSuspected extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final int MOST_BYTES = 1 << 16;
    private static final int MOST_LINES = 1 << 11;

    /** The latest lines that have a place. All before them have lower stamps than the first. */
    private final byte[] text = new byte[MOST_BYTES];
    /** Where each starts, and then where the last ends. */
    private final int[] starts = new int[MOST_LINES + 1];

    private int count;
    /** The first line with the highest stamp. */
    private int highest;
    /** The line that was so when the text was last a quarter empty; those before it make room. */
    private int oldest;
    /** Of the highest stamp, with the character that ends it. */
    private int stampLength;
    /** A bit for each line with the highest stamp. */
    private long marks;

    /** Takes each line in turn. False only if it is sure. */
    boolean mayRepeat(Line line, LogFormat format) {
        if (line.peek() <= ' ' || line.followsText()) {
            return false;
        }
        byte[] bytes = line.buffer();
        int from = line.start();
        int to = line.end();
        if (to - from < 2 || !Line.isDigit(bytes[bytes[from] == '[' ? from + 1 : from])) {
            return format.positionOf(line).isPresent();
        } else if ((count == MOST_LINES || starts[count] + to - from > MOST_BYTES) && !makeRoom(to - from)) {
            return true;
        }
        // Few lines of one stamp are alike in these.
        long mark = 1L << (to - from + 5 * bytes[to - 2] + 11 * bytes[(from + to) >>> 1]);
        int order = compareStamp(bytes, from, to, highest, stampLength);
        if (order > 0) {
            stampLength = order;
            highest = count;
            oldest = starts[count] < MOST_BYTES * 3 / 4 && count < MOST_LINES * 3 / 4 ? count : oldest;
            marks = mark;
        } else if (order == 0) {
            if ((marks & mark) != 0 && cameSince(highest, line)) {
                return true;
            }
            marks |= mark;
        } else if (format.positionOf(line).isEmpty()) {
            return false;
        } else if (compareStamp(bytes, from, to, 0, endOfStamp(text, 0, starts[1]) + 1) < 0 || cameSince(0, line)) {
            return true;
        }
        System.arraycopy(bytes, from, text, starts[count], to - from);
        starts[count + 1] = starts[count] + to - from;
        count++;
        return false;
    }

    /** Against that of a kept line. Of two stamps the longer is the higher. For a higher one, returns its length. */
    private int compareStamp(byte[] bytes, int from, int to, int kept, int keptLength) {
        int at = starts[kept];
        int same = Arrays.mismatch(bytes, from, Math.min(to, from + keptLength), text, at, at + keptLength);
        if (same < 0 && keptLength > 0) {
            return 0;
        }
        int end = endOfStamp(bytes, from + Math.max(0, same), to);
        int length = end + 1 - from;
        boolean lower =
                length < keptLength || (end < to && length == keptLength && bytes[from + same] < text[at + same]);
        return lower || end == to ? -1 : length;
    }

    private static int endOfStamp(byte[] bytes, int from, int to) {
        int end = from;
        while (end < to && bytes[end] != ']' && bytes[end] != ' ') {
            end++;
        }
        return end;
    }

    private boolean cameSince(int first, Line line) {
        for (int i = first; i < count; i++) {
            if (starts[i + 1] - starts[i] == line.end() - line.start()
                    && Arrays.equals(text, starts[i], starts[i + 1], line.buffer(), line.start(), line.end())) {
                return true;
            }
        }
        return false;
    }

    private boolean makeRoom(int length) {
        oldest = oldest == 0 ? highest : oldest;
        int dropped = starts[oldest];
        System.arraycopy(text, dropped, text, 0, starts[count] - dropped);
        count -= oldest;
        highest -= oldest;
        for (int i = 0; i <= count; i++) {
            starts[i] = starts[oldest + i] - dropped;
        }
        oldest = 0;
        return count < MOST_LINES && starts[count] + length <= MOST_BYTES;
    }
}
