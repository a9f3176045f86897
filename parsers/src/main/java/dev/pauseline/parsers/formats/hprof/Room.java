package dev.pauseline.parsers.formats.hprof;

import com.sun.management.OperatingSystemMXBean;
import dev.pauseline.model.heapgraph.Ints;
import dev.pauseline.model.heapgraph.Workspace;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.TemporaryFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.util.function.LongSupplier;

/**
 * Finds room for the large arrays: on our heap while that lasts, and then in mapped scratch files.
 *
 * @param heapBytes how much of our heap may be in use, by anything
 * @param diskBytes what is free for scratch files
 * @param memoryBytes of the machine. Mapped arrays are read in no order, so more than that would never finish
 */
record Room(long heapBytes, LongSupplier diskBytes, LongSupplier memoryBytes) {
    static final String ELSEWHERE =
            "Make room there, or name another folder with JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=FOLDER";

    /** Objects and references are numbered with ints. */
    static final long MOST_NUMBERS = 2_000_000_000;

    /** The rest is for the window, and for the young generation of a collector that keeps it apart. */
    private static final double HEAP_SHARE = 0.6;

    static Room ofThisMachine() {
        return new Room(
                (long) (HEAP_SHARE * Runtime.getRuntime().maxMemory()),
                () -> new File(System.getProperty("java.io.tmpdir")).getUsableSpace(),
                () -> ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                        .getTotalMemorySize());
    }

    /**
     * Refuses a dump as soon as what has been read of it is too much.
     *
     * @param fraction how much of it that is, or NaN
     */
    void check(long objects, long slots, long pages, double fraction) throws NoRoomException {
        double whole = fraction > 0 ? 1 / fraction : 1;
        String about = fraction > 0 ? "about " : "at least ";
        long indexInts = pages * AddressIndex.INTS_PER_PAGE;
        if (Math.max(objects, Math.max(slots, indexInts)) > MOST_NUMBERS) {
            throw new NoRoomException(
                    "has more than 2 billion objects or references, which is more than Pauseline can number. Take a dump earlier, or of a smaller heap");
        }
        // A reference takes a slot, and at most one more int while the dominators are found.
        long bytes = Integer.BYTES * (Workspace.INTS_PER_OBJECT * objects + 2 * slots + indexInts);
        long mapped = bytes - freeHeap();
        if (mapped <= 0) {
            return;
        }
        String has = "has " + about + Units.count(whole * objects) + " objects, which need " + about;
        if (bytes > memoryBytes.getAsLong()) {
            throw new NoRoomException(has + Units.bytes(whole * bytes) + " of memory, and this machine has "
                    + Units.bytes((double) memoryBytes.getAsLong()) + ". Run 'pauseline export' on a larger one");
        } else if (mapped > diskBytes.getAsLong()) {
            throw new NoRoomException(has + Units.bytes(whole * bytes - freeHeap()) + " of scratch files in "
                    + System.getProperty("java.io.tmpdir") + ", where " + Units.bytes((double) diskBytes.getAsLong())
                    + " is free. " + ELSEWHERE);
        }
    }

    private long freeHeap() {
        return Math.max(
                0,
                heapBytes
                        - (Runtime.getRuntime().totalMemory()
                                - Runtime.getRuntime().freeMemory()));
    }

    Ints ints(int length) {
        try {
            return (long) Integer.BYTES * length <= freeHeap() ? new Ints(length) : mapped(length);
        } catch (OutOfMemoryError noStretchIsLongEnough) {
            return mapped(length);
        }
    }

    /** The file has no name from the start, or on Windows none once it is unmapped. The collector unmaps it. */
    private static Ints mapped(int length) {
        IntBuffer[] pieces = new IntBuffer[length / Ints.PIECE_LENGTH + 1];
        try (FileChannel file = TemporaryFile.forMapping()) {
            for (int i = 0; i < pieces.length; i++) {
                long start = (long) i * Ints.PIECE_LENGTH;
                pieces[i] = file.map(
                                FileChannel.MapMode.READ_WRITE,
                                Integer.BYTES * start,
                                Integer.BYTES * Math.min(Ints.PIECE_LENGTH, length - start))
                        .order(ByteOrder.nativeOrder())
                        .asIntBuffer();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(new NoRoomException(e));
        }
        return new Ints(pieces);
    }
}
