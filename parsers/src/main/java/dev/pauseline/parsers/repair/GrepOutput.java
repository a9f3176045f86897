package dev.pauseline.parsers.repair;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.files.UnusableFileException;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Splits what grep printed from several files into those files again, so that rotated parts can be put in order. */
final class GrepOutput implements Repair {
    private static final int LONGEST_NAME = 500;
    private static final String NOT_IN_NAMES = " \t\"[{<=,|";

    private final Scratch scratch;
    private final Map<String, MendedText> parts = new LinkedHashMap<>();
    private MendedText current;

    GrepOutput(Scratch scratch) {
        this.scratch = scratch;
        this.current = new MendedText("", scratch);
        parts.put("", current);
    }

    /** Whether each GC line starts with a file's name and a colon. A space after that is the mark of other tools. */
    static boolean wrote(FirstLines sample) {
        Line line = new Line();
        boolean tight = false;
        for (HeldLine held : sample.lines()) {
            held.copyTo(line);
            int colon = endOfName(line);
            if (colon < 0 && !tight) {
                return false;
            }
            tight |= colon >= 0 && line.byteAt(colon + 1) != ' ';
        }
        return tight;
    }

    /** The colon after a name such as "gc.log.3" or "logs/gc", or -1. */
    private static int endOfName(Line line) {
        boolean word = false;
        boolean path = false;
        for (int at = line.start(); at < Math.min(line.end(), line.start() + LONGEST_NAME); at++) {
            int character = line.byteAt(at);
            boolean drive = at == line.start() + 1 && line.byteAt(at + 1) == '\\';
            if (character == ':' && !drive) {
                return word && path ? at : -1;
            } else if (NOT_IN_NAMES.indexOf(character) >= 0) {
                return -1;
            }
            word |= Character.isLetter(character) && Character.isLetter(line.byteAt(at + 1));
            path |= character == '.' || character == '/';
        }
        return -1;
    }

    @Override
    public void accept(Line line) throws IOException {
        int end = endOfOwnName(line);
        if (end < 0) {
            end = endOfName(line);
            if (end >= 0) {
                current.endPiece();
                current = parts.computeIfAbsent(line.text(line.start(), end), name -> new MendedText(name, scratch));
            }
        }
        line.moveTo(end < 0 ? line.start() : end + 1);
        current.add(line);
        if (current.isPieceFull()) {
            current.endPiece();
        }
        if (parts.size() > Limits.FILES) {
            throw UnusableFileException.unreadable("has lines of more than " + Limits.FILES + " files");
        }
    }

    /** A dash follows the name on the lines around a match, and so does the date of a part that logrotate renamed. */
    private int endOfOwnName(Line line) {
        int end = line.start() + current.part().length();
        boolean context =
                line.byteAt(end) == '-' && (endOfName(line) < 0 || line.byteAt(end + "-2026-03-01".length()) == 'T');
        boolean own = (line.byteAt(end) == ':' || context)
                && line.name(line.start(), end).equals(current.part());
        return own && end > line.start() ? end : -1;
    }

    @Override
    public String description() {
        return "is the output of grep, and was split into the files that it names";
    }

    @Override
    public List<MendedText> finish() throws IOException {
        current.endPiece();
        return List.copyOf(parts.values());
    }
}
