package dev.pauseline.parsers.input;

import java.io.IOException;

/** One file gives no runs, which need not end the read of those beside it. */
final class UnusableFile extends IOException {
    private final boolean unrelated;

    private UnusableFile(String cause, boolean unrelated) {
        super(cause);
        this.unrelated = unrelated;
    }

    /** The file holds no GC log. The cause is worded to follow the file's name: "is empty". */
    static UnusableFile unrelated(String cause) {
        return new UnusableFile(cause, true);
    }

    /** The file may well hold a GC log, so leaving it out is worth a warning. */
    static UnusableFile unreadable(String cause) {
        return new UnusableFile(cause, false);
    }

    boolean isUnrelated() {
        return unrelated;
    }
}
