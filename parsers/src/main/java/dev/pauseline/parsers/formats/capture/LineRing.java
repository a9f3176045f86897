package dev.pauseline.parsers.formats.capture;

import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.files.TemporaryFile;
import dev.pauseline.parsers.spi.Line;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The latest lines of a live capture, in a temporary file of fixed size that is used as a ring. */
final class LineRing implements SourceText {

    /** Lines are found by the block that they are in, which keeps the index small. */
    private static final int BLOCK_BYTES = 64 * 1024;

    /** @param endTime the uptime that the capture had reached when the next block began */
    private record Block(long position, long firstLine, double endTime) {}

    private final String name;
    private final long capacity;

    private final TemporaryFile file;

    private final Deque<Block> fullBlocks = new ArrayDeque<>();
    private long blockPosition;
    private long blockLine;
    private long end;
    private long nextLine;
    private double droppedUntil = Double.NEGATIVE_INFINITY;

    LineRing(String name, long capacity, long firstLine) throws IOException {
        this.name = name;
        this.capacity = capacity;
        this.blockLine = firstLine;
        this.nextLine = firstLine;
        this.file = new TemporaryFile();
    }

    /** Removes the file. A copy that is being written is finished first. */
    synchronized void discard() {
        file.close();
    }

    /** Appends whole lines, which must be far smaller than the capacity. */
    synchronized void append(byte[] lines, int count, double time) throws IOException {
        while (!fullBlocks.isEmpty() && end + lines.length - start() > capacity) {
            droppedUntil = fullBlocks.removeFirst().endTime();
        }
        int untilWrap = (int) Math.min(lines.length, capacity - end % capacity);
        file.write(end % capacity, lines, 0, untilWrap);
        file.write(0, lines, untilWrap, lines.length - untilWrap);
        end += lines.length;
        nextLine += count;
        if (end - blockPosition >= BLOCK_BYTES) {
            fullBlocks.add(new Block(blockPosition, blockLine, time));
            blockPosition = end;
            blockLine = nextLine;
        }
    }

    /** The uptime up to which lines have been overwritten. */
    synchronized double droppedUntil() {
        return droppedUntil;
    }

    synchronized void copyTo(OutputStream out) throws IOException {
        for (long from = start(); from < end; from += BLOCK_BYTES) {
            out.write(bytes(from, Math.min(end, from + BLOCK_BYTES)));
        }
    }

    @Override
    public Location locate(long line) {
        return new Location(name, line);
    }

    @Override
    public synchronized List<Line> read(long first, long last) throws IOException {
        List<Block> blocks = new ArrayList<>(fullBlocks);
        blocks.add(new Block(blockPosition, blockLine, Double.NaN));
        blocks.add(new Block(end, nextLine, Double.NaN));
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i + 1 < blocks.size(); i++) {
            Block block = blocks.get(i);
            Block next = blocks.get(i + 1);
            if (block.firstLine() <= last && next.firstLine() > first) {
                String[] texts =
                        new String(bytes(block.position(), next.position()), StandardCharsets.UTF_8).split("\n", -1);
                for (long n = Math.max(first, block.firstLine()); n <= Math.min(last, next.firstLine() - 1); n++) {
                    lines.add(new Line(locate(n), texts[(int) (n - block.firstLine())]));
                }
            }
        }
        return lines;
    }

    private long start() {
        return fullBlocks.isEmpty() ? blockPosition : fullBlocks.getFirst().position();
    }

    private byte[] bytes(long from, long to) throws IOException {
        byte[] bytes = new byte[Math.toIntExact(to - from)];
        int untilWrap = (int) Math.min(bytes.length, capacity - from % capacity);
        file.readFully(from % capacity, bytes, 0, untilWrap);
        file.readFully(0, bytes, untilWrap, bytes.length - untilWrap);
        return bytes;
    }
}
