package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.model.jvm.JvmFact;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.formats.hotspot.PhaseRows;
import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** What PrintGCDetails adds after a G1 pause's duration: the rows of its phase tree, and a line of sizes. */
final class G1Details {
    private static final Token TIMES = Token.of("[Times:");
    private static final Token EDEN = Token.of("[Eden: ");
    private static final Token SURVIVORS = Token.of(" Survivors: ");
    private static final Token HEAP = Token.of(" Heap: ");
    private static final Token HEAP_ALONE = Token.of("[ ");
    private static final Token[] STATISTICS = {Token.of("Min:"), Token.of("Avg:"), Token.of("Sum:")};
    private static final long SMALLEST_REGION = 1L << 20;
    private static final long LARGEST_REGION = 32L << 20;
    /** From here on sizes are rounded to a tenth of a gigabyte. */
    private static final double EXACT_BELOW = 10L << 30;
    /** After this many different sizes, all being even numbers of regions would be a rare chance. */
    private static final int SIZES_TO_TELL = 10;

    private final JvmBuilder jvm;
    private final PhaseRows rows = new PhaseRows();
    private final SizeChange change = new SizeChange();
    private final long[] sizes = new long[SIZES_TO_TELL];
    private int sizeCount;
    private long sizeBits;

    G1Details(JvmBuilder jvm) {
        this.jvm = jvm;
    }

    /** Takes a whole line, from its indentation on. */
    boolean readRow(Line line, EventDraft pause) {
        int from = line.position();
        line.skipSpaces();
        boolean shaped =
                line.peek() == '[' ? !line.startsWith(EDEN) && !line.startsWith(TIMES) : line.startsWithAny(STATISTICS);
        line.moveTo(from);
        return shaped && rows.read(line, pause);
    }

    /** "[Eden: 24.0M(24.0M)->0.0B(21.0M) Survivors: 0.0B->3072.0K Heap: ...]", or JDK 6's "[ 24M->3M(64M)]". */
    boolean readSizes(Line line, EventDraft pause) {
        int from = line.position();
        boolean reached = line.skip(HEAP_ALONE);
        if (line.skip(EDEN) && change.read(line)) {
            change.storeIn(pause.heap(), Space.EDEN);
            noteWholeRegions(change.capacity());
            if (line.skip(SURVIVORS) && change.read(line)) {
                change.storeIn(pause.heap(), Space.SURVIVOR);
                noteWholeRegions(change.after());
                reached = line.skip(HEAP);
            }
        }
        line.skipSpaces();
        if (reached && change.read(line) && line.skip(']')) {
            change.storeIn(pause.heap());
            return true;
        }
        line.moveTo(from);
        return false;
    }

    /** Eden and survivor sizes are whole regions, so the largest power of two that divides them all is the region. */
    private void noteWholeRegions(double bytes) {
        if (!(bytes > 0 && bytes < EXACT_BELOW) || (long) bytes % SMALLEST_REGION != 0) {
            return;
        }
        long size = (long) bytes;
        long regionSoFar = Long.lowestOneBit(sizeBits);
        sizeBits |= size;
        boolean firstTold = sizeCount < SIZES_TO_TELL && remember(size) == SIZES_TO_TELL;
        long region = Long.lowestOneBit(sizeBits);
        boolean told = region == SMALLEST_REGION || sizeCount == SIZES_TO_TELL;
        if (told && (firstTold || region != regionSoFar)) {
            jvm.infer(JvmFact.REGION_SIZE, (double) Math.min(region, LARGEST_REGION));
        }
    }

    private int remember(long size) {
        for (int i = 0; i < sizeCount; i++) {
            if (sizes[i] == size) {
                return sizeCount;
            }
        }
        sizes[sizeCount] = size;
        return ++sizeCount;
    }
}
