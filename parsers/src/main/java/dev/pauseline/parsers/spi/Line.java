package dev.pauseline.parsers.spi;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over the bytes of one line. A method that finds what it looks for moves past it; one that does not
 * stays where it was and returns false, -1 or NaN. One instance serves line after line.
 */
public final class Line {
    private static final int MAX_DIGITS = 18;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18
    };

    private @Nullable NameCache names;
    private byte[] bytes = new byte[0];

    private int start;
    private int end;
    private int at;
    private long number;
    private boolean followsText;

    public static Line of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Line line = new Line();
        line.reset(bytes, 0, bytes.length, 1);
        return line;
    }

    public void reset(byte[] buffer, int from, int to, long lineNumber) {
        bytes = buffer;
        start = from;
        end = to;
        at = from;
        number = lineNumber;
        followsText = false;
    }

    /** Whether text of no known wrapper was taken off its start, so that it may be the application's quotation. */
    public boolean followsText() {
        return followsText;
    }

    public void followsText(boolean follows) {
        followsText = follows;
    }

    /** As {@link dev.pauseline.model.source.SourceText} numbers lines. */
    public long number() {
        return number;
    }

    /** The buffer that the positions index. */
    public byte[] buffer() {
        return bytes;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public int position() {
        return at;
    }

    public void moveTo(int position) {
        at = Math.min(position, end);
    }

    public boolean atEnd() {
        return at >= end;
    }

    /** The byte at the cursor, or 0 at the end. */
    public int peek() {
        return at < end ? bytes[at] : 0;
    }

    /** The byte at a position, or 0 outside the line. */
    public int byteAt(int position) {
        return position >= start && position < end ? bytes[position] : 0;
    }

    public boolean atDigit() {
        return isDigit(peek());
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    public boolean skip(char character) {
        if (at < end && bytes[at] == character) {
            at++;
            return true;
        }
        return false;
    }

    public boolean skip(Token token) {
        if (matchesAt(at, token)) {
            at += token.bytes.length;
            return true;
        }
        return false;
    }

    /** Skips spaces and tabs, and returns how many. */
    public int skipSpaces() {
        int from = at;
        int next = from;
        while (next < end && (bytes[next] == ' ' || bytes[next] == '\t')) {
            next++;
        }
        at = next;
        return next - from;
    }

    public boolean startsWith(Token token) {
        return matchesAt(at, token);
    }

    public boolean startsWithAny(Token[] tokens) {
        for (Token token : tokens) {
            if (matchesAt(at, token)) {
                return true;
            }
        }
        return false;
    }

    public boolean endsWith(Token token) {
        return end - token.bytes.length >= at && matchesAt(end - token.bytes.length, token);
    }

    public boolean matchesAt(int position, Token token) {
        byte[] expected = token.bytes;
        if (position < start || end - position < expected.length) {
            return false;
        }
        for (int i = 0; i < expected.length; i++) {
            if (bytes[position + i] != expected[i]) {
                return false;
            }
        }
        return true;
    }

    /** Searches from the cursor, without moving it. */
    public int indexOf(char character) {
        for (int i = at; i < end; i++) {
            if (bytes[i] == character) {
                return i;
            }
        }
        return -1;
    }

    /** Searches from the cursor, without moving it. */
    public int indexOf(Token token) {
        byte first = token.bytes[0];
        for (int i = at; i <= end - token.bytes.length; i++) {
            if (bytes[i] == first && matchesAt(i, token)) {
                return i;
            }
        }
        return -1;
    }

    public boolean contains(Token token) {
        return indexOf(token) >= 0;
    }

    public boolean skipPast(char character) {
        int found = indexOf(character);
        at = found < 0 ? at : found + 1;
        return found >= 0;
    }

    public boolean skipPast(Token token) {
        int found = indexOf(token);
        at = found < 0 ? at : found + token.bytes.length;
        return found >= 0;
    }

    /** Reads digits. */
    public double integer() {
        long value = 0;
        int next = at;
        while (next < end && isDigit(bytes[next])) {
            value = value * 10 + (bytes[next++] - '0');
        }
        if (next == at || next - at > MAX_DIGITS) {
            return Double.NaN;
        }
        at = next;
        return (double) value;
    }

    /** Reads digits with an optional fraction. The JVM's locale decides whether a point or a comma comes between. */
    public double decimal() {
        long digits = 0;
        int next = at;
        while (next < end && isDigit(bytes[next])) {
            digits = digits * 10 + (bytes[next++] - '0');
        }
        int count = next - at;
        if (count == 0 || count > MAX_DIGITS) {
            return Double.NaN;
        }
        int places = 0;
        if (next + 1 < end && (bytes[next] == '.' || bytes[next] == ',') && isDigit(bytes[next + 1])) {
            for (next++; next < end && isDigit(bytes[next]); next++) {
                if (count + places < MAX_DIGITS) {
                    digits = digits * 10 + (bytes[next] - '0');
                    places++;
                }
            }
        }
        at = next;
        return (double) digits / POWERS_OF_TEN[places];
    }

    /** Reads a size with its unit, as in "512B", "1024K", "24.0M" or "2G", in bytes. */
    public double size() {
        int from = at;
        double value = decimal();
        double unit = switch (peek()) {
            case 'B' -> 1;
            case 'K' -> 1L << 10;
            case 'M' -> 1L << 20;
            case 'G' -> 1L << 30;
            case 'T' -> 1L << 40;
            default -> Double.NaN;
        };
        double result = Math.rint(value * unit);
        at = Double.isNaN(result) ? from : at + 1;
        return result;
    }

    /** Moves past the next label, and reads the size that follows it. */
    public double sizeAfter(Token label) {
        return skipPast(label) ? size() : Double.NaN;
    }

    /** Reads a duration with its unit, as in "4.733ms", "0.5 s", "0.0123 secs" or "120 ns", in seconds. */
    public double seconds() {
        int from = at;
        double value = decimal();
        skip(' ');
        double perSecond = skip('m') ? 1e3 : skip('u') ? 1e6 : skip('n') ? 1e9 : 1;
        if (Double.isNaN(value) || !skip('s')) {
            at = from;
            return Double.NaN;
        }
        // The rest of "secs" or "seconds".
        while (peek() >= 'a' && peek() <= 'z') {
            at++;
        }
        return value / perSecond;
    }

    /** The text between two positions, without the spaces around it. For names that repeat. */
    public String name(int from, int to) {
        int first = from;
        int last = to;
        while (first < last && bytes[first] == ' ') {
            first++;
        }
        while (last > first && bytes[last - 1] == ' ') {
            last--;
        }
        if (names == null) {
            names = new NameCache();
        }
        return names.get(bytes, first, last);
    }

    public String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    /** The text from the cursor on. */
    public String rest() {
        return text(at, end);
    }

    @Override
    public String toString() {
        return text(start, end);
    }
}
