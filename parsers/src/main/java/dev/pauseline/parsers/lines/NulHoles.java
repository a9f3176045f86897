package dev.pauseline.parsers.lines;

/** Remembers where NULs stood in place of lost text, until a reader that lags behind the splitter gets there. */
final class NulHoles {
    /** Fewer could not have held a GC line. Applications and container runtimes write a few. */
    private static final int FEWEST_NULS = 32;

    private long nuls;
    private long cutLine;
    private long lineAfterHole = Long.MAX_VALUE;

    /** NULs amid a line cut it into two that have one number, and the hole is before the second. */
    private boolean awaitsFirstHalf;

    private long lastAsked;

    void skipped(int count, long line) {
        boolean wasShort = nuls < FEWEST_NULS;
        nuls += count;
        if (wasShort && nuls >= FEWEST_NULS && lineAfterHole == Long.MAX_VALUE) {
            lineAfterHole = line;
            awaitsFirstHalf = cutLine == line;
        }
    }

    void lineEnded(boolean atNul, long line) {
        nuls = 0;
        cutLine = atNul ? line : 0;
    }

    boolean precedes(long line) {
        boolean reached = line > lineAfterHole || (line == lineAfterHole && (!awaitsFirstHalf || lastAsked == line));
        lastAsked = line;
        if (reached) {
            lineAfterHole = Long.MAX_VALUE;
        }
        return reached;
    }
}
