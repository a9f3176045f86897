package dev.pauseline.parsers.wrappers;

import dev.pauseline.parsers.formats.Formats;
import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the wrappers that would make one line a GC line. */
final class WrapperSearch {
    private static final int MAX_JSON_LAYERS = 3;
    private static final int MAX_FIELDS = 200;

    private final WrappedLine wrapped = new WrappedLine();

    /** From the outside in: none for a plain GC line, and null for a line that holds none. */
    @Nullable
    List<Wrapper> wrappersOf(Line raw) {
        if (LineRecognition.formatOf(raw) != null) {
            return List.of();
        }
        return LineRecognition.mayHoldGcText(raw) ? search(raw, List.of()) : null;
    }

    /** Whether the text that other wrappers left of a line begins where that of these does. */
    boolean agree(Line raw, List<Wrapper> found, Line text) {
        wrapped.unwrap(raw, found);
        Line expected = wrapped.text;
        int from = text.position();
        expected.skipSpaces();
        text.skipSpaces();
        // Columns that follow the text are not found in a single line.
        int length = Math.min(text.end() - text.position(), expected.end() - expected.position());
        boolean same = length > 0
                && Arrays.equals(
                        text.buffer(),
                        text.position(),
                        text.position() + length,
                        expected.buffer(),
                        expected.position(),
                        expected.position() + length);
        text.moveTo(from);
        return same;
    }

    private @Nullable List<Wrapper> search(Line raw, List<Wrapper> outer) {
        wrapped.unwrap(raw, outer);
        Line text = wrapped.text;
        int json = outer.size() < MAX_JSON_LAYERS ? jsonStart(text) : -1;
        if (json >= 0) {
            List<JsonField> fields = JsonField.allIn(text, json);
            for (JsonField field : fields.subList(0, Math.min(fields.size(), MAX_FIELDS))) {
                List<Wrapper> found = search(raw, with(outer, field));
                if (found != null) {
                    return found;
                }
            }
            if (!fields.isEmpty()) {
                return null;
            }
        }
        Escapes.ALL.unwrap(wrapped);
        List<Wrapper> wrappers = with(outer, Escapes.ALL);
        if (LineRecognition.formatOf(text) != null) {
            return wrappers;
        }
        int first = text.end();
        for (LogFormat format : Formats.ALL) {
            int start = LineRecognition.innerStart(text, format);
            first = start < 0 ? first : Math.min(first, start);
        }
        if (first == text.end()) {
            return null;
        }
        // A message can have several lines, and the earlier ones are no prefix of the later.
        return text.byteAt(first - 1) == '\n' ? wrappers : with(wrappers, LinePrefix.before(text, first));
    }

    /** Where an object, or an array of them that is the whole line, starts; or -1. */
    static int jsonStart(Line line) {
        int brace = line.indexOf('{');
        if (brace < 0 || line.byteAt(brace + (line.byteAt(brace + 1) == ' ' ? 2 : 1)) != '"') {
            return -1;
        }
        return brace == line.start() + 1 && line.peek() == '[' ? line.start() : brace;
    }

    static List<Wrapper> with(List<Wrapper> outer, Wrapper inner) {
        List<Wrapper> all = new ArrayList<>(outer);
        all.add(inner);
        return all;
    }
}
