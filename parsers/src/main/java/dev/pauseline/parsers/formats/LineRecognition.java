package dev.pauseline.parsers.formats;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** Asks the line formats whether a line is theirs. Every method leaves the cursor where it was. */
public final class LineRecognition {
    private static final int MAX_PREFIX_BYTES = 2048;
    private static final @Nullable Token[] HINT_BY_FIRST_BYTE = byFirstByte("GC", "gc", "Pause", "CMS");

    private LineRecognition() {}

    private static @Nullable Token[] byFirstByte(String... hints) {
        @Nullable Token[] table = new Token[1 << Byte.SIZE];
        for (String hint : hints) {
            table[hint.charAt(0)] = Token.of(hint);
        }
        return table;
    }

    public static @Nullable LogFormat formatOf(Line line) {
        for (int i = 0; i < Formats.ALL.size(); i++) {
            if (Formats.ALL.get(i).recognises(line)) {
                return Formats.ALL.get(i);
            }
        }
        return null;
    }

    /** A cheap test that spares most application output the search for a GC line inside it. */
    public static boolean mayHoldGcText(Line line) {
        byte[] text = line.buffer();
        for (int at = line.position(); at < line.end(); at++) {
            Token hint = HINT_BY_FIRST_BYTE[text[at] & 0xFF];
            if (hint != null && line.matchesAt(at, hint)) {
                return true;
            }
        }
        return false;
    }

    /** The first position past the cursor at which a line of the format starts, or -1. */
    public static int innerStart(Line line, LogFormat format) {
        int origin = line.position();
        int found = -1;
        for (int at = origin + 1; found < 0 && at < Math.min(line.end(), origin + MAX_PREFIX_BYTES); at++) {
            if (startsWord(line, at)) {
                line.moveTo(at);
                found = format.recognises(line) ? at : -1;
            }
        }
        line.moveTo(origin);
        return found;
    }

    private static boolean startsWord(Line line, int at) {
        int before = line.byteAt(at - 1);
        int character = line.byteAt(at);
        return character == '[' || (character > ' ' && !isAlphanumeric(before) && before != '.');
    }

    public static boolean isAlphanumeric(int character) {
        return Line.isDigit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
    }
}
