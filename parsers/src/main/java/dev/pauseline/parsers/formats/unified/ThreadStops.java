package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.GcLockerField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.parsers.formats.hotspot.StoppedTime;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads what else stops threads: safepoints, and allocations that the GC locker starved. */
final class ThreadStops implements Section {
    private static final Token SAFEPOINT = Token.of("Safepoint \"");
    private static final Token REACHING = Token.of("Reaching safepoint: ");
    private static final Token TOTAL = Token.of("Total: ");
    private static final Token ENTERING = Token.of("Entering safepoint region: ");

    private static final Token GC_LOCKER = Token.of(": Retried waiting for GCLocker too often allocating ");
    private static final Token WORDS = Token.of(" words");

    private final PendingEvents pending;
    private final WordingClues clues;

    /** Up to JDK 12 a line of its own names the operation. */
    private String operation = "";

    ThreadStops(PendingEvents pending, WordingClues clues) {
        this.pending = pending;
        this.clues = clues;
    }

    static boolean isSafepoint(Line line) {
        return line.startsWith(SAFEPOINT) || line.startsWith(StoppedTime.START);
    }

    static boolean isGcLockerWarning(Line line) {
        return line.contains(GC_LOCKER);
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial != ' ';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        if (line.skip(SAFEPOINT)) {
            return readSafepoint(line, time);
        } else if (line.skip(ENTERING)) {
            operation = line.name(line.position(), line.end());
            return true;
        }
        return line.endsWith(WORDS) ? readGcLocker(line, time) : readStoppedTime(line, time);
    }

    private boolean readSafepoint(Line line, double time) {
        int name = line.position();
        int nameEnd = line.indexOf('"');
        double toReach = line.skipPast(REACHING) ? line.seconds() : Double.NaN;
        double seconds = line.skipPast(TOTAL) ? line.seconds() : Double.NaN;
        if (nameEnd < 0 || Double.isNaN(seconds)) {
            return false;
        }
        clues.noteSafepoint(true);
        Sample<SafepointField> safepoint = new Sample<>(SafepointField.class)
                .set(SafepointField.SECONDS, seconds)
                .set(SafepointField.SECONDS_TO_REACH, toReach);
        add(safepoint.label(line.name(name, nameEnd)), time);
        return true;
    }

    private boolean readStoppedTime(Line line, double time) {
        Sample<SafepointField> safepoint = StoppedTime.read(line);
        if (safepoint != null) {
            clues.noteSafepoint(false);
            add(safepoint.label(operation), time);
            operation = "";
        }
        return safepoint != null;
    }

    private void add(Sample<SafepointField> safepoint, double end) {
        pending.add(Math.max(0, end - safepoint.get(SafepointField.SECONDS)), safepoint);
    }

    private boolean readGcLocker(Line line, double time) {
        int thread = line.position();
        int threadEnd = line.indexOf(GC_LOCKER);
        double words = line.skipPast(GC_LOCKER) ? line.integer() : Double.NaN;
        if (Double.isNaN(words)) {
            return false;
        }
        Sample<GcLockerField> sample = new Sample<>(GcLockerField.class).set(GcLockerField.WORDS_REQUESTED, words);
        pending.add(time, sample.label(line.name(thread, threadEnd)));
        return true;
    }
}
