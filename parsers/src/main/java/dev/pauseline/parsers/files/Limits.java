package dev.pauseline.parsers.files;

/** The bounds that keep bad input from hanging a read or filling the heap or the disk. See docs/inputs.md. */
public final class Limits {
    public static final int MB = 1 << 20;

    /** A longer line is left out, with a warning. */
    public static final int LINE_BYTES = MB;

    /** A file with a longer line is refused. */
    public static final int ENDLESS_LINE_BYTES = 64 * MB;

    /** How far into a text file its first GC line may be. */
    public static final int TEXT_SEARCH_BYTES = 512 * MB;

    /** The same for a file that begins with binary data. */
    static final int BINARY_SEARCH_BYTES = MB;

    /** How far into a file the GC lines may be that show it to be newest first, folded, or the output of grep. */
    public static final int LOOK_AHEAD_BYTES = 8 * MB;

    /** Layers of packing: a tar.gz has two. */
    public static final int PACKING_DEPTH = 8;

    /** Input may unpack to this many bytes, plus {@link #EXPANSION_RATIO} times its own size. */
    public static final long EXPANSION_BYTES = 1024L * MB;

    public static final int EXPANSION_RATIO = 200;

    /** A heap dump may be nearly all zeros, which gzip packs a thousand to one. It is never stored unpacked. */
    static final int DUMP_EXPANSION_RATIO = 1100;

    /** NULs at the start of a file, where copy-and-truncate leaves as many as the log had bytes. */
    static final long LEADING_NULS = 16L * 1024 * MB;

    /** Files of any kind in the folders and archives of one read. */
    public static final int FILES = 100_000;

    public static final int LOG_FILES = 2_000;
    public static final int RUNS = 5_000;

    private Limits() {}
}
