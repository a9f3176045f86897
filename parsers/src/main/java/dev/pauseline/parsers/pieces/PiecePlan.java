package dev.pauseline.parsers.pieces;

/**
 * How a log is shared among threads.
 *
 * @param threads how many pieces are read at once
 * @param aloneBytes how much of a log is read on one thread first
 * @param leadInBytes how much of what comes before a piece its reader reads too, until that proves too little
 */
public record PiecePlan(int threads, long aloneBytes, int pieceBytes, int leadInBytes) {
    public static final PiecePlan ONE_THREAD = new PiecePlan(0, Long.MAX_VALUE, 0, 0);

    /** While this much is read, the JIT compilers need a core of their own. */
    private static final long WARM_UP_BYTES = 128 << 20;

    /** Each piece costs a new reader and a check of its state. Larger ones than this gain nothing more. */
    private static final int LARGEST_PIECE_BYTES = 8 << 20;

    private static final int SMALLEST_PIECE_BYTES = 1 << 20;

    /** Some forty collections at the usual level of detail. */
    private static final int LEAD_IN_BYTES = 1 << 16;

    /** One thread cuts the lines and joins the pieces, and cannot keep more than these busy. */
    private static final int MOST_THREADS = 6;

    /** The lines that wait can have this part of our heap. */
    private static final int HEAP_PARTS = 20;

    /** For one of so many logs that are read at the same time. */
    public static PiecePlan forOneOf(int logs) {
        int cores = Runtime.getRuntime().availableProcessors() / logs;
        int threads = Math.min(cores, MOST_THREADS);
        long bytes = Runtime.getRuntime().maxMemory() / HEAP_PARTS / logs / (threads + 1);
        if (cores < 2 || bytes < SMALLEST_PIECE_BYTES) {
            return ONE_THREAD;
        }
        long alone = cores == 2 ? WARM_UP_BYTES : LARGEST_PIECE_BYTES;
        return new PiecePlan(threads, alone, (int) Math.min(bytes, LARGEST_PIECE_BYTES), LEAD_IN_BYTES);
    }
}
