package dev.pauseline.parsers.formats.unified;

import dev.pauseline.model.Collector;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.JvmBuilder;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;

/** Reads the phases of every pause but G1's young ones: "Phase 1: Mark live objects 5.675ms". */
final class UnindentedPhases implements Section {
    private static final Token PHASE = Token.of("Phase ");
    private static final Token MS = Token.of("ms");

    /** At trace level each worker times its own task, at the same time as the others: "Marking task (0) 5.163ms". */
    private static final Token WORKER_TASK = Token.of(" task (");

    private final JvmBuilder jvm;
    private final Pauses pauses;
    private final PhaseNesting nesting;

    UnindentedPhases(JvmBuilder jvm, Pauses pauses, PhaseNesting nesting) {
        this.jvm = jvm;
        this.pauses = pauses;
        this.nesting = nesting;
    }

    @Override
    public boolean canStartWith(char initial) {
        return initial >= 'A' && initial <= 'z';
    }

    @Override
    public boolean read(Line line, Prefix prefix, double time) {
        int nameEnd = isInPause(line, prefix) ? endOfName(line) : -1;
        if (nameEnd < 0 || line.contains(WORKER_TASK) || Headline.isPause(line)) {
            return false;
        }
        String name = line.name(line.position(), nameEnd);
        line.moveTo(nameEnd);
        if (line.atEnd()) {
            // Without tags any few words could be a start line. A false one does no harm, since no end will match it.
            boolean start = !prefix.hasTags() || prefix.tags(line).endsWith(",start");
            if (start) {
                nesting.start(pauses.pauseOf(prefix.gcId()).phases, name);
            }
            return start;
        }
        double millis = line.decimal();
        if (!line.skip(MS) || !line.atEnd()) {
            return false;
        }
        EventDraft pause = pauses.pauseOf(prefix.gcId(), line.number());
        Prefix.Level level = prefix.level();
        nesting.end(pause.phases, name, level == null ? 0 : level.ordinal(), millis / 1e3);
        return true;
    }

    private boolean isInPause(Line line, Prefix prefix) {
        if (!prefix.hasGcId() || jvm.collector() == Collector.Z) {
            return false;
        } else if (pauses.isStarted(Double.NaN)) {
            return pauses.isStarted(prefix.gcId());
        }
        return prefix.hasTags() ? prefix.hasPhaseTags(line) : line.endsWith(MS);
    }

    /** A name is words only, apart from the number in "Phase 2: ". Negative if the line has no such name. */
    private static int endOfName(Line line) {
        int from = line.position();
        int at = line.matchesAt(from, PHASE) && line.byteAt(from + PHASE.length() + 1) == ':'
                ? from + PHASE.length() + 2
                : from;
        for (; at < line.end(); at++) {
            int character = line.byteAt(at);
            if (Line.isDigit(character) && line.byteAt(at - 1) == ' ') {
                return line.byteAt(at - 2) == ':' ? -1 : at;
            } else if (character == ',' || character == '=') {
                return -1;
            }
        }
        return line.byteAt(at - 1) == ':' ? -1 : at;
    }
}
