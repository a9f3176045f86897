package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.OutOfMemoryField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads the lines that HotSpot logs as it throws an OutOfMemoryError. */
final class OutOfMemoryLines implements Section {
    private static final Token Z_HEAP = Token.of("Out Of Memory (");
    private static final Token[] OVERHEAD = {
        Token.of("GC Overhead Limit exceeded"), Token.of("GC is exceeding overhead limit")
    };
    /** A class allocation fails at either of two limits, and the line does not say which. */
    private static final Token[] METASPACE = {
        Token.of("Metaspace (data) allocation failed"), Token.of("Metaspace (class) allocation failed")
    };

    private final TimelineBuilder timeline;

    OutOfMemoryLines(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'O' || initial == 'G' || initial == 'M';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (line.startsWith(Z_HEAP)) {
            timeline.outOfMemory(time, OutOfMemoryField.HEAP);
        } else if (line.startsWithAny(OVERHEAD)) {
            timeline.outOfMemory(time, OutOfMemoryField.OVERHEAD_LIMIT);
        } else if (line.startsWithAny(METASPACE)) {
            timeline.outOfMemory(time, OutOfMemoryField.METASPACE);
        } else {
            return false;
        }
        return true;
    }
}
