package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogFormat.Position;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.spi.Token;
import java.util.Optional;

/** What {@code -Xlog:gc} writes, with any collector, level and decorators. */
public final class UnifiedFormat implements LogFormat {
    private static final Token PAUSE = Token.of(" Pause ");
    private static final Token MS = Token.of("ms");
    private static final Token Z_CYCLE = Token.of(" Collection (");
    private static final Token Z_SIZES = Token.of("%)->");

    @Override
    public Format format() {
        return Format.UNIFIED_LOG;
    }

    @Override
    public boolean recognises(Line line) {
        int first = line.peek();
        if (first != '[' && first != 'G' && first != 'U') {
            return false;
        }
        int from = line.position();
        Prefix prefix = new Prefix();
        prefix.read(line);
        // Warnings go to standard output even when nothing else is logged.
        boolean recognised = prefix.hasGcId()
                || (prefix.isDecorated() && prefix.hasGcTags() && prefix.level() != Prefix.Level.WARNING)
                || (prefix.isDecorated() && (ThreadStops.isSafepoint(line) || ThreadStops.isGcLockerWarning(line)))
                || Header.namesCollector(line);
        line.moveTo(from);
        return recognised;
    }

    @Override
    public Optional<Position> positionOf(Line line) {
        int from = line.position();
        Prefix prefix = new Prefix();
        prefix.read(line);
        double epochSeconds = prefix.stamps().epochMillis(line) / 1e3;
        line.moveTo(from);
        if (Double.isNaN(prefix.stamps().uptime()) && Double.isNaN(epochSeconds) && !prefix.hasGcId()) {
            return Optional.empty();
        }
        return Optional.of(new Position(prefix.stamps().uptime(), epochSeconds, prefix.gcId(), prefix.pid()));
    }

    @Override
    public boolean isWrittenOnce(Line line) {
        return (line.endsWith(MS) && line.contains(PAUSE)) || (line.contains(Z_SIZES) && line.contains(Z_CYCLE));
    }

    @Override
    public boolean readsInPieces() {
        return true;
    }

    @Override
    public LogReader newReader(Runs runs) {
        return new UnifiedReader(runs);
    }
}
