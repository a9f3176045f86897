package dev.pauseline.parsers.lines;

import dev.pauseline.model.source.SourceText;
import dev.pauseline.parsers.files.Content;
import dev.pauseline.parsers.files.FileName;
import dev.pauseline.parsers.files.FileProblems;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * Reads raw lines back by an index with an entry for each buffer that was read. An entry has a checksum, so a file
 * that has only grown still serves, and one that was replaced is never shown as if it were the old one.
 */
public final class IndexedText implements SourceText {
    private record File(FileName name, Content content) {}

    private record Block(File file, long firstLine, long offset, int length, int checksum) {}

    private final NavigableMap<Long, File> filesByFirstLine = new TreeMap<>();
    private final List<Block> blocks = new ArrayList<>();

    /** Has the splitter go on with this file. Returns the number of its first line. */
    public long open(LineSplitter splitter, InputStream in, FileName name, Content content) {
        File file = new File(name, content);
        long firstLine = splitter.open(
                in,
                (line, offset, bytes, from, to) ->
                        add(new Block(file, line, offset, to - from, checksum(bytes, from, to))));
        synchronized (this) {
            filesByFirstLine.put(firstLine, file);
        }
        return firstLine;
    }

    private synchronized void add(Block block) {
        blocks.add(block);
    }

    /** Forgets where the oldest lines are, which bounds the index of a followed log. */
    public synchronized void keepLast(int blockCount) {
        if (blocks.size() > blockCount) {
            blocks.subList(0, blocks.size() - blockCount * 3 / 4).clear();
            Long oldest = filesByFirstLine.floorKey(blocks.get(0).firstLine());
            filesByFirstLine.headMap(oldest == null ? 0 : oldest).clear();
        }
    }

    @Override
    public synchronized Location locate(long line) {
        Map.Entry<Long, File> file = filesByFirstLine.floorEntry(line);
        return file == null
                ? new Location("an earlier file", line)
                : new Location(
                        file.getValue().name().brief(),
                        file.getValue().content().lineInFile(line - file.getKey() + 1));
    }

    @Override
    public List<Line> read(long first, long last) throws IOException {
        List<Line> lines = new ArrayList<>();
        for (Block block : blocksOf(first, last)) {
            LineSplitter splitter = new LineSplitter(block.firstLine());
            splitter.open(new ByteArrayInputStream(load(block)), LineSplitter.Index.NONE);
            splitter.readAll(line -> {
                if (line.number() >= first && line.number() <= last) {
                    lines.add(new Line(locate(line.number()), line.toString()));
                }
            });
        }
        return lines;
    }

    private synchronized List<Block> blocksOf(long first, long last) {
        int from = 0;
        while (from + 1 < blocks.size() && blocks.get(from + 1).firstLine() < first) {
            from++;
        }
        int to = from;
        while (to < blocks.size() && blocks.get(to).firstLine() <= last) {
            to++;
        }
        // The block before one that starts with the first line holds none of it, and may be of a file that is gone.
        boolean startsNext = from + 1 < to && blocks.get(from + 1).firstLine() == first;
        return List.copyOf(blocks.subList(startsNext ? from + 1 : from, to));
    }

    private static byte[] load(Block block) throws RefusedInputException {
        FileName name = block.file().name();
        byte[] bytes;
        try (InputStream in = block.file().content().open(block.offset())) {
            bytes = in.readNBytes(block.length());
        } catch (EOFException e) {
            throw changed(name);
        } catch (IOException e) {
            throw FileProblems.explain(name.full(), e);
        }
        if (checksum(bytes, 0, bytes.length) != block.checksum()) {
            throw changed(name);
        }
        return bytes;
    }

    static RefusedInputException changed(FileName name) {
        return new RefusedInputException(
                name.full() + " has changed since it was read. Open it again to see its lines.");
    }

    private static int checksum(byte[] bytes, int from, int to) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, to - from);
        return (int) crc.getValue();
    }
}
