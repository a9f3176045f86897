package dev.pauseline.parsers.formats.jfr.chunk;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * The start of a chunk. That of a JVM which was killed describes all that it had flushed.
 *
 * @param size of the whole chunk, in bytes
 * @param checkpointOffset where the last list of constants lies in the chunk
 * @param metadataOffset where the table of types lies
 * @param epochNanos the clock time at which the chunk begins
 * @param ticks the JVM's own counter at that moment
 * @param open whether the JVM was still writing it: it was killed, or the chunk was copied from its repository
 */
public record ChunkHeader(
        int majorVersion,
        long size,
        long checkpointOffset,
        long metadataOffset,
        long epochNanos,
        long durationNanos,
        long ticks,
        long ticksPerSecond,
        boolean open) {
    public static final int BYTES = 68;

    private static final int MAGIC = 0x464C5200;
    public static final long SECOND = 1_000_000_000;
    private static final long ROUNDING_NANOS = 20_000_000;

    public static Optional<ChunkHeader> of(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        if (bytes.length < BYTES || buffer.getInt(0) != MAGIC) {
            return Optional.empty();
        }
        return Optional.of(new ChunkHeader(
                buffer.getShort(4),
                buffer.getLong(8),
                buffer.getLong(16),
                buffer.getLong(24),
                buffer.getLong(32),
                buffer.getLong(40),
                buffer.getLong(48),
                buffer.getLong(56),
                buffer.get(64) != 0));
    }

    public ChunkHeader withTicksPerSecond(long frequency) {
        return new ChunkHeader(
                majorVersion,
                size,
                checkpointOffset,
                metadataOffset,
                epochNanos,
                durationNanos,
                ticks,
                frequency,
                open);
    }

    public boolean isPlausible() {
        return size > BYTES && epochNanos > 0 && durationNanos >= 0 && ticks >= 0 && ticksPerSecond > 0;
    }

    /** The chunk's start on the JVM's counter, which no change of the system's clock moves. */
    public long startNanos() {
        return ticks / ticksPerSecond * SECOND
                + Math.round((double) (ticks % ticksPerSecond) / ticksPerSecond * SECOND);
    }

    public long endNanos() {
        return startNanos() + durationNanos;
    }

    /** The clock time at which the counter read zero. */
    public long originEpochNanos() {
        return epochNanos - startNanos();
    }

    /** Whether the counter is the one behind a log's uptime, rather than the processor's, which can start later. */
    public boolean countsUptime() {
        return ticksPerSecond == SECOND;
    }

    public boolean follows(ChunkHeader previous) {
        return startNanos() > previous.startNanos() && Math.abs(startNanos() - previous.endNanos()) < SECOND;
    }

    /** The clock time from the end of an earlier chunk to the start of this one. */
    public long nanosAfter(ChunkHeader earlier) {
        return epochNanos - earlier.epochNanos - earlier.durationNanos;
    }

    /** A JVM begins a chunk at the very clock time at which it ends one, though before JDK 14 it rounds that. */
    public boolean adjoins(ChunkHeader earlier) {
        return ticks > earlier.ticks && Math.abs(nanosAfter(earlier)) < ROUNDING_NANOS;
    }

    /** Whether the two counters started at about the same time. Those of two JVMs can. */
    public boolean sharesOriginWith(ChunkHeader other) {
        long drift = SECOND / 4 + Math.abs(epochNanos - other.epochNanos) / 1000;
        return Math.abs(originEpochNanos() - other.originEpochNanos()) < drift;
    }

    /** Whether one JVM can have written this chunk after that one, as far as their times tell. */
    public boolean mayGoOnFrom(ChunkHeader earlier) {
        boolean isLater = ticks > earlier.ticks && startNanos() > earlier.endNanos() - ROUNDING_NANOS;
        return adjoins(earlier) || (isLater && sharesOriginWith(earlier));
    }
}
