package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.spi.Line;
import java.util.Arrays;

/**
 * How the unwrapped GC lines of a file begin. A line that begins alike needs no search for a wrapper, so that every
 * line can be held against the wrapping at the cost of a few bytes.
 */
final class KnownShapes {
    private static final int SLOT_BITS = 10;
    /** Enough to reach past a date, which is how many wrappers begin too. */
    private static final int LENGTH = 32;
    /** Spreads shapes over the slots. */
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final long[] shapes = new long[1 << SLOT_BITS];
    private final byte[] padded = new byte[LENGTH];

    boolean knows(Line line) {
        long shape = shapeOf(line);
        return shapes[slotOf(shape)] == shape;
    }

    void add(Line line) {
        long shape = shapeOf(line);
        shapes[slotOf(shape)] = shape;
    }

    private long shapeOf(Line line) {
        int length = line.end() - line.start();
        if (length >= LENGTH) {
            return shapeAt(line.buffer(), line.start());
        }
        System.arraycopy(line.buffer(), line.start(), padded, 0, length);
        Arrays.fill(padded, length, LENGTH, (byte) 0);
        return shapeAt(padded, 0);
    }

    /**
     * The upper half of a byte tells digits, punctuation, capitals and small letters apart. The bytes are those where an
     * uptime ends, and where a date has its separators and its zone. Never 0.
     */
    private static long shapeAt(byte[] text, int at) {
        int start = (text[at] & 0xF0)
                | (text[at + 1] & 0xF0) >> 4
                | (text[at + 4] & 0xF0) << 4
                | (text[at + 6] & 0xF0) << 8
                | (text[at + 7] & 0xF0) << 12
                | (text[at + 8] & 0xF0) << 16
                | (text[at + 9] & 0xF0) << 20
                | (text[at + 10] & 0xF0) << 24;
        int rest = 1
                | (text[at + 13] & 0xF0)
                | (text[at + 19] & 0xF0) << 4
                | (text[at + 23] & 0xF0) << 8
                | (text[at + 24] & 0xF0) << 12
                | (text[at + 29] & 0xF0) << 16
                | (text[at + 30] & 0xF0) << 20
                | (text[at + 31] & 0xF0) << 24;
        return (long) start << Integer.SIZE | Integer.toUnsignedLong(rest);
    }

    private static int slotOf(long shape) {
        return (int) ((shape * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
    }
}
