package dev.pauseline.parsers.repair;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.files.Limits;
import dev.pauseline.parsers.files.Scratch;
import dev.pauseline.parsers.formats.LineRecognition;
import dev.pauseline.parsers.lines.HeldLine;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Joins the lines that a mail program, a tracker or a terminal broke at its right margin. */
final class FoldedLines implements Repair {
    private static final int NARROWEST = 40;
    private static final int WIDEST = 250;

    /** Some programs even out their lines, or drop a run of spaces at the break. */
    private static final int RAGGED_COLUMNS = 16;

    private static final Token MILLISECONDS = Token.of("ms");

    private static final Pattern BEFORE_INFO_PHASE = Pattern.compile(".*\\[info *]\\[gc,phases *] GC\\(\\d+\\)");
    private static final Pattern G1_PHASE = Pattern.compile("[A-Za-z ]+: [\\d.,]+ms");

    private enum Break {
        /** In the middle of a word, if that is where the margin falls. */
        AT_MARGIN,
        BETWEEN_WORDS,
        /** Between words, with the rest of the line indented. */
        HANGING
    }

    /**
     * @param width from which a line and the next word count as too long
     * @param margin the indentation or the marks of quotation before every line
     */
    private record Folding(Break style, int width, Token margin) {}

    private final Folding folding;
    private final MendedText text;
    private final ByteArrayOutputStream joined = new ByteArrayOutputStream();
    private final Line previous = new Line();
    private final Line whole = new Line();

    /** The line where the one being joined began, or 0 before the first. */
    private long number;

    private int firstByte;

    private FoldedLines(Folding folding, Scratch scratch) {
        this.folding = folding;
        this.text = new MendedText("", scratch);
    }

    /** The way of joining the sample's lines that reads best; null if they read as well without. */
    static @Nullable Kind suiting(FirstLines sample) throws IOException {
        int width = sample.lines().stream()
                .mapToInt(line -> line.bytes().length)
                .max()
                .orElse(0);
        if ((width > WIDEST && !LaidOutLines.mayBeIn(sample)) || sample.areAllGcLines()) {
            return null;
        }
        TrialRead asItIs = TrialRead.of(sample);
        long longLines = sample.lines().stream()
                .filter(line -> line.bytes().length >= width - RAGGED_COLUMNS)
                .count();
        boolean mayHoldRests = asItIs.otherLines() > 0 && asItIs.otherLines() <= 2 * longLines;
        if (asItIs.flaws() == 0 && asItIs.pauses() > 0 && !mayHoldRests) {
            return null;
        }
        Token margin = marginOf(sample.lines());
        List<Kind> kinds = new ArrayList<>();
        for (int limit : new int[] {width, width - RAGGED_COLUMNS}) {
            for (Break style : Break.values()) {
                if (width >= NARROWEST && width <= WIDEST && (limit == width || style != Break.AT_MARGIN)) {
                    kinds.add(scratch -> new FoldedLines(new Folding(style, limit, margin), scratch));
                }
            }
        }
        if (sample.wrapping().format().format() == Format.LEGACY_LOG && asItIs.flaws() > 0) {
            kinds.add(LaidOutLines::new);
        } else if (kinds.isEmpty()) {
            return null;
        }
        Kind best = TrialRead.bestOf(kinds, sample);
        return TrialRead.of(best, sample).isClearlyBetterThan(asItIs) ? best : null;
    }

    /** A selection often starts after the first line's indentation, so that line has no say. */
    private static Token marginOf(List<HeldLine> lines) {
        String margin = null;
        for (HeldLine line : lines.subList(1, lines.size())) {
            String text = new String(line.bytes(), StandardCharsets.ISO_8859_1);
            int length = 0;
            while (length < text.length()
                    && " \t>".indexOf(text.charAt(length)) >= 0
                    && (margin == null || (length < margin.length() && margin.charAt(length) == text.charAt(length)))) {
                length++;
            }
            margin = length == text.length() ? margin : text.substring(0, length);
        }
        return Token.of(margin == null ? "" : margin);
    }

    @Override
    public void accept(Line line) throws IOException {
        line.skip(folding.margin());
        if (number > 0 && continuesPrevious(line)) {
            if (folding.style() == Break.HANGING) {
                line.skipSpaces();
            }
            if (folding.style() != Break.AT_MARGIN && previous.byteAt(previous.end() - 1) != ' ') {
                joined.writeBytes((lostIndentation(line) ? "   " : " ").getBytes(StandardCharsets.US_ASCII));
            }
        } else {
            writeLine();
            number = line.number();
            firstByte = line.peek();
        }
        joined.write(line.buffer(), line.position(), line.end() - line.position());
        new HeldLine(line, "").copyTo(previous);
    }

    @Override
    public String description() {
        return "has folded lines, which were joined again";
    }

    @Override
    public List<MendedText> finish() throws IOException {
        writeLine();
        text.endPiece();
        return List.of(text);
    }

    /** A break can take a phase's indentation with it. At the info level, that of G1's phases is always two spaces. */
    private boolean lostIndentation(Line rest) {
        return previous.byteAt(previous.end() - 1) == ')'
                && BEFORE_INFO_PHASE.matcher(previous.toString()).matches()
                && G1_PHASE.matcher(rest.rest()).matches();
    }

    private boolean continuesPrevious(Line line) {
        int length = previous.end() - previous.start();
        int last = previous.byteAt(previous.end() - 1);
        boolean endsWithDuration = previous.endsWith(MILLISECONDS)
                && Line.isDigit(previous.byteAt(previous.end() - MILLISECONDS.length() - 1));
        if (line.atEnd() || joined.size() > Limits.LINE_BYTES / 2 || opensLine(line)) {
            return false;
        } else if (folding.style() == Break.AT_MARGIN) {
            return length == folding.width()
                    && !(endsWithDuration && firstByte == '[')
                    && !(last == ']' && isRow(line));
        }
        int from = line.position();
        boolean indented = line.skipSpaces() > 0;
        int wordEnd = line.indexOf(' ') < 0 ? line.end() : line.indexOf(' ');
        boolean newBracket = last == ']' && line.peek() == '[';
        line.moveTo(from);
        boolean suitsStyle = folding.style() == Break.HANGING ? indented : !indented || last == ' ';
        return suitsStyle
                && length + 1 + wordEnd - from >= folding.width()
                && !newBracket
                && !(endsWithDuration && firstByte == '[');
    }

    /** As the lines of G1's phases begin in a legacy log. */
    private static boolean isRow(Line line) {
        return line.peek() == ' ' && line.byteAt(line.position() + 1) == ' ';
    }

    /** "GC(7) Pause" can begin a line, but after decorations it is their rest. */
    private boolean opensLine(Line line) {
        int at = line.position();
        if (firstByte != '[') {
            return LineRecognition.formatOf(line) != null;
        }
        boolean decorated = line.peek() == '[' && Line.isDigit(line.byteAt(at + 1)) && line.byteAt(at + 2) != 'x';
        return decorated || (!Character.isLetter(line.peek()) && LineRecognition.formatOf(line) != null);
    }

    private void writeLine() throws IOException {
        if (number > 0) {
            whole.reset(joined.toByteArray(), 0, joined.size(), number);
            text.add(whole);
            joined.reset();
        }
        if (text.isPieceFull()) {
            text.endPiece();
        }
    }
}
