package dev.pauseline.parsers.lines;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.spi.Line;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Cuts streams into numbered lines at LF, CRLF or CR, without copying them. A last line without a line end is held
 * until {@link #end}, since a growing file or the next rotated part may complete it.
 */
public final class LineSplitter {
    /** Receives each block of bytes that lines came from, so that they can be found again. */
    public interface Index {
        Index NONE = (firstLine, offset, bytes, from, to) -> {};

        void block(long firstLine, long offset, byte[] bytes, int from, int to);
    }

    public interface Receiver {
        /** The line is valid only during the call. */
        void accept(Line line) throws IOException;
    }

    /** What to tell the user of a line that {@link #takeOverlongLine} gives. */
    public static final String OVERLONG_WARNING =
            "a line of more than " + Limits.LINE_BYTES / Limits.MB + " MB was left out";

    private static final int FIRST_BUFFER_BYTES = 1 << 14;
    private static final int READ_BYTES = 1 << 17;
    private static final long EACH_BYTE = 0x0101010101010101L;

    private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
    private ByteBuffer words = wordsOf(buffer);
    private InputStream in = InputStream.nullInputStream();
    private Index index = Index.NONE;
    private int start;
    private int limit;
    private long bufferOffset;
    private int blockStart;
    private long blockLine;
    private long number;
    private int streamsJoined;
    private boolean ended;
    private long overlongBytes;
    private long firstOverlongLine;
    private final NulHoles holes = new NulHoles();

    public LineSplitter(long firstLine) {
        number = firstLine;
    }

    /** Goes on with another stream, whose first line completes any line held. Returns the number of that line. */
    public long open(InputStream stream, Index streamIndex) {
        closeBlock(limit);
        streamsJoined += start < limit ? 1 : 0;
        in = stream;
        index = streamIndex;
        ended = false;
        bufferOffset = -limit;
        blockStart = limit;
        blockLine = number + streamsJoined;
        return blockLine;
    }

    /** Lets {@link #next} give the line that is held. */
    public void end() {
        ended = true;
    }

    public long lastNumber() {
        return number - 1;
    }

    /** The first line left out for its length since the last call, or 0. */
    public long takeOverlongLine() {
        long line = firstOverlongLine;
        firstOverlongLine = 0;
        return line;
    }

    /** Whether NULs stand where the text before this line should be. Ask it of each line in turn. */
    public boolean followsHole(Line line) {
        return holes.precedes(line.number());
    }

    /** False if there is no whole line for now. The line is valid until the next call. */
    public boolean next(Line line) throws IOException {
        int end = findControl(start);
        if (end < limit && buffer[end] == '\n' && buffer[start] > 0 && streamsJoined == 0 && overlongBytes == 0) {
            line.reset(buffer, start, end, number++);
            start = end + 1;
            return true;
        }
        return nextSlowly(line, end);
    }

    /** Gives the lines that have a line end so far. */
    public void readWhole(Receiver receiver) throws IOException {
        Line line = new Line();
        while (next(line)) {
            receiver.accept(line);
        }
    }

    /** Gives every line to the end of the stream, the last one too. */
    public void readAll(Receiver receiver) throws IOException {
        readWhole(receiver);
        end();
        readWhole(receiver);
    }

    /** For all but the common case: CR, NUL, an empty buffer, a joined or overlong line. */
    private boolean nextSlowly(Line line, int searched) throws IOException {
        int end = searched;
        while (true) {
            int nulsFrom = start;
            while (start < limit && buffer[start] == 0) {
                start++;
            }
            holes.skipped(start - nulsFrom, number);
            end = findLineEnd(Math.max(start, end));
            int after = afterLineEnd(end);
            if (after >= 0) {
                emit(line, end, after);
                return true;
            }
            int length = end - start;
            if (!fill()) {
                return false;
            }
            end = overlongBytes > 0 ? start : start + length;
        }
    }

    /** Where the next line starts, or -1 if that takes more bytes to tell. */
    private int afterLineEnd(int end) {
        if (end == limit) {
            return ended && (start < limit || overlongBytes > 0) ? limit : -1;
        }
        if (buffer[end] != '\r') {
            return end + 1;
        }
        // A CRLF file that is converted once more has CR CR LF.
        int next = end + 1 < limit && buffer[end + 1] == '\r' ? end + 2 : end + 1;
        if (next == limit) {
            return ended ? end + 1 : -1;
        }
        return buffer[next] == '\n' ? next + 1 : end + 1;
    }

    private void emit(Line line, int end, int after) {
        // Files that were joined with cat have a byte-order mark each, and a decoder takes off only the first.
        boolean marked = end - start >= 3
                && buffer[start] == (byte) 0xEF
                && buffer[start + 1] == (byte) 0xBB
                && buffer[start + 2] == (byte) 0xBF;
        line.reset(buffer, overlongBytes > 0 ? end : marked ? start + 3 : start, end, number);
        holes.lineEnded(end < limit && buffer[end] == 0, number);
        // The NULs that a crash leaves end what was being written, but an editor shows no new line there.
        number += streamsJoined + (end < limit && buffer[end] == 0 ? 0 : 1);
        streamsJoined = 0;
        start = after;
        if (overlongBytes > 0) {
            overlongBytes = 0;
            blockStart = after;
            blockLine = number;
        }
    }

    private int findLineEnd(int from) {
        int at = findControl(from);
        while (at < limit && buffer[at] != '\n' && buffer[at] != '\r' && buffer[at] != 0) {
            at = findControl(at + 1);
        }
        return at;
    }

    /** The first byte from NUL to CR, looking at eight at a time. */
    private int findControl(int from) {
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            long word = words.getLong(at);
            long found = (word - ('\r' + 1) * EACH_BYTE) & ~word & (EACH_BYTE << 7);
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
            }
        }
        while (at < limit && (buffer[at] & 0xFF) > '\r') {
            at++;
        }
        return at;
    }

    private boolean fill() throws IOException {
        closeBlock(start);
        if (limit - start > Limits.LINE_BYTES) {
            dropOverlong();
        }
        System.arraycopy(buffer, start, buffer, 0, limit - start);
        bufferOffset += start;
        blockStart -= start;
        limit -= start;
        start = 0;
        if (ended) {
            return false;
        }
        // A small file or a glance at a large one needs no large buffer.
        if (limit > buffer.length / 2 || (buffer.length < READ_BYTES && bufferOffset > buffer.length)) {
            buffer = Arrays.copyOf(buffer, buffer.length * 2);
            words = wordsOf(buffer);
        }
        int read = in.read(buffer, limit, Math.min(buffer.length - limit, READ_BYTES));
        limit += Math.max(read, 0);
        return read > 0;
    }

    private void dropOverlong() throws UnusableFileException {
        // The last bytes stay, since they may be the start of a line end.
        int keptFrom = limit - 2;
        overlongBytes += keptFrom - start;
        firstOverlongLine = firstOverlongLine == 0 ? number : firstOverlongLine;
        start = keptFrom;
        blockStart = keptFrom;
        if (overlongBytes > Limits.ENDLESS_LINE_BYTES) {
            throw UnusableFileException.unreadable(
                    "has a line of more than " + Limits.ENDLESS_LINE_BYTES / Limits.MB + " MB, which no GC log has");
        }
    }

    private void closeBlock(int end) {
        if (end > blockStart) {
            index.block(blockLine, bufferOffset + blockStart, buffer, blockStart, end);
            blockStart = end;
            blockLine = number;
        }
    }

    private static ByteBuffer wordsOf(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
