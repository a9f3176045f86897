package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.FreeSpaceField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/**
 * CMS's free-list statistics (PrintFLSStatistics, gc+freelist+stats): a block before and one after each collection.
 * Free bytes, largest block and block count are those of the dictionary of large chunks. One instance serves a run.
 */
public final class FreeLists {
    private static final Token BEFORE = Token.of("Before GC:");
    private static final Token AFTER = Token.of("After GC:");
    private static final Token DICTIONARY = Token.of("Statistics for BinaryTreeDictionary:");
    private static final Token INDEXED_LISTS = Token.of("Statistics for IndexedFreeLists:");
    private static final Token RULE = Token.of("------------");
    private static final Token FREE_SPACE = Token.of("Total Free Space:");
    private static final Token LARGEST = Token.of("Max   Chunk Size:");
    private static final Token BLOCKS = Token.of("Number of Blocks:");
    private static final Token AVERAGE = Token.of("Av.  Block  Size:");
    private static final Token HEIGHT = Token.of("Tree      Height:");
    private static final Token FREE_WORDS = Token.of("free=");
    private static final Token FRAGMENTATION = Token.of(" frag=");

    private int wordBytes = 8;
    private boolean after;
    private boolean inIndexedLists;
    private boolean attached;
    private @Nullable EventDraft owner;
    private @Nullable Sample<FreeSpaceField> block;

    /** The statistics count heap words, which are 4 bytes in a 32-bit JVM. */
    public void wordBytes(int bytes) {
        wordBytes = bytes;
    }

    /** Reads one line of a block from the cursor and moves past it. Anything else leaves the cursor alone. */
    public boolean read(Line line, EventDraft pause) {
        int from = line.position();
        line.skipSpaces();
        if (readHeading(line, pause) || readFigure(line, pause)) {
            return true;
        }
        line.moveTo(from);
        return false;
    }

    @SuppressWarnings("ReferenceEquality") // The very same pause is meant.
    private boolean readHeading(Line line, EventDraft pause) {
        boolean isAfter = line.skip(AFTER);
        if (isAfter || line.skip(BEFORE)) {
            // Up to JDK 7 a second block follows, for the permanent generation.
            boolean repeated = owner == pause && after == isAfter;
            owner = pause;
            after = isAfter;
            attached = false;
            block = repeated ? null : new Sample<>(FreeSpaceField.class);
        } else if (line.skip(DICTIONARY)) {
            inIndexedLists = false;
        } else if (line.skip(INDEXED_LISTS)) {
            inIndexedLists = true;
        } else if (line.skip(RULE)) {
            while (line.peek() == '-') {
                line.skip('-');
            }
        } else {
            return false;
        }
        return true;
    }

    private boolean readFigure(Line line, EventDraft pause) {
        if (line.skip(FREE_SPACE)) {
            FreeSpaceField field = inIndexedLists ? FreeSpaceField.FREE_LIST_BYTES : FreeSpaceField.FREE_BYTES;
            set(field, number(line) * wordBytes);
        } else if (line.skip(LARGEST)) {
            setOfDictionary(FreeSpaceField.LARGEST_BLOCK_BYTES, number(line) * wordBytes);
        } else if (line.skip(BLOCKS)) {
            setOfDictionary(FreeSpaceField.FREE_BLOCKS, number(line));
        } else if (line.skip(AVERAGE)) {
            number(line);
        } else if (line.skip(HEIGHT)) {
            number(line);
            attach(pause);
        } else if (line.skip(FREE_WORDS) && !Double.isNaN(line.integer()) && line.skip(FRAGMENTATION)) {
            int from = line.position();
            double share = line.decimal();
            set(FreeSpaceField.FRAGMENTATION, line.position() - from < "0.0000".length() ? Double.NaN : share);
        } else {
            return false;
        }
        return true;
    }

    /** JDK 7 and earlier print these with %d, so above 2^31 words they come out negative. */
    private static double number(Line line) {
        line.skipSpaces();
        boolean overflowed = line.skip('-');
        double value = line.integer();
        return overflowed ? Double.NaN : value;
    }

    private void setOfDictionary(FreeSpaceField field, double value) {
        if (!inIndexedLists) {
            set(field, value);
        }
    }

    private void set(FreeSpaceField field, double value) {
        if (block != null) {
            block.set(field, value);
        }
    }

    /** Only the dictionary's last line shows that none of the numbers before it was cut short. */
    private void attach(EventDraft pause) {
        if (block == null || attached) {
            return;
        } else if (after) {
            pause.attachAtEnd(block);
        } else {
            pause.attachAtStart(block);
        }
        attached = true;
    }
}
