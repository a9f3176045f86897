package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.spi.Line;
import java.nio.charset.StandardCharsets;

/**
 * Text before each line. It is known by its shape rather than its content, so it also comes off the lines of a pause
 * that nothing would recognise alone. What follows it may be quoted, as in CSV and logfmt.
 *
 * @param delimiter what ends the prefix: " " for any run of spaces, or empty for a prefix of fixed width
 * @param count which occurrence of the delimiter does, or the width
 * @param padding the most white space after that which is the prefix's, since a log's own indentation matters
 */
record LinePrefix(Start start, String delimiter, int count, int padding) implements Wrapper {
    /** How a prefixed line begins, which tells it from the further lines of a message that has just one prefix. */
    enum Start {
        DATE,
        TEXT,
        ANYTHING
    }

    private static final String PUNCTUATION = "|:])>=,;-#";

    /** The shape of the text before a position. */
    static LinePrefix before(Line line, int position) {
        int end = line.byteAt(position - 1) == '"' ? position - 1 : position;
        String text = new String(line.buffer(), line.start(), end - line.start(), StandardCharsets.ISO_8859_1);
        String core = text.stripTrailing();
        int spaces = text.length() - core.length();
        if (core.isEmpty()) {
            return new LinePrefix(Start.ANYTHING, "", 0, spaces);
        }
        Start start = startOf(line);
        String delimiter = delimiterOf(core, text.substring(core.length()));
        if (delimiter.isEmpty()) {
            return new LinePrefix(start, "", core.length(), 0);
        }
        int count = 0;
        int after = line.start();
        while (after >= 0 && after < line.start() + core.length()) {
            after = afterDelimiter(line, after, delimiter);
            count++;
        }
        return new LinePrefix(start, delimiter, count, Math.max(0, end - after));
    }

    private static String delimiterOf(String core, String spaces) {
        String space = spaces.isEmpty() ? "" : spaces.substring(0, 1);
        if (core.endsWith("=") || core.endsWith("\":")) {
            // A field's name: msg= or "message":
            int from = core.length() - (core.endsWith("=") ? 1 : 2);
            while (from > 0 && LineRecognition.isAlphanumeric(core.charAt(from - 1))) {
                from--;
            }
            return core.substring(from) + space;
        }
        char last = core.charAt(core.length() - 1);
        return PUNCTUATION.indexOf(last) >= 0 ? last + space : space;
    }

    private static Start startOf(Line line) {
        int at = line.start() + (line.byteAt(line.start()) == '[' ? 1 : 0);
        int digits = 0;
        while (Line.isDigit(line.byteAt(at + digits))) {
            digits++;
        }
        if (digits == 4 && (line.byteAt(at + digits) == '-' || line.byteAt(at + digits) == '/')) {
            return Start.DATE;
        }
        return isSpace(line.byteAt(line.start())) ? Start.ANYTHING : Start.TEXT;
    }

    @Override
    public boolean unwrap(WrappedLine wrapped) {
        Line line = wrapped.text;
        if (startOf(line).compareTo(start) > 0) {
            return false;
        }
        int at = line.start() + (delimiter.isEmpty() ? count : 0);
        for (int i = 0; i < count && at >= 0 && !delimiter.isEmpty(); i++) {
            at = afterDelimiter(line, at, delimiter);
        }
        if (at < 0 || at > line.end()) {
            return false;
        }
        for (int i = 0; i < padding && isSpace(line.byteAt(at)); i++) {
            at++;
        }
        wrapped.readPrefix(line.text(line.start(), at));
        wrapped.narrowTo(at);
        if (line.peek() == '"') {
            Escapes.unquote(wrapped);
        }
        return true;
    }

    /** Or -1. A delimiter's last space may be missing at the end, where an empty line was trimmed. */
    private static int afterDelimiter(Line line, int from, String delimiter) {
        int at = from;
        while (delimiter.equals(" ") && line.byteAt(at) == ' ') {
            at++;
        }
        for (int first = at; at <= line.end(); at++) {
            int matched = 0;
            while (matched < delimiter.length() && line.byteAt(at + matched) == delimiter.charAt(matched)) {
                matched++;
            }
            boolean trimmed = line.end() > first
                    && at + matched == line.end()
                    && matched == delimiter.length() - 1
                    && isSpace(delimiter.charAt(matched));
            if (matched == delimiter.length() || trimmed) {
                return at + matched;
            }
        }
        return -1;
    }

    private static boolean isSpace(int character) {
        return character == ' ' || character == '\t';
    }
}
