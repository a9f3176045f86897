package dev.pauseline.parsers.repair;

import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Joins the parts of a legacy event that someone put on lines of their own, as for a web page. Its brackets tell where it ends. */
final class LaidOutLines implements Repair {
    private static final Token PARALLEL_GENERATION = Token.of("[PS");

    private final MendedText text;
    private final StringBuilder event = new StringBuilder();
    private final Line whole = new Line();
    /** The line where the event began, or 0 before the first. */
    private long number;

    private int openBrackets;
    private boolean endsWithAside;

    LaidOutLines(Scratch scratch) {
        this.text = new MendedText("", scratch);
    }

    /** Whether an indented line begins with a generation or a number, as none of the JVM's own does. */
    static boolean mayBeIn(FirstLines sample) {
        Line line = new Line();
        for (HeldLine held : sample.lines()) {
            held.copyTo(line);
            while (line.peek() == ' ' || line.peek() == '\t') {
                line.moveTo(line.position() + 1);
            }
            if (line.position() > line.start() && (line.atDigit() || line.skip(PARALLEL_GENERATION))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void accept(Line line) throws IOException {
        String raw = line.toString().replace('\u00a0', ' ');
        String part = raw.strip();
        if (part.isEmpty()) {
            return;
        }
        boolean afterAside = endsWithAside;
        // What PrintAdaptiveSizePolicy and the like print amid an event has lines of its own.
        endsWithAside = openBrackets > 0 && Character.isLetter(raw.charAt(0)) && !endsWithAny("[");
        if (!goesOn(line, part)) {
            openBrackets = 0;
            beginLine(line, raw);
        } else if (endsWithAside || afterAside) {
            beginLine(line, raw);
        } else {
            boolean tight = "],".indexOf(part.charAt(0)) >= 0 || part.startsWith("->") || endsWithAny("[>");
            event.append(tight ? "" : " ").append(part);
        }
        openBrackets += (int) (part.chars().filter(c -> c == '[').count()
                - part.chars().filter(c -> c == ']').count());
    }

    private void beginLine(Line line, String text) throws IOException {
        writeEvent();
        number = line.number();
        event.append(text.stripTrailing());
    }

    private boolean goesOn(Line line, String part) {
        if (event.isEmpty() || event.length() > Limits.LINE_BYTES / 2) {
            return false;
        } else if (openBrackets <= 0) {
            // The stamps stand before the first bracket, and the times after the last.
            return (endsWithAny(":")
                            && event.indexOf("[") < 0
                            && (part.startsWith("[") || Line.isDigit(part.charAt(0))))
                    || part.startsWith("[Times");
        }
        line.skipSpaces();
        return LineRecognition.formatOf(line) == null;
    }

    private boolean endsWithAny(String characters) {
        return characters.indexOf(event.charAt(event.length() - 1)) >= 0;
    }

    private void writeEvent() throws IOException {
        if (number > 0) {
            byte[] bytes = event.toString().getBytes(StandardCharsets.UTF_8);
            whole.reset(bytes, 0, bytes.length, number);
            text.add(whole);
        }
        event.setLength(0);
        if (text.isPieceFull()) {
            text.endPiece();
        }
    }

    @Override
    public String description() {
        return "has events that were laid out over several lines, which were joined again";
    }

    @Override
    public List<MendedText> finish() throws IOException {
        writeEvent();
        text.endPiece();
        return List.of(text);
    }
}
