package dev.pauseline.parsers.read;

import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.Formats;
import dev.pauseline.parsers.pieces.PiecePlan;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.LogFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The lines of one sender, each given to the reader of its format. That can change, as after a JDK upgrade. */
final class SenderLog {
    private final BiFunction<LogFormat, String, TimelineBuilder> newRun;
    private final RunList.Group group;
    private final PiecePlan plan;
    private final List<FormatReading> readings = new ArrayList<>();
    private FormatReading current;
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

    private int ownStart = -1;
    private String sender;
    private String process = "";
    private boolean warnedOfRepeats;

    SenderLog(
            LogFormat format,
            String sender,
            PiecePlan plan,
            RunList.Group group,
            BiFunction<LogFormat, String, TimelineBuilder> newRun) {
        this.sender = sender;
        this.newRun = newRun;

        this.plan = plan;
        this.group = group;
        this.current = readingOf(format);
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
        if (repeats.isNew(line)) {
            readOnce(line, stamp);
        }
    }

    private void passOverRepeat(long line) {
        TimelineBuilder run = current.catchUp();
        if (run != null) {
            run.diagnostics().passedOver();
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
        current.read(line, stamp);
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
                    current.catchUp();
                    current = readingOf(format);
                    ownStart = -1;
                }
                return;
            }
        }
    }

    private FormatReading readingOf(LogFormat format) {
        for (FormatReading reading : readings) {
            if (reading.format.equals(format)) {
                return reading;
            }
        }
        FormatReading added = new FormatReading(format, () -> newRun.apply(format, sender), group, plan);
        readings.add(added);
        return added;
    }

    /** Runs are listed in the order of their starts, so this comes before another sender's line. */
    void catchUp() {
        current.catchUp();
    }

    void warn(long line, ProblemKind kind, String message) {
        TimelineBuilder run = current.catchUp();
        if (run != null) {
            run.diagnostics().warn(line, kind, message);
        }
    }

    void linesLost() {
        repeats.release();
        TimelineBuilder run = current.catchUp();
        if (run != null) {
            run.linesLost();
        }
    }

    void applyClocks() {
        readings.forEach(FormatReading::applyClocks);
    }

    void settle() {
        repeats.release();
        readings.forEach(FormatReading::settle);
    }

    void finish() {
        repeats.release();
        readings.forEach(FormatReading::finish);
    }
}
