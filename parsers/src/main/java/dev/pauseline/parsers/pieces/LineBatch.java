package dev.pauseline.parsers.pieces;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogReader;
import java.util.Arrays;

/** Copies of consecutive lines, each with its wrapper's stamp, in arrays that serve batch after batch. */
final class LineBatch {
    private static final int FIRST_LINES = 256;

    /** About what a line takes beside its text, in the arrays and for its stamp. */
    private static final int LEAST_BYTES_A_LINE = 64;

    private byte[] text;

    /** Where each line starts, and then where the last ends. */
    private int[] starts = new int[FIRST_LINES + 1];

    private long[] numbers = new long[FIRST_LINES];
    private boolean[] followsText = new boolean[FIRST_LINES];
    private String[] stamps = new String[FIRST_LINES];
    private int size;
    private boolean stamped;

    LineBatch(int bytes) {
        text = new byte[bytes];
    }

    int size() {
        return size;
    }

    /** Those of the text with its line ends, or more, so that short and empty lines fill a batch too. */
    int bytes() {
        return bytesFrom(0);
    }

    private int bytesFrom(int index) {
        int lines = size - index;
        return Math.max(starts[size] - starts[index] + lines, LEAST_BYTES_A_LINE * lines);
    }

    boolean hasStamps() {
        return stamped;
    }

    void clear() {
        size = 0;
        stamped = false;
    }

    void add(Line line, String stamp) {
        int end = starts[size] + line.end() - line.start();
        if (size == numbers.length || end > text.length) {
            grow(end);
        }
        System.arraycopy(line.buffer(), line.start(), text, starts[size], end - starts[size]);
        numbers[size] = line.number();
        followsText[size] = line.followsText();
        if (stamped || !stamp.isEmpty()) {
            addStamp(stamp);
        }
        starts[++size] = end;
    }

    private void addStamp(String stamp) {
        if (!stamped) {
            Arrays.fill(stamps, 0, size, "");
            stamped = true;
        }
        stamps[size] = stamp;
    }

    private void grow(int bytes) {
        if (bytes > text.length) {
            text = Arrays.copyOf(text, bytes + text.length / 8);
        }
        if (size == numbers.length) {
            starts = Arrays.copyOf(starts, 2 * size + 1);
            numbers = Arrays.copyOf(numbers, 2 * size);
            followsText = Arrays.copyOf(followsText, 2 * size);
            stamps = Arrays.copyOf(stamps, 2 * size);
        }
    }

    /** Adds the other's last lines, about so many bytes of them. */
    void addEndOf(LineBatch other, int bytes) {
        int from = other.size;
        while (from > 0 && other.bytesFrom(from) < bytes) {
            from--;
        }
        Line line = new Line();
        for (int index = from; index < other.size; index++) {
            add(other.show(index, line), "");
        }
    }

    /** Points the cursor at one of the lines. */
    Line show(int index, Line line) {
        line.reset(text, starts[index], starts[index + 1], numbers[index]);
        line.followsText(followsText[index]);
        return line;
    }

    String stamp(int index) {
        return stamped ? stamps[index] : "";
    }

    void giveTo(LogReader reader, int from, int to) {
        Line line = new Line();
        for (int index = from; index < to; index++) {
            reader.read(show(index, line));
        }
    }
}
