package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.parsers.files.TemporaryFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers that are written once and then read in the same order. Those near 0 take a byte. What passes a megabyte goes to a temporary file. */
final class NumberTape implements Closeable {
    /** The most that can be reserved or expected at once. */
    static final int MOST_AT_ONCE = 1 << 16;

    private static final int LONGEST = 10;

    private final byte[] buffer = new byte[1 << 20];
    private @Nullable TemporaryFile file;
    private long fileBytes;
    private long readBytes;
    private int at;
    private int end = -1;

    /** Makes room to write so many numbers. A check for each would be compiled into every place that writes one. */
    void reserve(int count) throws IOException {
        if (at > buffer.length - LONGEST * count) {
            flush();
        }
    }

    void write(long number) {
        long rest = number << 1 ^ number >> (Long.SIZE - 1);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            buffer[at++] = (byte) (rest | 0x80);
        }
        buffer[at++] = (byte) rest;
    }

    private void flush() throws IOException {
        try {
            if (file == null) {
                file = new TemporaryFile();
            }
            file.write(fileBytes, buffer, 0, at);
        } catch (IOException e) {
            throw new NoRoomException(e);
        }
        fileBytes += at;
        at = 0;
    }

    /** Ends the writing, and goes back to the first number. */
    void rewind() throws IOException {
        if (file != null && end < 0) {
            flush();
        }
        end = file == null ? buffer.length : 0;
        at = 0;
        readBytes = 0;
    }

    /** Has the next so many numbers at hand. */
    void expect(int count) throws IOException {
        if (end - at < LONGEST * count && readBytes < fileBytes) {
            refill();
        }
    }

    long read() {
        long bits = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = buffer[at++];
            bits |= (long) (next & 0x7F) << shift;
            if (next >= 0) {
                return bits >>> 1 ^ -(bits & 1);
            }
        }
    }

    private void refill() throws IOException {
        System.arraycopy(buffer, at, buffer, 0, end - at);
        end -= at;
        at = 0;
        int count = (int) Math.min(buffer.length - end, fileBytes - readBytes);
        Objects.requireNonNull(file).readFully(readBytes, buffer, end, count);
        readBytes += count;
        end += count;
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }
}
