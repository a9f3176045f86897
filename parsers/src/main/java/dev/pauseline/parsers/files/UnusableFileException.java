package dev.pauseline.parsers.files;

import java.io.IOException;

/** One file gives no runs, which need not end the read of those beside it. */
public final class UnusableFileException extends IOException {
    private final boolean unrelated;

    private UnusableFileException(String cause, boolean unrelated) {
        super(cause);
        this.unrelated = unrelated;
    }

    /** The file holds no GC log. The cause is worded to follow the file's name: "is empty". */
    public static UnusableFileException unrelated(String cause) {
        return new UnusableFileException(cause, true);
    }

    /** The file may well hold a GC log, so leaving it out is worth a warning. */
    public static UnusableFileException unreadable(String cause) {
        return new UnusableFileException(cause, false);
    }

    static UnusableFileException notKept() {
        return unreadable("was not kept after it was read");
    }

    boolean isUnrelated() {
        return unrelated;
    }
}
