package dev.pauseline.parsers.spi;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Decodes each name in an input once, since the same few come back on every pause. */
public final class NameCache {
    private static final int SLOTS = 2048;

    private final byte[][] keys = new byte[SLOTS][];
    private final String[] names = new String[SLOTS];

    public String get(byte[] bytes, int from, int to) {
        int length = to - from;
        if (length == 0) {
            return "";
        }
        int hash = length;
        for (int i = to - 1; i >= from; i -= 3) {
            hash = 31 * hash + bytes[i];
        }
        int slot = (hash ^ (hash >>> 11)) & (SLOTS - 1);
        byte[] key = keys[slot];
        if (key == null || !Arrays.equals(key, 0, key.length, bytes, from, to)) {
            keys[slot] = Arrays.copyOfRange(bytes, from, to);
            names[slot] = new String(bytes, from, length, StandardCharsets.UTF_8);
        }
        return names[slot];
    }
}
