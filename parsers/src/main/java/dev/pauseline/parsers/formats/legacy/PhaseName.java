package dev.pauseline.parsers.formats.legacy;

import static dev.pauseline.parsers.formats.legacy.Separators.COMMA;
import static dev.pauseline.parsers.formats.legacy.Separators.REFS;
import static dev.pauseline.parsers.formats.legacy.Separators.SECONDS;

import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads the name of a timed bracket, which only a list or the text after it tells from other words in brackets. */
final class PhaseName {
    private static final Token CLASS_UNLOADED = Token.of("[Unloading class ");

    /** Phases that other output can follow without a break, so that nothing marks the end of their names. */
    private static final Token[] ENCLOSING_PHASES = {
        Token.of("Rescan (parallel)"),
        Token.of("Rescan (non-parallel)"),
        Token.of("weak refs processing"),
        Token.of("class unloading"),
        Token.of("GC ref-proc"),
        Token.of("Finalize Marking"),
        Token.of("Unloading"),
        Token.of("marking phase"),
        Token.of("reference processing"),
        Token.of("compaction phase"),
        Token.of("Class Histogram"),
        Token.of("Heap Dump"),
        Token.of("Preclean ")
    };

    private PhaseName() {}

    /** Moves past the bracket and name of a phase. Empty, with the cursor left alone, for anything else. */
    static String read(Line line, boolean stamped) {
        int from = line.position();
        if (line.startsWith(CLASS_UNLOADED) || !line.skip('[') || !Character.isLetter(line.peek())) {
            line.moveTo(from);
            return "";
        }
        int start = line.position();
        for (Token phase : ENCLOSING_PHASES) {
            if (line.skip(phase)) {
                skipSubtitle(line);
                return line.name(start, line.position());
            }
        }
        skipWords(line);
        int end = line.position();
        boolean timed = line.skip(COMMA) && !Double.isNaN(line.decimal()) && (line.skip(SECONDS) || line.skip(REFS));
        line.moveTo(end);
        if (timed || (stamped && line.peek() != ']')) {
            return line.name(start, end);
        }
        line.moveTo(from);
        return "";
    }

    /** As in "Preclean SoftReferences" and "Class Histogram (before full gc)". */
    private static void skipSubtitle(Line line) {
        int at = line.position();
        if (line.byteAt(at - 1) == ' ' || (line.peek() == ' ' && line.byteAt(at + 1) == '(')) {
            skipWords(line);
        }
    }

    private static void skipWords(Line line) {
        while (Character.isLetter(line.peek()) || " &-()".indexOf(line.peek()) >= 0) {
            line.moveTo(line.position() + 1);
        }
    }
}
