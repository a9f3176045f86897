package dev.pauseline.parsers.rotation;

import dev.pauseline.parsers.files.ReadProgress;
import dev.pauseline.parsers.wrappers.UnwrappedLines;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** A hash of each line of some files, so that many near-copies are told apart with one reading of each. */
final class LineHashes {
    private static final int HEAP_PARTS = 8;

    private final ReadProgress progress;
    private final Map<LogFileExtent, long[]> byFile = new HashMap<>();

    /** For so many more hashes. Lines beyond them tell no files apart, and those are then compared pair by pair. */
    private long room = Runtime.getRuntime().maxMemory() / HEAP_PARTS / Long.BYTES;

    LineHashes(ReadProgress progress) {
        this.progress = progress;
    }

    /** Whether from each of the anchors on, the files come to differ before the last line of either, which may be cut. */
    boolean partWays(LogFileExtent earlier, LogFileExtent later, List<PlacedLine> anchors) throws IOException {
        for (PlacedLine anchor : anchors) {
            long[] first = of(earlier);
            long[] second = of(later);
            int firstFrom = indexOf(anchor, first);
            int secondFrom = indexOf(anchor, second);
            int count = Math.max(0, Math.min(first.length - firstFrom, second.length - secondFrom) - 1);
            if (Arrays.equals(first, firstFrom, firstFrom + count, second, secondFrom, secondFrom + count)) {
                return false;
            }
        }
        return true;
    }

    private static int indexOf(PlacedLine anchor, long[] hashes) {
        int index = 0;
        while (index < hashes.length && hashes[index] != anchor.hash()) {
            index++;
        }
        return index;
    }

    private long[] of(LogFileExtent file) throws IOException {
        long[] known = byFile.get(file);
        if (known == null) {
            LongStream.Builder hashes = LongStream.builder();
            try (InputStream in = progress.working(file.file().content().open(0))) {
                UnwrappedLines lines = UnwrappedLines.of(in, file.wrapping());
                for (; room > 0 && lines.nextToEnd(); room--) {
                    hashes.add(PlacedLine.hashOf(lines.line()));
                }
            }
            known = hashes.build().toArray();
            byFile.put(file, known);
        }
        return known;
    }
}
