package dev.pauseline.parsers.formats.jfr.chunk;

import dev.pauseline.parsers.spi.NameCache;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A place in a chunk's bytes, and the encodings of its plain values. */
final class Cursor {
    // The byte before a string says how it is written.
    private static final int NO_STRING = 0;
    private static final int EMPTY = 1;
    private static final int POOLED = 2;
    private static final int UTF_8 = 3;
    private static final int CHARACTERS = 4;
    private static final int LATIN_1 = 5;

    private static final int LAST_SHIFT = 56;

    private final byte[] bytes;
    private final NameCache names = new NameCache();
    private int at;

    Cursor(byte[] bytes) {
        this.bytes = bytes;
    }

    int position() {
        return at;
    }

    boolean atEnd() {
        return at == bytes.length;
    }

    void moveTo(long position) {
        if (position < 0 || position > bytes.length) {
            throw new DamagedChunkException("a position outside the chunk");
        }
        at = (int) position;
    }

    int oneByte() {
        if (at >= bytes.length) {
            throw new DamagedChunkException("a value past the end of the chunk");
        }
        return bytes[at++];
    }

    /** Any whole number wider than a byte. Each byte gives seven bits, lowest first, and a ninth gives all eight. */
    long whole() {
        long value = 0;
        for (int shift = 0; shift < LAST_SHIFT; shift += 7) {
            int next = oneByte();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        return value | (long) oneByte() << LAST_SHIFT;
    }

    /** The bits of a float or a double, highest first. */
    long bits(int byteCount) {
        long value = 0;
        for (int i = 0; i < byteCount; i++) {
            value = value << Byte.SIZE | (oneByte() & 0xFF);
        }
        return value;
    }

    /** How many things follow. Each takes at least a byte. */
    int count() {
        long count = whole();
        if (count < 0 || count > bytes.length - at) {
            throw new DamagedChunkException("more values than bytes");
        }
        return (int) count;
    }

    /** Null if there is none, which differs from an empty one. */
    @Nullable
    String string(Map<Long, String> pool) {
        int encoding = oneByte();
        return switch (encoding) {
            case NO_STRING -> null;
            case EMPTY -> "";
            case POOLED -> pool.get(whole());
            case CHARACTERS -> characters();
            case UTF_8, LATIN_1 -> {
                int length = count();
                at += length;
                yield encoding == UTF_8
                        ? names.get(bytes, at - length, at)
                        : new String(bytes, at - length, length, StandardCharsets.ISO_8859_1);
            }
            default -> throw new DamagedChunkException("a string of no known encoding");
        };
    }

    void skipString() {
        int from = at;
        if (oneByte() == UTF_8) {
            int length = count();
            at += length;
        } else {
            at = from;
            string(Map.of());
        }
    }

    private String characters() {
        char[] characters = new char[count()];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) whole();
        }
        return new String(characters);
    }
}
