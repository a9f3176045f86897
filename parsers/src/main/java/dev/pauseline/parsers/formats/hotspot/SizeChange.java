package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/**
 * Reads a before-and-after: "20M->12M(64M)", "7168.0K(7168.0K)->0.0B(6144.0K)", "0.0B->1024.0K", ZGC's
 * "14M(11%)->8M(6%)" or G1's region counts, "12->0(16)". One instance serves change after change.
 */
public final class SizeChange {
    private static final Token ARROW = Token.of("->");
    private static final Token PERCENT_CLOSE = Token.of("%)");

    private boolean regions;
    private double before;
    private double after;
    private double capacity;
    private double percentBefore;
    private double percent;

    /** Moves past a change in bytes at the cursor, if a whole one is there. */
    public boolean read(Line line) {
        return read(line, false);
    }

    public double before() {
        return before;
    }

    public double after() {
        return after;
    }

    /** The capacity afterwards; NaN if not given. */
    public double capacity() {
        return capacity;
    }

    /** ZGC's, of the maximum heap; NaN if not given. */
    public double percentBefore() {
        return percentBefore;
    }

    /** Stores the change as that of the whole heap. */
    public void storeIn(Sample<HeapField> heap) {
        heap.set(HeapField.USED_BEFORE, before).set(HeapField.USED_AFTER, after);
        if (!Double.isNaN(capacity)) {
            heap.set(HeapField.CAPACITY, capacity);
        }
    }

    public void storeIn(Sample<HeapField> heap, Space space) {
        heap.set(HeapField.of(space, regions ? Figure.REGIONS_BEFORE : Figure.BEFORE), before)
                .set(HeapField.of(space, regions ? Figure.REGIONS_AFTER : Figure.AFTER), after)
                .set(HeapField.of(space, regions ? Figure.REGIONS_CAPACITY : Figure.CAPACITY), capacity);
    }

    /** Moves past a change in regions or in bytes at the cursor, if a whole one is there. */
    public boolean read(Line line, boolean inRegions) {
        int from = line.position();
        regions = inRegions;
        // One loop for both sides keeps the compiled code small, on a path that a third of all lines take.
        for (int side = 0; side < 2; side++) {
            before = after;
            percentBefore = percent;
            after = side == 0 || line.skip(ARROW) ? amount(line) : Double.NaN;
            if (Double.isNaN(after) || !readBracket(line)) {
                line.moveTo(from);
                return false;
            }
        }
        return true;
    }

    /** False for a bracket that is cut off or holds something else. */
    private boolean readBracket(Line line) {
        capacity = Double.NaN;
        percent = Double.NaN;
        if (!line.skip('(')) {
            return true;
        }
        capacity = amount(line);
        if (Double.isNaN(capacity)) {
            percent = line.integer();
            return !Double.isNaN(percent) && line.skip(PERCENT_CLOSE);
        }
        return line.skip(')');
    }

    private double amount(Line line) {
        return regions ? line.integer() : line.size();
    }
}
