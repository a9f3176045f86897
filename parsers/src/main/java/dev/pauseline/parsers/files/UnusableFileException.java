package dev.pauseline.parsers.files;

import java.io.IOException;

/** One file gives no runs, which need not end the read of those beside it. */
public final class UnusableFileException extends IOException {
    enum Kind {
        UNRELATED,
        MISTAKEN,
        UNREADABLE
    }

    private final Kind kind;

    private UnusableFileException(String cause, Kind kind) {
        super(cause);
        this.kind = kind;
    }

    /** The file holds no GC log. The cause is worded to follow the file's name: "is empty". */
    public static UnusableFileException unrelated(String cause) {
        return new UnusableFileException(cause, Kind.UNRELATED);
    }

    /** The file holds no GC log but could be taken for one, so the cause is worth telling if no other file has one. */
    public static UnusableFileException mistaken(String cause) {
        return new UnusableFileException(cause, Kind.MISTAKEN);
    }

    /** The file may well hold a GC log, so leaving it out is worth a warning. */
    public static UnusableFileException unreadable(String cause) {
        return new UnusableFileException(cause, Kind.UNREADABLE);
    }

    static UnusableFileException notKept() {
        return unreadable("was not kept after it was read");
    }

    Kind kind() {
        return kind;
    }
}
