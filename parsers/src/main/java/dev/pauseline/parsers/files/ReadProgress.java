package dev.pauseline.parsers.files;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Watches over a read: reports progress, and ends it when it is cancelled or outgrows the heap or its input. */
public final class ReadProgress {
    private static final int REPORT_BYTES = 4 * Limits.MB;
    private static final int REPORTS_BETWEEN_COLLECTIONS = 8;

    private final String inputs;
    private final ReadListener listener;
    private final Supplier<List<Timeline>> soFar;
    private DoubleSupplier fraction = () -> Double.NaN;
    private long sinceReport;
    private int reportsUntilCollection;
    private long packedBytes;
    private long unpackedBytes;
    private boolean refused;

    public ReadProgress(String inputs, ReadListener listener, Supplier<List<Timeline>> soFar) {
        this.inputs = inputs;
        this.listener = listener;
        this.soFar = soFar;
    }

    public void measureBy(DoubleSupplier fractionDone) {
        fraction = fractionDone;
    }

    /** The stream, with each read counted as work done. */
    public CountedStream working(InputStream in) {
        return new CountedStream(in, this::worked);
    }

    /** A file as the user has it, against which {@link #unpacked} is weighed. */
    public CountedStream packed(InputStream in) {
        return new CountedStream(in, bytes -> packedBytes += bytes);
    }

    public InputStream unpacked(InputStream in, FileName name) {
        return new CountedStream(in, bytes -> {
            checkCancelled();
            unpackedBytes += bytes;
            if (unpackedBytes > Limits.EXPANSION_BYTES + Limits.EXPANSION_RATIO * packedBytes) {
                refused = true;
                throw new RefusedInputException(name.full() + " unpacks to more than " + Limits.EXPANSION_RATIO
                        + " times its size, which no GC log does. If there is one in it, unpack it first.");
            }
        });
    }

    private void worked(int bytes) throws IOException {
        checkCancelled();
        sinceReport += bytes;
        if (sinceReport >= REPORT_BYTES) {
            sinceReport = 0;
            checkHeap();
            report(fraction.getAsDouble());
        }
    }

    public void report(double fractionDone) {
        checkCancelled();
        listener.progress(Math.min(fractionDone, 1), soFar);
    }

    /** Whether a limit was passed, which ends the whole read rather than that of one file. */
    public boolean hasRefused() {
        return refused;
    }

    public void checkCancelled() {
        if (listener.isCancelled()) {
            throw new CancellationException();
        }
    }

    /** Stops short of a full heap, where the collector would thrash and any thread could be the one to fail. */
    private void checkHeap() throws RefusedInputException {
        if (--reportsUntilCollection <= 0 && isHeapFull()) {
            reportsUntilCollection = REPORTS_BETWEEN_COLLECTIONS;
            System.gc();
            if (isHeapFull()) {
                refused = true;
                throw tooLarge(inputs);
            }
        }
    }

    private static boolean isHeapFull() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory())
                > Limits.HEAP_SHARE * (double) runtime.maxMemory();
    }

    public static RefusedInputException tooLarge(String inputs) {
        long megabytes = Runtime.getRuntime().maxMemory() / Limits.MB;
        return new RefusedInputException(inputs + " holds more than fits in Pauseline's heap of " + megabytes
                + " MB. Give it more, as with JAVA_TOOL_OPTIONS=-Xmx" + (megabytes / 256 + 1)
                + "g, or open less at once.");
    }
}
