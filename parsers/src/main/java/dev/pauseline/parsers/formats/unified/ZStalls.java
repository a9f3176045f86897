package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.StallField;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads ZGC's "Allocation Stall (main) 4.467ms" and "Relocation Stall (main) 0.875ms". */
final class ZStalls implements Section {
    private static final Token ALLOCATION = Token.of("Allocation Stall (");
    private static final Token RELOCATION = Token.of("Relocation Stall (");

    /** The JVM's own threads move objects too. JDK 21 to 23 prefix those of single-generation ZGC with X. */
    private static final Token[] JVM_THREADS = {
        Token.of("ZWorker"),
        Token.of("XWorker"),
        Token.of("ZDriver"),
        Token.of("XDriver"),
        Token.of("RuntimeWorker"),
        Token.of("VM Thread)")
    };

    private final TimelineBuilder timeline;

    ZStalls(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial == 'A' || initial == 'R';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        boolean allocation = line.skip(ALLOCATION);
        if (!allocation && (!line.skip(RELOCATION) || prefix.hasGcId() || line.startsWithAny(JVM_THREADS))) {
            return false;
        }
        // A thread's name can hold brackets too.
        int thread = line.position();
        int close = line.end() - 1;
        while (close >= thread && line.byteAt(close) != ')') {
            close--;
        }
        line.moveTo(close + 2);
        double seconds = line.seconds();
        if (close < thread || Double.isNaN(seconds) || !line.atEnd()) {
            return false;
        }
        timeline.jvm().inferCollector(Collector.Z);
        timeline.coverage().showsStalls();
        StallField field = allocation ? StallField.SECONDS : StallField.RELOCATION_SECONDS;
        timeline.add(time, new Sample<>(StallField.class).set(field, seconds).label(line.name(thread, close)));
        return true;
    }
}
