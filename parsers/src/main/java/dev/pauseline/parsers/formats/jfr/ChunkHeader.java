package dev.pauseline.parsers.formats.jfr;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * The start of a chunk, which is a self-contained part of a recording. The consumer API hides it, but it alone tells
 * where a damaged chunk ends and how long the JVM had been up.
 *
 * @param size of the whole chunk, in bytes
 * @param epochNanos the clock time at which the chunk begins
 * @param ticks the JVM's own counter at that moment
 */
record ChunkHeader(int majorVersion, long size, long epochNanos, long durationNanos, long ticks, long ticksPerSecond) {
    static final int BYTES = 68;

    /** Not zero while the JVM is still writing the chunk, so also for ever if the JVM was killed. */
    static final int STATE_OFFSET = 64;

    private static final int MAGIC = 0x464C5200;
    private static final long SECOND = 1_000_000_000;

    static Optional<ChunkHeader> of(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        if (bytes.length < BYTES || buffer.getInt(0) != MAGIC) {
            return Optional.empty();
        }
        return Optional.of(new ChunkHeader(
                buffer.getShort(4),
                buffer.getLong(8),
                buffer.getLong(32),
                buffer.getLong(40),
                buffer.getLong(48),
                buffer.getLong(56)));
    }

    boolean isPlausible() {
        return size > BYTES && epochNanos > 0 && durationNanos >= 0 && ticks >= 0 && ticksPerSecond > 0;
    }

    /** The chunk's start on the JVM's counter, which no change of the system's clock moves. */
    long startNanos() {
        return ticks / ticksPerSecond * SECOND
                + Math.round((double) (ticks % ticksPerSecond) / ticksPerSecond * SECOND);
    }

    long endNanos() {
        return startNanos() + durationNanos;
    }

    /** The clock time at which the counter read zero. */
    long originEpochNanos() {
        return epochNanos - startNanos();
    }

    /** Whether the counter is the one behind a log's uptime, rather than the processor's, which can start later. */
    boolean countsUptime() {
        return ticksPerSecond == SECOND;
    }

    boolean follows(ChunkHeader previous) {
        return startNanos() > previous.startNanos() && Math.abs(startNanos() - previous.endNanos()) < SECOND;
    }

    boolean isOfSameJvm(ChunkHeader other) {
        long drift = SECOND / 4 + Math.abs(epochNanos - other.epochNanos) / 1000;
        return follows(other) || Math.abs(originEpochNanos() - other.originEpochNanos()) < drift;
    }
}
