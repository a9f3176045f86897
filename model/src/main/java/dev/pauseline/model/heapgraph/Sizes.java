package dev.pauseline.model.heapgraph;

import org.jspecify.annotations.Nullable;

/** A number of bytes for each object. Every object is a multiple of 8 bytes, so one int will do for a heap up to 32 GB. */
final class Sizes {
    private static final int WORD_BITS = 3;

    private final Ints low;
    private final @Nullable Ints high;

    Sizes(Workspace workspace, long mostBytes) {
        low = workspace.perObject();
        high = mostBytes >>> (WORD_BITS + Integer.SIZE) == 0 ? null : workspace.perObject();
    }

    long get(int object) {
        long words = Integer.toUnsignedLong(low.get(object));
        return (high == null ? words : (long) high.get(object) << Integer.SIZE | words) << WORD_BITS;
    }

    void add(int object, long bytes) {
        long words = (get(object) + bytes) >>> WORD_BITS;
        low.set(object, (int) words);
        if (high != null) {
            high.set(object, (int) (words >>> Integer.SIZE));
        }
    }

    void releaseTo(Workspace workspace) {
        workspace.release(low);
        if (high != null) {
            workspace.release(high);
        }
    }
}
