package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.spi.Line;

/**
 * How the unwrapped GC lines of a file begin. A line that begins alike needs no search for a wrapper, so that every
 * line can be held against the wrapping at the cost of a few words.
 */
final class KnownShapes {
    private static final int SLOT_BITS = 10;
    /** Enough to reach past a date, which is how many wrappers begin too. */
    private static final int WORDS = 4;
    /** What is left of each byte tells digits, punctuation, capitals and small letters apart. */
    private static final long CLASS_BITS = 0xF0F0F0F0F0F0F0F0L;

    private final long[] shapes = new long[1 << SLOT_BITS];

    boolean knows(Line line) {
        long shape = shapeOf(line);
        return shapes[slotOf(shape)] == shape;
    }

    void add(Line line) {
        long shape = shapeOf(line);
        shapes[slotOf(shape)] = shape;
    }

    private static long shapeOf(Line line) {
        long shape = 1;
        int last = Math.min(line.end(), line.start() + WORDS * Long.BYTES) - Long.BYTES;
        for (int at = line.start(); at <= last; at += Long.BYTES) {
            shape = Line.mix(shape, line.wordAt(at) & CLASS_BITS);
        }
        return shape;
    }

    private static int slotOf(long shape) {
        return (int) (shape >>> (Long.SIZE - SLOT_BITS));
    }
}
