package dev.pauseline.parsers.files;

import java.io.IOException;
import java.io.InputStream;

/**
 * Drops the first NUL of each run of them. That turns UTF-16 without a byte-order mark into the ASCII that a JVM
 * writes, and still leaves the long run by which a crash is known.
 */
final class WithoutLoneNuls extends BulkStream {
    private final InputStream in;
    private boolean afterNul;

    WithoutLoneNuls(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int kept = 0;
        while (kept == 0 && length > 0) {
            int count = in.read(buffer, offset, length);
            if (count < 0) {
                return -1;
            }
            for (int i = offset; i < offset + count; i++) {
                boolean nul = buffer[i] == 0;
                if (!nul || afterNul) {
                    buffer[offset + kept++] = buffer[i];
                }
                afterNul = nul;
            }
        }
        return kept;
    }
}
