package dev.pauseline.parsers.read;

import dev.pauseline.parsers.spi.Line;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** The hashes of a sender's latest lines, and a way to find the same line among them. */
final class RecentLines {
    /** Shippers send batches of up to some ten thousand lines. */
    private static final int MOST_LINES = 1 << 15;

    private static final int FEWEST_LINES = 1 << 8;
    private static final int LONGEST_SEARCH = 32;

    /** By line number, modulo the length. */
    private long[] hashes = new long[FEWEST_LINES];
    /** For each line the one before it in its bucket. Lines count from 1. */
    private int[] earlier = new int[FEWEST_LINES];

    /** For each bucket its latest line, and above that a bit for each of its hashes, which spares most lines a search. */
    private long[] buckets = new long[FEWEST_LINES];

    private final CRC32C checksum = new CRC32C();
    private int count;

    /** Returns how many lines before this one the same line last came, or 0. */
    int add(Line line) {
        if (count + 1 == hashes.length && hashes.length < MOST_LINES) {
            grow();
        }
        return add(hashOf(line));
    }

    private int add(long hash) {
        int mask = hashes.length - 1;
        int bucket = (int) (hash >>> Integer.SIZE) & mask;
        int twin = (int) buckets[bucket];
        int mark = 1 << (hash >>> (Long.SIZE - 5));
        hashes[++count & mask] = hash;
        earlier[count & mask] = twin;
        // All ones while the bucket's latest line is kept. A branch here would be guessed wrong for every third line.
        int kept = (count - twin - hashes.length) >> 31;
        int marks = (int) (buckets[bucket] >>> Integer.SIZE) & kept;
        buckets[bucket] = (long) (marks | mark) << Integer.SIZE | Integer.toUnsignedLong(count);
        if ((marks & mark) == 0) {
            return 0;
        }
        for (int left = LONGEST_SEARCH; left > 0 && twin != 0 && isKept(count - twin); left--) {
            if (hashes[twin & mask] == hash) {
                return count - twin;
            }
            twin = earlier[twin & mask];
        }
        return 0;
    }

    /** Whether the line that came so many lines before the latest is the same as the one at a distance before it. */
    boolean repeats(int ago, int distance) {
        int mask = hashes.length - 1;
        return isKept(ago + distance)
                && Integer.compareUnsigned(ago + distance, count) < 0
                && hashes[(count - ago) & mask] == hashes[(count - ago - distance) & mask];
    }

    /** Whether the line that came so many lines before the latest is the first of all. */
    boolean isFirst(int ago) {
        return ago + 1 == count;
    }

    private boolean isKept(int ago) {
        return ago > 0 && ago < hashes.length;
    }

    private void grow() {
        long[] kept = Arrays.copyOfRange(hashes, 1, count + 1);
        int length = Math.min(MOST_LINES, 8 * hashes.length);
        hashes = new long[length];
        earlier = new int[length];
        buckets = new long[length];
        count = 0;
        for (long hash : kept) {
            add(hash);
        }
    }

    /** The checksum of the whole and that of the first half, as 32 bits are too few. */
    private long hashOf(Line line) {
        int half = (line.end() - line.start()) / 2;
        checksum.reset();
        checksum.update(line.buffer(), line.start(), half);
        long first = checksum.getValue();
        checksum.update(line.buffer(), line.start() + half, line.end() - line.start() - half);
        return checksum.getValue() << Integer.SIZE | first;
    }
}
