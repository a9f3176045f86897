package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a phase row has ahead of its figures: "      [Object Copy (ms):". */
final class RowHeading {
    private static final Token MILLISECONDS = Token.of("(ms)");
    private static final Token MIN = Token.of(" Min:");
    private static final Token SKIPPED = Token.of(" skipped");

    final int indent;
    final boolean bracketed;
    final String name;
    final boolean markedAsTime;
    final boolean indentMisleads;

    /** Whether the row holds the uptime at which each worker began or ended, rather than a duration. */
    final boolean holdsStamps;

    /** The heading that came next last time. Every pause has much the same rows, so it is tried first. */
    @Nullable
    RowHeading successor;

    private final byte[] text;

    private RowHeading(byte[] text, int indent, boolean bracketed, String words) {
        this.text = text;
        this.indent = indent;
        this.bracketed = bracketed;
        this.markedAsTime = words.endsWith(MILLISECONDS.toString());
        this.name = markedAsTime
                ? words.substring(0, words.length() - MILLISECONDS.length()).strip()
                : words;
        this.indentMisleads = indent == 0 || name.endsWith(" Fixup") || name.equals("Scan HCC");
        this.holdsStamps = name.startsWith("GC Worker Start") || name.startsWith("GC Worker End");
    }

    /** Where the heading that starts at the cursor ends, or -1 if none does. */
    static int endIn(Line line) {
        int colon = line.indexOf(':');
        if (colon < 0) {
            return line.endsWith(SKIPPED) ? line.end() - SKIPPED.length() + 1 : -1;
        }
        // Some names have no colon, so the first one is that of "Min:".
        int minimum = colon + 1 - MIN.length();
        return line.matchesAt(minimum, MIN) ? minimum + 1 : colon + 1;
    }

    /** Null unless the text from the cursor up to {@code end} starts with a name. Does not move the cursor. */
    static @Nullable RowHeading of(Line line, int end) {
        int from = line.position();
        int indent = line.skipSpaces();
        boolean bracketed = line.skip('[');
        int nameStart = line.position();
        boolean named = nameStart < end && Character.isLetter(line.peek());
        line.moveTo(from);
        if (!named) {
            return null;
        }
        String words = line.text(nameStart, line.byteAt(end - 1) == ':' ? end - 1 : end)
                .strip();
        return new RowHeading(Arrays.copyOfRange(line.buffer(), from, end), indent, bracketed, words);
    }

    /** Moves past this heading if the line has it at the cursor. */
    boolean skipIn(Line line) {
        int from = line.position();
        int to = from + text.length;
        boolean same = to <= line.end() && Arrays.equals(text, 0, text.length, line.buffer(), from, to);
        if (same) {
            line.moveTo(to);
        }
        return same;
    }
}
