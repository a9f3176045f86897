package dev.pauseline.parsers.read;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.Formats;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import dev.pauseline.parsers.spi.LogReader;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.wrappers.WrapperClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The lines of one sender, each given to the reader of its format. That can change, as after a JDK upgrade. */
final class SenderLog {
    /** One format's reader and the run that it is on. */
    private final class Reading implements Runs {
        final LogFormat format;
        final Map<TimelineBuilder, WrapperClock> clocks = new HashMap<>();
        final LogReader reader;

        @Nullable
        TimelineBuilder run;

        Reading(LogFormat format) {
            this.format = format;
            this.reader = format.newReader(this);
        }

        @Override
        public TimelineBuilder start() {
            run = newRun.apply(format, sender);
            return run;
        }

        @Override
        public void resume(TimelineBuilder earlier) {
            run = earlier;
        }

        void applyClocks() {
            clocks.forEach((timeline, clock) -> clock.applyTo(timeline));
        }
    }

    private final BiFunction<LogFormat, String, TimelineBuilder> newRun;
    private final List<Reading> readings = new ArrayList<>();
    private Reading current;
    private final RepeatedLines repeats = new RepeatedLines(new RepeatedLines.Receiver() {
        @Override
        public LogFormat format() {
            return current.format;
        }

        @Override
        public void read(Line line) {
            readOnce(line, "");
        }

        @Override
        public void passOver(long line) {
            passOverRepeat(line);
        }
    });
    /** Null if the lines go through {@link #repeats}. */
    private final @Nullable RisingLines rising;

    private int ownStart = -1;
    private String sender;
    private String process = "";
    private boolean warnedOfRepeats;

    /** @param expectsRepeats if not, {@link #read} throws at the first line that may be one */
    SenderLog(
            LogFormat format,
            String sender,
            boolean expectsRepeats,
            BiFunction<LogFormat, String, TimelineBuilder> newRun) {
        this.sender = sender;
        this.newRun = newRun;
        this.rising = expectsRepeats ? null : new RisingLines();
        this.current = new Reading(format);
        readings.add(current);
    }

    /** Runs that start from here on get this sender's name. */
    void name(String senderName, String processName) {
        sender = senderName;
        process = processName;
    }

    String process() {
        return process;
    }

    /** The stamp is the wrapper's, or empty. */
    void read(Line line, String stamp) {
        if (rising != null && rising.mayRepeat(line, current.format)) {
            throw new RisingLines.RepeatSuspected();
        } else if (rising != null || repeats.isNew(line)) {
            readOnce(line, stamp);
        }
    }

    private void passOverRepeat(long line) {
        if (current.run != null) {
            current.run.diagnostics().passedOver();
            if (!warnedOfRepeats) {
                warn(line, ProblemKind.REPEATED, "lines are repeated; what is there twice counts once");
            }
            warnedOfRepeats = true;
        }
    }

    private void readOnce(Line line, String stamp) {
        // No format starts a run on an indented line, or on one that starts as this format's own lines do.
        int first = line.peek();
        int start = first << 8 | (line.byteAt(line.start() + 1) & 0xFF);
        if (start != ownStart && first > ' ') {
            chooseFormat(line, start);
        }
        Reading reading = current;
        reading.reader.read(line);
        if (!stamp.isEmpty() && reading.run != null) {
            line.moveTo(line.start());
            reading.clocks
                    .computeIfAbsent(reading.run, run -> new WrapperClock())
                    .observe(stamp, line, reading.format);
        }
    }

    private void chooseFormat(Line line, int start) {
        // Dates and uptimes start the lines of one format only; words could start those of any.
        if ((line.atDigit() || line.peek() == '[') && current.format.mayHaveWritten(line)) {
            ownStart = start;
            return;
        }
        for (int i = 0; i < Formats.ALL.size(); i++) {
            LogFormat format = Formats.ALL.get(i);
            if (format != current.format && format.recognises(line)) {
                if (!current.format.mayHaveWritten(line)) {
                    current = readingOf(format);
                    ownStart = -1;
                }
                return;
            }
        }
    }

    private Reading readingOf(LogFormat format) {
        for (Reading reading : readings) {
            if (reading.format.equals(format)) {
                return reading;
            }
        }
        Reading added = new Reading(format);
        readings.add(added);
        return added;
    }

    void warn(long line, ProblemKind kind, String message) {
        if (current.run != null) {
            current.run.diagnostics().warn(line, kind, message);
        }
    }

    void linesLost() {
        repeats.release();
        if (current.run != null) {
            current.run.linesLost();
        }
    }

    void applyClocks() {
        readings.forEach(Reading::applyClocks);
    }

    void settle() {
        repeats.release();
        readings.forEach(reading -> reading.reader.settle());
    }

    void finish() {
        repeats.release();
        readings.forEach(reading -> reading.reader.finish());
    }
}
