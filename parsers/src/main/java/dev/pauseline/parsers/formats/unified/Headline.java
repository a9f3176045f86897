package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.EventDraft;
import dev.pauseline.parsers.formats.hotspot.SizeChange;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/**
 * The line that starts or ends a pause, a phase or a cycle: a title, and at the end the heap's change, the duration or
 * both, as in "Pause Full (System.gc()) 60M->43M(64M) 16.519ms". One instance serves line after line.
 */
final class Headline {
    private static final Token PAUSE = Token.of("Pause ");
    private static final Token PAUSE_YOUNG = Token.of("Pause Young");
    private static final Token PAUSE_FULL = Token.of("Pause Full");
    private static final Token SECONDS_CLOSE = Token.of("s)");

    private final SizeChange heap = new SizeChange();
    private String title = "";
    private boolean hasHeap;
    private double seconds;
    private long lineNumber;

    static boolean isPause(Line line) {
        return line.startsWith(PAUSE);
    }

    static boolean isFullPause(Line line) {
        return line.startsWith(PAUSE_FULL);
    }

    static boolean isYoungPause(Line line) {
        return line.startsWith(PAUSE_YOUNG);
    }

    /** False if the figures are cut off or are something else. Leaves the cursor where it was. */
    boolean read(Line line) {
        int from = line.position();
        line.moveTo(endOfTitle(line));
        title = line.name(from, line.position());
        lineNumber = line.number();
        line.skipSpaces();
        hasHeap = heap.read(line);
        line.skipSpaces();
        // The uptimes of start and end, "(0.262s, 0.289s)", which JDK 9 printed and G1's marking kept for longer.
        if (line.peek() == '(' && line.skipPast(SECONDS_CLOSE)) {
            line.skipSpaces();
        }
        seconds = readDuration(line, hasHeap || title.startsWith("Pause ") || title.startsWith("Concurrent "));
        line.skipSpaces();
        boolean whole = line.atEnd();
        line.moveTo(from);
        return whole;
    }

    String title() {
        return title;
    }

    long lineNumber() {
        return lineNumber;
    }

    boolean hasDuration() {
        return !Double.isNaN(seconds);
    }

    boolean hasHeap() {
        return hasHeap;
    }

    SizeChange heap() {
        return heap;
    }

    /** Times an event by this closing line, whose stamp is the event's end. */
    void close(EventDraft event, double gcId, double time) {
        event.gcId = gcId;
        event.duration = seconds;
        event.start = Math.max(0, time - seconds);
        event.includeLine(lineNumber);
    }

    /** HotSpot puts a space before the unit only in its statistics, but some builds do so after a collection too. */
    private static double readDuration(Line line, boolean namesCollection) {
        int from = line.position();
        double value = line.decimal();
        if (namesCollection && line.byteAt(line.position() + 1) == 'm') {
            line.skip(' ');
        }
        boolean millis = line.skip('m');
        if (Double.isNaN(value) || !line.skip('s')) {
            line.moveTo(from);
            return Double.NaN;
        }
        return millis ? value / 1e3 : value;
    }

    /** At the first word that is a number, or a number in brackets. */
    private static int endOfTitle(Line line) {
        byte[] text = line.buffer();
        int end = line.end();
        for (int i = line.position() + 1; i < end; i++) {
            if (text[i] <= '9' && text[i] >= '0') {
                int word = text[i - 1] == '(' ? i - 1 : i;
                if (line.byteAt(word - 1) == ' ') {
                    return word;
                }
            }
        }
        return end;
    }
}
