package dev.pauseline.parsers.read;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.parsers.pieces.Front;
import dev.pauseline.parsers.pieces.PiecePlan;
import dev.pauseline.parsers.pieces.Pieces;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.wrappers.WrapperClock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The reader of one sender's lines in one format, and the run that it is on. */
final class FormatReading implements Front {
    final LogFormat format;
    private final Supplier<TimelineBuilder> newRun;
    private final RunList.Group group;
    private final Map<TimelineBuilder, WrapperClock> clocks = new HashMap<>();
    private final Pieces pieces;
    private LogReader reader;
    private @Nullable TimelineBuilder run;
    private int runsStarted;

    /** @param newRun starts a run in that group */
    FormatReading(LogFormat format, Supplier<TimelineBuilder> newRun, RunList.Group group, PiecePlan plan) {
        this.format = format;
        this.newRun = newRun;
        this.group = group;
        pieces = new Pieces(format, this, plan);
        reader = format.newReader(this);
    }

    /** The stamp is the wrapper's, or empty. */
    void read(Line line, String stamp) {
        pieces.read(line, stamp);
    }

    /** Reads the lines that wait for other threads, and gives the run that they end in. */
    @Nullable
    TimelineBuilder catchUp() {
        pieces.catchUp();
        return run;
    }

    void settle() {
        pieces.catchUp();
        reader.settle();
    }

    void finish() {
        pieces.catchUp();
        reader.finish();
    }

    void applyClocks() {
        clocks.forEach((timeline, clock) -> clock.applyTo(timeline));
    }

    @Override
    public TimelineBuilder start() {
        run = newRun.get();
        runsStarted++;
        return run;
    }

    @Override
    public void resume(TimelineBuilder earlier) {
        run = earlier;
    }

    @Override
    public LogReader reader() {
        return reader;
    }

    @Override
    public TimelineBuilder run() {
        return Objects.requireNonNull(run);
    }

    @Override
    public int runsStarted() {
        return runsStarted;
    }

    @Override
    public void replace(LogReader nextReader, TimelineBuilder nextRun) {
        // There is only the one run.
        List<WrapperClock> own = List.copyOf(clocks.values());
        clocks.clear();
        own.forEach(clock -> clocks.put(nextRun, clock));
        group.replace(run(), nextRun);
        reader = nextReader;
        run = nextRun;
    }

    @Override
    public void noteStamp(Line line, String stamp) {
        if (!stamp.isEmpty() && run != null) {
            line.moveTo(line.start());
            clocks.computeIfAbsent(run, first -> new WrapperClock()).observe(stamp, line, format);
        }
    }
}
