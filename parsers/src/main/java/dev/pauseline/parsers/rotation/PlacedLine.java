package dev.pauseline.parsers.rotation;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogFormat.Position;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A GC line near the start or the end of a file, by which files are put in order.
 *
 * @param line counted from 1 in its file; near the end of a long file, from some point after the start
 * @param hash of the line's text
 */
record PlacedLine(LogFormat format, String sender, Position position, long line, long hash) {
    private static final Position NOWHERE = new Position(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    /** Null unless the current line is a GC line. */
    static @Nullable PlacedLine of(UnwrappedLines lines) {
        Line line = lines.line();

        LogFormat format = lines.format();
        return format == null
                ? null
                : new PlacedLine(
                        format, lines.sender(), format.positionOf(line).orElse(NOWHERE), line.number(), hashOf(line));
    }

    static long hashOf(Line line) {
        CRC32 crc = new CRC32();
        crc.update(line.buffer(), line.start(), line.end() - line.start());
        return (long) (line.end() - line.start()) << Integer.SIZE | crc.getValue();
    }

    double time() {
        return position.order();
    }

    boolean isPlaced() {
        return !Double.isNaN(time());
    }

    boolean isTimed() {
        return !Double.isNaN(position.uptimeSeconds()) || !Double.isNaN(position.epochSeconds());
    }

    /** The clock time at which the JVM started, or NaN. */
    double jvmStart() {
        return position.epochSeconds() - position.uptimeSeconds();
    }

    /** Whether one JVM, with one set of flags, could have written both. */
    boolean isLike(PlacedLine other) {
        return format.equals(other.format)
                && sender.equals(other.sender)
                && Double.compare(position.pid(), other.position.pid()) == 0
                && Double.isNaN(position.uptimeSeconds()) == Double.isNaN(other.position.uptimeSeconds())
                && Double.isNaN(position.epochSeconds()) == Double.isNaN(other.position.epochSeconds());
    }
}
