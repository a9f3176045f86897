package dev.pauseline.parsers.formats.jfr;

import static dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader.SECOND;

import dev.pauseline.parsers.formats.jfr.chunk.Chunk;
import dev.pauseline.parsers.formats.jfr.chunk.ChunkHeader;
import org.jspecify.annotations.Nullable;

/**
 * Holds the frequency in a chunk's header against the chunk's own times. A JVM that reads the processor's counter
 * works its frequency out, and a wrong one would scale every pause.
 */
final class TickFrequency {
    /** The last checkpoint is written a moment before or after the chunk's length is taken. */
    private static final double SLACK_SECONDS = 0.1;

    private static final double SLACK_SHARE = 0.02;
    /** The JVM notes its start time only once it is initialised. */
    private static final double START_UP_SECONDS = 0.2;

    private TickFrequency() {}

    /** In ticks a second. The previous chunk is that of the same JVM, with its frequency checked. */
    static long of(Chunk chunk, ChunkAuthor author, @Nullable ChunkHeader previous) {
        ChunkHeader header = chunk.header();
        long stated = header.ticksPerSecond();
        long ticks = chunk.lastTicks() - header.ticks();
        double seconds = header.durationNanos() / 1e9;
        // async-profiler stamps its checkpoint with the chunk's start.
        if (ticks <= 0 || seconds <= 0) {
            return stated;
        }
        // A JVM has one counter. If it kept its frequency and the length does not fit, the clock was set.
        if (previous != null
                && (previous.ticksPerSecond() == stated || fits(ticks, previous.ticksPerSecond(), seconds))) {
            return previous.ticksPerSecond();
        }
        long measured = Math.max(1, Math.round(ticks / seconds));
        if (fits(ticks, stated, seconds) || explainsUptime(header, author, measured)) {
            return stated;
        }
        return fits(ticks, SECOND, seconds) ? SECOND : measured;
    }

    private static boolean fits(long ticks, long frequency, double seconds) {
        return Math.abs((double) ticks / frequency - seconds) <= SLACK_SECONDS + SLACK_SHARE * seconds;
    }

    /** Whether the time from the JVM's start to the chunk's speaks for the stated frequency. */
    private static boolean explainsUptime(ChunkHeader header, ChunkAuthor author, long measured) {
        double uptime = header.epochNanos() / 1e9 - author.startMillis() / 1e3;
        double off = Math.abs(header.startNanos() / 1e9 - uptime);
        return author.isStated()
                && off < START_UP_SECONDS + SLACK_SHARE * uptime
                && off < Math.abs((double) header.ticks() / measured - uptime);
    }
}
