package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.StallField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads the report that follows each cycle of Shenandoah's, of how long it held each thread back. */
public final class ShenandoahPacing {
    private static final Token OF = Token.of(" of ");
    private static final Token MS = Token.of(" ms (");
    private static final Token AFTER_SHARE = Token.of("%): ");
    private static final Token[] SUMS = {Token.of("<total>"), Token.of("<average ")};

    private ShenandoahPacing() {}

    /** Reads a row such as "  29 of    56 ms ( 51.4%): main". Leaves the cursor where it was if the line is none. */
    public static boolean readRow(Line line, double time, TimelineBuilder timeline) {
        int from = line.position();
        line.skipSpaces();
        double paced = line.integer();
        boolean row = !Double.isNaN(paced) && line.skip(OF);
        line.skipSpaces();
        double period = row ? line.integer() : Double.NaN;
        if (Double.isNaN(period) || !line.skip(MS) || !line.skipPast(AFTER_SHARE)) {
            line.moveTo(from);
            return false;
        }
        timeline.coverage().showsStalls();
        if (!line.startsWithAny(SUMS)) {
            timeline.add(
                    time,
                    new Sample<>(StallField.class)
                            .set(StallField.PACED_SECONDS, paced / 1e3)
                            .set(StallField.PACING_PERIOD_SECONDS, period / 1e3)
                            .label(line.name(line.position(), line.end())));
        }
        return true;
    }
}
