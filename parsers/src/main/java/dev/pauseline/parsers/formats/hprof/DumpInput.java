package dev.pauseline.parsers.formats.hprof;

import dev.pauseline.model.text.Units;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The big-endian numbers of a dump, in order. Where the stream ends, any of them throws an {@link EOFException}. */
final class DumpInput {
    /** The most that {@link #require} can be asked for. A class has at most 65,535 fields of 8 bytes. */
    static final int BUFFER_BYTES = 1 << 20;

    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final InputStream in;
    private final byte[] bytes = new byte[BUFFER_BYTES];
    private final ByteBuffer buffer = ByteBuffer.wrap(bytes);
    private long bufferStart;
    private int at;
    private int end;
    private int idBytes = Long.BYTES;

    DumpInput(InputStream in) {
        this.in = in;
    }

    void useIdBytes(int size) {
        idBytes = size;
    }

    int idBytes() {
        return idBytes;
    }

    long position() {
        return bufferStart + at;
    }

    DamagedDumpException damage(String what) {
        return new DamagedDumpException("is damaged near byte " + Units.count(position()) + ", where " + what);
    }

    /** Makes the next so many bytes available to the methods that look ahead, which check nothing themselves. */
    void require(int count) throws IOException {
        if (end - at < count && !fill(count)) {
            throw new EOFException();
        }
    }

    private boolean fill(int count) throws IOException {
        System.arraycopy(bytes, at, bytes, 0, end - at);
        bufferStart += at;
        end -= at;
        at = 0;
        end += in.readNBytes(bytes, end, bytes.length - end);
        return end >= count;
    }

    int peek() throws IOException {
        require(1);
        return bytes[at] & 0xFF;
    }

    int u1() throws IOException {
        require(1);
        return bytes[at++] & 0xFF;
    }

    int u2() throws IOException {
        return u1() << Byte.SIZE | u1();
    }

    int s4() throws IOException {
        require(Integer.BYTES);
        at += Integer.BYTES;
        return buffer.getInt(at - Integer.BYTES);
    }

    long u4() throws IOException {
        return Integer.toUnsignedLong(s4());
    }

    long s8() throws IOException {
        require(Long.BYTES);
        at += Long.BYTES;
        return buffer.getLong(at - Long.BYTES);
    }

    long id() throws IOException {
        return idBytes == Long.BYTES ? s8() : u4();
    }

    int byteAhead(int offset) {
        return bytes[at + offset] & 0xFF;
    }

    int intAhead(int offset) {
        return buffer.getInt(at + offset);
    }

    /** Only as far as {@link #require} has gone. */
    void advance(int count) {
        at += count;
    }

    long idAhead(int offset) {
        return idBytes == Long.BYTES ? longAhead(offset) : Integer.toUnsignedLong(buffer.getInt(at + offset));
    }

    long longAhead(int offset) {
        return buffer.getLong(at + offset);
    }

    byte[] bytes(int count) throws IOException {
        require(count);
        at += count;
        return Arrays.copyOfRange(bytes, at - count, at);
    }

    void skip(long count) throws IOException {
        long left = count;
        while (left > end - at) {
            left -= end - at;
            at = end;
            require(1);
        }
        at += (int) left;
    }

    /** Passes over so many required bytes, and keeps nothing of them but a hash. */
    long hash(int count) {
        long hash = count + 1L;
        int stop = at + count;
        for (; at + Long.BYTES <= stop; at += Long.BYTES) {
            hash = mix(hash, buffer.getLong(at));
        }
        long rest = 0;
        for (; at < stop; at++) {
            rest = rest << Byte.SIZE | (bytes[at] & 0xFF);
        }
        return mix(mix(hash, rest), count);
    }

    private static long mix(long hash, long word) {
        long product = (hash * HASH_MULTIPLIER ^ word) * HASH_MULTIPLIER;
        return product ^ product >>> Integer.SIZE;
    }

    /** A packing tells of damage only at its end. */
    void drain() throws IOException {
        in.transferTo(OutputStream.nullOutputStream());
    }
}
