package dev.pauseline.parsers.formats.nativeimage;

import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/**
 * The line that ends a collection, in any of its three wordings:
 *
 * <pre>{@code
 * [Full GC (CollectOnAllocation) 69632K->34048K, 0.0521250 secs]
 * [4.700s] GC(4) Full GC (Collect on allocation) 66.00M->31.25M 52.125ms
 * [4.700s] GC(4) Pause Full GC (Collect on allocation) 66.00M->31.25M 52.125ms
 * }</pre>
 */
record CollectionLine(String title, SizeChange heap, double seconds) {
    private static final Token PAUSE = Token.of("Pause ");
    private static final Token[] KINDS = {Token.of("Incremental GC ("), Token.of("Full GC (")};
    private static final Token END_OF_CAUSE = Token.of(") ");

    /** Whether the message starts as such a line does. Does not move the cursor. */
    static boolean beginsAt(Line line) {
        int from = line.position();
        line.skip(PAUSE);
        boolean begins = line.startsWithAny(KINDS);
        line.moveTo(from);
        return begins;
    }

    /** Null, with the cursor anywhere, unless the message is such a line, and whole. */
    static @Nullable CollectionLine read(Line line, LineStart start) {
        int from = line.position();
        if (!beginsAt(line) || !line.skipPast(END_OF_CAUSE)) {
            return null;
        }
        String title = line.name(from, line.position());
        SizeChange heap = new SizeChange();
        line.skipSpaces();
        // HotSpot's "[Full GC" is the same but for the capacity, which it always gives.
        if (!heap.read(line) || (!start.hasGcId() && (!Double.isNaN(heap.capacity()) || !line.skip(',')))) {
            return null;
        }
        line.skipSpaces();
        double seconds = line.seconds();
        return Double.isNaN(seconds) ? null : new CollectionLine(title, heap, seconds);
    }
}
