package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import dev.pauseline.parsers.text.Entity;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes out colour codes, and undoes the escapes of syslog, HTML and quoted strings. */
enum Escapes implements Wrapper {
    ALL;

    private static final int ESC = 0x1B;

    /** G1's line of sizes is indented by three, and the rows of its phases by more. */
    private static final int LEGACY_SIZES_INDENT = 3;

    private record Escape(Token written, char meant) {
        Escape(String written, char meant) {
            this(Token.of(written), meant);
        }
    }

    private static final Escape[] ESCAPES = Stream.concat(
                    Stream.of(Entity.values()).map(entity -> new Escape(entity.written(), entity.meant())),
                    Stream.of(
                            new Escape("#011", '\t'),
                            new Escape("#012", '\n'),
                            new Escape("#015", '\r'),
                            new Escape("\u00a0", ' '),
                            new Escape("<br>", '\n'),
                            new Escape("<br/>", '\n'),
                            new Escape("<br />", '\n'),
                            new Escape("\\u003e", '>'),
                            new Escape("\\u003c", '<'),
                            new Escape("\\u0026", '&'),
                            new Escape("\\u003d", '=')))
            .toArray(Escape[]::new);

    /** ESC as itself, and as syslog, cat -v and string literals show it. */
    private static final Token[] COLOUR_STARTS = {
        Token.of("\u001b["), Token.of("#033["), Token.of("^[["), Token.of("\\u001b["), Token.of("\\x1b[")
    };

    /** By byte, whether any of these starts with it. */
    private static final boolean[] STARTS = firstBytes();

    /** False if there was nothing to undo. */
    @Override
    public boolean unwrap(WrappedLine wrapped) {
        Line line = wrapped.text;
        byte[] text = line.buffer();
        int at = line.start();
        for (int end = line.end(); at < end && !STARTS[text[at] & 0xFF]; ) {
            at++;
        }
        if (at == line.end()) {
            return false;
        }
        int originalLength = line.end() - line.start();
        byte[] plain = new byte[originalLength];
        int length = 0;
        for (at = line.start(); at < line.end(); ) {
            boolean special = STARTS[text[at] & 0xFF];
            int afterColour = special ? afterColour(line, at) : at;
            if (afterColour > at) {
                at = afterColour;
                continue;
            }
            Escape escape = special ? escapeAt(line, at) : null;
            plain[length++] = (byte) (escape == null ? line.byteAt(at) : escape.meant());
            at += escape == null ? 1 : escape.written().length();
        }
        wrapped.replace(plain, length);
        return length < originalLength;
    }

    /**
     * Whether a plain log's line may have begun to be escaped. To be quick, it looks only where that would cost a pause or
     * its sizes: not at the rows of phases, not before an arrow that is whole, and in a unified log only at lines that end
     * with a duration.
     */
    static boolean mayBeIn(Line line) {
        byte[] text = line.buffer();
        int from = line.start();
        int last = line.end() - 1;
        if (last - from <= LEGACY_SIZES_INDENT || (text[from] == ' ' && text[from + LEGACY_SIZES_INDENT] == ' ')) {
            return false;
        }
        boolean unified = text[from] == '[' && Line.isDigit(text[from + 1]);
        if (unified && text[last] != 's' && text[last] != 'm' && text[last] != '>') {
            return false;
        }
        for (int at = last; at > from; at--) {
            byte character = text[at];
            if ((character == '>' && text[at - 1] == '-') || (unified && character == ':')) {
                return false;
            } else if (STARTS[character & 0xFF] && (character == ESC || escapeAt(line, at) != null)) {
                return true;
            }
        }
        return false;
    }

    private static boolean[] firstBytes() {
        boolean[] starts = new boolean[1 << Byte.SIZE];
        Stream.concat(Stream.of(ESCAPES).map(Escape::written), Stream.of(COLOUR_STARTS))
                .forEach(token -> starts[Line.of(token.toString()).peek() & 0xFF] = true);
        return starts;
    }

    private static @Nullable Escape escapeAt(Line line, int at) {
        for (Escape escape : ESCAPES) {
            if (line.matchesAt(at, escape.written())) {
                return escape;
            }
        }
        return null;
    }

    private static int afterColour(Line line, int from) {
        for (Token start : COLOUR_STARTS) {
            if (line.matchesAt(from, start)) {
                int at = from + start.length();
                while (line.byteAt(at) >= '0' && line.byteAt(at) <= '?') {
                    at++;
                }
                return LineRecognition.isAlphanumeric(line.byteAt(at)) ? at + 1 : from;
            }
        }
        return from;
    }

    /** Keeps what is between the quote at the start and its partner, as CSV, JSON or logfmt would have written it. */
    static void unquote(WrappedLine wrapped) {
        Line line = wrapped.text;
        byte[] plain = new byte[line.end() - line.start()];
        int length = 0;
        int at = line.start() + 1;
        for (; at < line.end(); at++) {
            int character = line.byteAt(at);
            if (character == '"' && line.byteAt(++at) != '"') {
                break;
            }
            int escape = character == '\\' ? "ntr\"\\/".indexOf(line.byteAt(at + 1)) : -1;
            if (escape >= 0) {
                character = "\n\t\r\"\\/".charAt(escape);
                at++;
            }
            plain[length++] = (byte) character;
        }
        SenderLabels.addFields(line.text(Math.min(at, line.end()), line.end()), wrapped.labels);
        wrapped.replace(plain, length);
    }
}
