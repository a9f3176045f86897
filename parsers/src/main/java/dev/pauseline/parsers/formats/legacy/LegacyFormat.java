package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.spi.Token;
import java.util.Optional;

/** What -verbose:gc, -Xloggc and the PrintGC flags write on JDK 6, 7 and 8. */
public final class LegacyFormat implements LogFormat {
    private static final Token PAUSE = Token.of("GC ");
    private static final Token SIZES = Token.of("K->");
    private static final Token SHORT = Token.of(", 0.000");
    private static final Token DURATION = Token.of(" secs]");

    @Override
    public Format format() {
        return Format.LEGACY_LOG;
    }

    @Override
    public boolean recognises(Line line) {
        int from = line.position();
        boolean stamped = Stamp.mayStartAt(line) && new Stamp().read(line);
        OpeningWords words = OpeningWords.at(line, stamped);
        boolean known = stamped
                ? words != OpeningWords.NONE
                : Header.isVersion(line) || HeapPrintout.beginsPause(line) || OpeningWords.isUnmistakable(line);
        line.moveTo(from);
        return known;
    }

    @Override
    public Optional<Position> positionOf(Line line) {
        int from = line.position();
        Stamp stamp = new Stamp();
        boolean placed = stamp.read(line) && stamp.hasTime() && OpeningWords.at(line, true) != OpeningWords.NONE;
        line.moveTo(from);
        // A concurrent cycle keeps its id while later pauses take higher ones, so ids do not order lines.
        return placed
                ? Optional.of(new Position(stamp.uptime(), stamp.epochSeconds(), Double.NaN, Double.NaN))
                : Optional.empty();
    }

    @Override
    public boolean isWrittenOnce(Line line) {
        // Two pauses of under a millisecond can share their stamp, and now and then their duration.
        return line.contains(DURATION) && !line.contains(SHORT) && (line.contains(PAUSE) || line.contains(SIZES));
    }

    @Override
    public LogReader newReader(Runs runs) {
        return new LegacyReader(runs);
    }
}
