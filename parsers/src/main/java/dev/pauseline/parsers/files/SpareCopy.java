package dev.pauseline.parsers.files;

import dev.pauseline.parsers.spi.RefusedInputException;
import java.io.IOException;
import java.io.InputStream;

/** A pipe, copied as it is read in case it turns out to need mending. Without room for that it is still read. */
final class SpareCopy extends BulkStream implements Content {
    /** By default a JVM keeps six parts of 20 MB. */
    private static final long MOST_BYTES = 256L * Limits.MB;

    private final InputStream pipe;
    private final Spool.Copy copy;
    private boolean whole = true;

    SpareCopy(InputStream pipe, Spool.Copy copy) {
        this.pipe = pipe;
        this.copy = copy;
    }

    @Override
    public int read(byte[] buffer, int offset, int wanted) throws IOException {
        int count = pipe.read(buffer, offset, wanted);
        whole &= copy.length() + count <= MOST_BYTES;
        if (whole && count > 0) {
            try {
                copy.append(buffer, offset, count);
            } catch (RefusedInputException e) {
                whole = false;
            }
        }
        return count;
    }

    @Override
    public InputStream open(long offset) throws IOException {
        if (!whole) {
            throw UnusableFileException.notKept();
        }
        return copy.open(offset);
    }
}
