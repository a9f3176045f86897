package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.Arrays;

/**
 * The tables that ZGC prints at the end of one cycle, with a column for mark start, mark end, relocate start and
 * relocate end. With generations, each part of the cycle prints one for the heap and one for its own generation.
 */
final class ZHeapTable {
    private static final Token HEAP_HEADING = Token.of("Heap Statistics:");
    private static final Token YOUNG_HEADING = Token.of("Young Generation Statistics:");
    private static final Token OLD_HEADING = Token.of("Old Generation Statistics:");
    private static final Token METASPACE = Token.of("Metaspace: ");
    private static final Token CAPACITY = Token.of("Capacity:");
    private static final Token USED = Token.of("Used:");
    private static final Token LIVE = Token.of("Live:");
    private static final Token ALLOCATED = Token.of("Allocated:");
    private static final Token RECLAIMED = Token.of("Reclaimed:");
    private static final Token METASPACE_USED = Token.of(" used, ");
    private static final Token METASPACE_CAPACITY = Token.of(" capacity, ");
    private static final Token COMMITTED = Token.of(" committed");
    private static final Token[] FIRST_WORDS = {
        HEAP_HEADING, YOUNG_HEADING, OLD_HEADING, METASPACE, CAPACITY, USED, LIVE, ALLOCATED, RECLAIMED
    };
    private static final int START = 0;
    private static final int MARK_END = 1;
    private static final int END = 3;

    private enum Scope {
        HEAP,
        YOUNG,
        OLD
    }

    private final Sample<HeapField> figures = new Sample<>(HeapField.class);
    private final double[] columns = new double[END + 1];
    private Scope scope = Scope.HEAP;
    private boolean major;
    private double youngLive = Double.NaN;
    private double reclaimed = Double.NaN;

    static boolean couldBe(Line line) {
        int from = line.position();
        line.skipSpaces();
        boolean could = line.startsWithAny(FIRST_WORDS);
        line.moveTo(from);
        return could;
    }

    boolean read(Line line, String generation) {
        major |= generation.startsWith("Y") || generation.startsWith("O");
        line.skipSpaces();
        if (line.skip(HEAP_HEADING)) {
            scope = Scope.HEAP;
        } else if (line.skip(YOUNG_HEADING)) {
            scope = Scope.YOUNG;
        } else if (line.skip(OLD_HEADING)) {
            scope = Scope.OLD;
        } else {
            return line.skip(METASPACE) ? readMetaspace(line) : readRow(line);
        }
        return true;
    }

    /** Adds the figures to the cycle's reading of the whole heap. */
    void storeIn(Sample<HeapField> heap, boolean overlapped) {
        heap.fillFrom(figures);
        double growth = heap.get(HeapField.USED_AFTER) - heap.get(HeapField.USED_BEFORE);
        if (!figures.has(HeapField.YOUNG_AFTER) && !Double.isNaN(reclaimed)) {
            // Early releases count the pages that they relocate to as allocated.
            heap.set(HeapField.ALLOCATED_DURING, Math.max(0, growth + reclaimed));
        }
        if (major) {
            // The young table covers only its own part. What minor cycles freed meanwhile is not known here.
            heap.set(HeapField.ALLOCATED_DURING, overlapped ? Double.NaN : Math.max(0, growth + reclaimed));
            // Young is measured when its own part ends, which can be long before the cycle does.
            double young = heap.get(HeapField.USED_AFTER) - heap.get(HeapField.OLD_AFTER);
            heap.set(HeapField.YOUNG_AFTER, Math.max(0, young));
        }
    }

    private boolean readMetaspace(Line line) {
        double used = line.size();
        if (!line.skip(METASPACE_USED)) {
            return false;
        }
        line.skipPast(METASPACE_CAPACITY);
        double committed = line.size();
        figures.set(HeapField.METASPACE_AFTER, used)
                .set(HeapField.METASPACE_CAPACITY, line.skip(COMMITTED) ? committed : Double.NaN);
        return true;
    }

    private boolean readRow(Line line) {
        int name = line.position();
        if (!line.skipPast(':') || !readColumns(line)) {
            return false;
        }
        if (line.matchesAt(name, CAPACITY)) {
            figures.set(HeapField.CAPACITY, columns[END]);
        } else if (line.matchesAt(name, USED)) {
            noteUsed();
        } else if (line.matchesAt(name, LIVE)) {
            noteLive();
        } else if (line.matchesAt(name, ALLOCATED)) {
            figures.set(HeapField.ALLOCATED_DURING, columns[END]);
        } else {
            reclaimed = Double.isNaN(reclaimed) ? columns[END] : reclaimed + columns[END];
        }
        return true;
    }

    private void noteUsed() {
        if (scope == Scope.OLD) {
            figures.set(HeapField.OLD_AFTER, columns[END]);
        } else if (scope == Scope.YOUNG) {
            // An explicit collection has two young parts.
            if (!figures.has(HeapField.YOUNG_BEFORE)) {
                figures.set(HeapField.YOUNG_BEFORE, columns[START]);
            }
            figures.set(HeapField.YOUNG_AFTER, columns[END]);
        }
    }

    /** A minor cycle knows nothing of what is live in the old generation. */
    private void noteLive() {
        if (scope == Scope.YOUNG) {
            // The later columns leave out what was promoted, which the old marking does not count either.
            youngLive = columns[MARK_END];
        } else {
            figures.set(HeapField.LIVE, scope == Scope.OLD ? youngLive + columns[END] : columns[END]);
        }
    }

    /** Each is "14M (11%)" or a dash. */
    private boolean readColumns(Line line) {
        Arrays.fill(columns, Double.NaN);
        for (int column = START; column <= END; column++) {
            line.skipSpaces();
            if (!line.skip('-')) {
                columns[column] = line.size();
                if (Double.isNaN(columns[column]) || !line.skipPast(')')) {
                    return false;
                }
            }
        }
        return true;
    }
}
