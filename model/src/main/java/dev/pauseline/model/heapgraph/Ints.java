package dev.pauseline.model.heapgraph;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An array with an int for each object or reference of a dump, on our heap or in a mapped file. */
public final class Ints {
    private static final int PIECE_BITS = 28;

    /** One mapping holds at most 2 GB. */
    public static final int PIECE_LENGTH = 1 << PIECE_BITS;

    private final int @Nullable [] array;
    private final IntBuffer[] pieces;
    private final int length;

    public Ints(int length) {
        this.array = new int[length];
        this.pieces = new IntBuffer[0];
        this.length = length;
    }

    /** Each piece but the last has {@link #PIECE_LENGTH}. */
    public Ints(IntBuffer[] pieces) {
        this.array = null;
        this.pieces = pieces;
        this.length = Arrays.stream(pieces).mapToInt(IntBuffer::capacity).sum();
    }

    public int length() {
        return length;
    }

    public int get(int index) {
        return array != null ? array[index] : pieces[index >>> PIECE_BITS].get(index & (PIECE_LENGTH - 1));
    }

    public void set(int index, int value) {
        if (array != null) {
            array[index] = value;
        } else {
            pieces[index >>> PIECE_BITS].put(index & (PIECE_LENGTH - 1), value);
        }
    }

    void clear() {
        if (array != null) {
            Arrays.fill(array, 0);
            return;
        }
        int[] zeros = new int[1 << 14];
        for (IntBuffer piece : pieces) {
            for (int at = 0; at < piece.capacity(); at += zeros.length) {
                piece.put(at, zeros, 0, Math.min(zeros.length, piece.capacity() - at));
            }
        }
    }
}
