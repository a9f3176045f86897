package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import java.util.Optional;

/** The summary that a D program prints at exit with --DRT-gcopt=profile:1, among its own output. */
public final class ProfileFormat implements LogFormat {
    @Override
    public Format format() {
        return Format.D_PROFILE;
    }

    @Override
    public boolean recognises(Line line) {
        return ProfileReader.recognises(line);
    }

    @Override
    public Optional<Position> positionOf(Line line) {
        return Optional.empty();
    }

    @Override
    public LogReader newReader(Runs runs) {
        return new ProfileReader(runs);
    }
}
