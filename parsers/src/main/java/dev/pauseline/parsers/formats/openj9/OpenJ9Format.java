package dev.pauseline.parsers.formats.openj9;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.spi.Token;
import java.util.List;
import java.util.Optional;

/**
 * OpenJ9's verbose GC output. It looks like XML, but is read as lines of tags: in production it is unclosed, rotated,
 * wrapped by log shippers and mixed with the application's output, any of which ends an XML parser's work. It also
 * means that no entity or document type is ever resolved.
 */
public final class OpenJ9Format implements LogFormat {
    private static final Token DECLARATION = Token.of("<?xml ");
    private static final List<Token> OPENINGS = List.of(
            Token.of("<verbosegc "),
            Token.of("<initialized id=\""),
            Token.of("<exclusive-start id=\""),
            Token.of("<exclusive-end id=\""),
            Token.of("<cycle-start id=\""),
            Token.of("<cycle-end id=\""),
            Token.of("<gc-start id=\""),
            Token.of("<gc-op id=\""),
            Token.of("<gc-end id=\""));

    @Override
    public Format format() {
        return Format.OPENJ9_LOG;
    }

    @Override
    public boolean recognises(Line line) {
        return isOpening(line);
    }

    static boolean isOpening(Line line) {
        if (line.peek() != '<') {
            return false;
        }
        for (Token opening : OPENINGS) {
            if (line.startsWith(opening) || (line.startsWith(DECLARATION) && line.contains(opening))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Optional<Position> positionOf(Line line) {
        int from = line.position();
        Tag tag = new Tag();
        boolean read = tag.read(line);
        line.moveTo(from);
        double stamp = read ? tag.timestamp() : Double.NaN;
        return Double.isNaN(stamp)
                ? Optional.empty()
                : Optional.of(new Position(Double.NaN, stamp, Double.NaN, Double.NaN));
    }

    /** Each such tag has its own id. */
    @Override
    public boolean isWrittenOnce(Line line) {
        return isOpening(line);
    }

    @Override
    public LogReader newReader(Runs runs) {
        return new OpenJ9Reader(runs);
    }
}
