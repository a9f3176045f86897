package dev.pauseline.parsers.formats.nativeimage;

import dev.pauseline.model.source.Format;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import java.util.Optional;

/** What -XX:+PrintGC and -XX:+VerboseGC make a GraalVM native image print. One built with G1 writes a unified log. */
public final class NativeImageFormat implements LogFormat {
    @Override
    public Format format() {
        return Format.NATIVE_IMAGE_LOG;
    }

    @Override
    public boolean recognises(Line line) {
        int from = line.position();
        LineStart start = LineStart.read(line);
        boolean recognised = start != null && CollectionLine.read(line, start) != null;
        line.moveTo(from);
        return recognised;
    }

    @Override
    public boolean mayHaveWritten(Line line) {
        int from = line.position();
        LineStart start = LineStart.read(line);
        line.moveTo(from);
        return start != null && (start.hasGcId() || recognises(line));
    }

    @Override
    public Optional<Position> positionOf(Line line) {
        int from = line.position();
        LineStart start = LineStart.read(line);
        line.moveTo(from);
        return start == null || Double.isNaN(start.uptime())
                ? Optional.empty()
                : Optional.of(new Position(start.uptime(), Double.NaN, start.gcId(), Double.NaN));
    }

    @Override
    public boolean isWrittenOnce(Line line) {
        return line.indexOf('>') >= 0;
    }

    @Override
    public LogReader newReader(Runs runs) {
        return new NativeImageReader(runs);
    }
}
