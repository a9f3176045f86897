package dev.pauseline.parsers.files;

import dev.pauseline.model.Timeline;
import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Counts the bytes of a read to report its progress, and to end it if it is cancelled or unpacks without end. */
public final class ReadProgress {
    private static final int REPORT_BYTES = 4 * Limits.MB;

    private final ReadListener listener;
    private final Supplier<List<Timeline>> soFar;
    private DoubleSupplier fraction = () -> Double.NaN;
    private long sinceReport;

    private long packedBytes;
    private long unpackedBytes;
    private int expansionRatio = Limits.EXPANSION_RATIO;
    private boolean refused;

    public ReadProgress(ReadListener listener, Supplier<List<Timeline>> soFar) {

        this.listener = listener;
        this.soFar = soFar;
    }

    public void measureBy(DoubleSupplier fractionDone) {
        fraction = fractionDone;
    }

    /** Lets the input unpack further than a log does. */
    void expectHeapDump() {
        expansionRatio = Limits.DUMP_EXPANSION_RATIO;
    }

    /** The stream, with each read counted as work done. */
    public CountedStream working(InputStream in) {
        return new CountedStream(in, this::worked);
    }

    /** A file as the user has it, against which {@link #unpacked} is weighed. */
    CountedStream packed(InputStream in) {
        return new CountedStream(in, bytes -> packedBytes += bytes);
    }

    InputStream unpacked(InputStream in, FileName name) {
        return new CountedStream(in, bytes -> {
            checkCancelled();
            unpackedBytes += bytes;
            if (unpackedBytes > Limits.EXPANSION_BYTES + expansionRatio * packedBytes) {
                refused = true;
                throw new RefusedInputException(name.full() + " unpacks to more than " + expansionRatio
                        + " times its size, which no GC log does. If there is one in it, unpack it first.");
            }
        });
    }

    public void worked(int bytes) {
        checkCancelled();
        sinceReport += bytes;
        if (sinceReport >= REPORT_BYTES) {
            sinceReport = 0;
            report();
        }
    }

    public void report() {
        checkCancelled();
        listener.progress(Math.min(fraction.getAsDouble(), 1), soFar);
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
}
