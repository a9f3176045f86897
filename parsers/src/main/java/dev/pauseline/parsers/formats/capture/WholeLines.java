package dev.pauseline.parsers.formats.capture;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a file that may still be growing into lines, and holds back the last one until its line end arrives. */
public final class WholeLines {
    /** A longer line is damage, and only its start is kept. */
    private static final int MAX_LINE_BYTES = 4 << 20;

    public interface Receiver {
        /** The line is the first {@code length} bytes, which are valid only during the call. */
        void line(byte[] bytes, int length) throws IOException;
    }

    private final byte[] block = new byte[64 * 1024];
    private byte[] line = new byte[1024];
    private int length;

    /** Reads to the stream's present end, and returns how many bytes that was. */
    public long read(InputStream in, Receiver receiver) throws IOException {
        long total = 0;
        for (int count = in.read(block); count > 0; count = in.read(block)) {
            total += count;
            int from = 0;
            for (int i = 0; i < count; i++) {
                if (block[i] == '\n') {
                    append(from, i);
                    int end = length > 0 && line[length - 1] == '\r' ? length - 1 : length;
                    length = 0;
                    from = i + 1;
                    receiver.line(line, end);
                }
            }
            append(from, count);
        }
        return total;
    }

    public void dropUnfinishedLine() {
        length = 0;
    }

    private void append(int from, int to) {
        int count = Math.min(to - from, MAX_LINE_BYTES - length);
        if (length + count > line.length) {
            line = Arrays.copyOf(line, 2 * (length + count));
        }
        System.arraycopy(block, from, line, length, count);
        length += count;
    }
}
