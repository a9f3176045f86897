package dev.pauseline.parsers.formats.legacy;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.build.Sample;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.series.DeduplicationField;
import dev.pauseline.parsers.formats.hotspot.Deduplication;
import dev.pauseline.parsers.spi.Line;
import dev.pauseline.parsers.spi.Token;
import org.jspecify.annotations.Nullable;

/** The concurrent phases of CMS and G1, and the cycles they make up, which these logs do not time as a whole. */
final class ConcurrentWork {
    private static final Token G1_PREFIX = Token.of("GC ");
    private static final Token START = Token.of("-start");
    private static final Token END = Token.of("-end");
    private static final Token DELETED = Token.of(", deleted ");
    private static final String G1_MARK = "concurrent-mark";
    private static final String G1_CLEANUP = "concurrent-cleanup";

    private final TimelineBuilder timeline;
    /** A CMS phase whose CPU times are still to come. */
    private @Nullable EventDraft untimed;

    private @Nullable EventDraft cycle;
    /** G1's cycle ends with its cleanup pause, unless a concurrent cleanup follows. */
    private double cycleEnd = Double.NaN;

    private double markStart = Double.NaN;

    ConcurrentWork(TimelineBuilder timeline) {
        this.timeline = timeline;
    }

    /** Moves past the bracket at the cursor, if it is whole. Its stamp is the phase's start or end, as it says. */
    boolean read(Line line, double now, double gcId) {
        int from = line.position();
        line.skip('[');
        Sample<DeduplicationField> pass = Deduplication.read(line);
        if (pass != null) {
            timeline.add(now, pass);
            line.skip(']');
            return true;
        }
        boolean g1 = line.skip(G1_PREFIX);
        line.skip(Generation.ADAPTIVE);
        int nameStart = line.position();
        while (line.peek() == '-' || Character.isLetter(line.peek())) {
            line.moveTo(line.position() + 1);
        }
        boolean read = line.peek() == ']' ? readSignal(line, nameStart, now) : readEnd(line, nameStart, now, gcId);
        if (read) {
            timeline.jvm().inferCollector(g1 ? Collector.G1 : Collector.CMS);
        } else {
            line.moveTo(from);
        }
        return read;
    }

    /** Gives the times to a phase that awaits them, if there is one. */
    boolean take(CpuTimes times) {
        if (untimed == null) {
            return false;
        }
        times.storeIn(untimed);
        releasePhase();
        return true;
    }

    void pauseStarted() {
        if (!Double.isNaN(cycleEnd)) {
            endCycle(cycleEnd, false);
        }
    }

    void pauseEnded(EventDraft pause, boolean interruptsCycle) {
        double end = pause.start + pause.duration;
        if (pause.kind == EventKind.INITIAL_MARK) {
            beginCycle(pause, pause.start, "");
        } else if (pause.flags.contains(EventFlag.STARTS_CYCLE)) {
            beginCycle(pause, end, pause.cause);
        } else if (cycle != null && pause.kind == EventKind.CLEANUP) {
            cycle.includeLine(pause.firstLine());
            cycleEnd = end;
        } else if (cycle != null && interruptsCycle) {
            cycle.includeLine(pause.firstLine());
            endCycle(pause.start, true);
        }
    }

    void finish() {
        releasePhase();
        pauseStarted();
    }

    private boolean readSignal(Line line, int nameStart, double now) {
        int nameEnd = line.position();
        line.skip(']');
        if (line.matchesAt(nameEnd - START.length(), START)) {
            String name = line.name(nameStart, nameEnd - START.length());
            if (name.equals(G1_MARK)) {
                markStart = now;
            } else if (name.equals(G1_CLEANUP)) {
                cycleEnd = Double.NaN;
            }
        } else if (line.name(nameStart, nameEnd).equals("concurrent-mark-abort")) {
            if (now >= markStart) {
                EventDraft mark = phase(G1_MARK, now, now - markStart, line);
                mark.flags.add(EventFlag.ABORTED);
                timeline.add(mark);
            }
            markStart = Double.NaN;
            includeInCycle(line);
            endCycle(now, true);
        }
        return true;
    }

    /** G1: "concurrent-mark-end, 0.26 secs]", in JDK 6 without the unit. CMS: "CMS-concurrent-mark: 0.01/0.02 secs]". */
    private boolean readEnd(Line line, int nameStart, double now, double gcId) {
        if (line.skip(DELETED)) {
            return line.skipPast(']');
        }
        int nameEnd = line.position();
        boolean g1 = line.matchesAt(nameEnd - END.length(), END);
        if (!line.skip(g1 ? ',' : ':')) {
            return false;
        }
        line.skipSpaces();
        // CMS first gives the time that its thread was at work; the time on the clock follows.
        if (!g1 && (Double.isNaN(line.decimal()) || !line.skip('/'))) {
            return false;
        }
        double seconds = line.seconds();
        seconds = Double.isNaN(seconds) ? line.decimal() : seconds;
        if (Double.isNaN(seconds) || !line.skip(']')) {
            return false;
        }
        releasePhase();
        EventDraft phase = phase(line.name(nameStart, g1 ? nameEnd - END.length() : nameEnd), now, seconds, line);
        phase.gcId = gcId;
        includeInCycle(line);
        if (g1) {
            timeline.add(phase);
        } else {
            untimed = phase;
        }
        if (phase.name.equals(G1_MARK)) {
            markStart = Double.NaN;
        } else if (phase.name.equals(G1_CLEANUP)) {
            endCycle(now, false);
        }
        return true;
    }

    private static EventDraft phase(String name, double end, double seconds, Line line) {
        EventDraft phase = new EventDraft();
        phase.kind = EventKind.CONCURRENT_PHASE;
        phase.name = name;
        phase.start = end - seconds;
        phase.duration = seconds;
        phase.includeLine(line.number());
        return phase;
    }

    private void releasePhase() {
        EventDraft phase = untimed;
        untimed = null;
        if (phase != null) {
            timeline.add(phase);
            if (phase.name.equals("CMS-concurrent-reset")) {
                endCycle(phase.start + phase.duration, false);
            }
        }
    }

    private void beginCycle(EventDraft pause, double start, String cause) {
        releasePhase();
        cycle = new EventDraft();
        cycle.kind = EventKind.CYCLE;
        cycle.name = "Concurrent Cycle";
        cycle.cause = cause;
        cycle.start = start;
        cycle.includeLine(pause.firstLine());
        cycleEnd = Double.NaN;
    }

    private void includeInCycle(Line line) {
        if (cycle != null) {
            cycle.includeLine(line.number());
        }
    }

    private void endCycle(double end, boolean aborted) {
        double latestEnd = untimed == null ? end : Math.max(end, untimed.start + untimed.duration);
        releasePhase();
        if (cycle != null && !Double.isNaN(latestEnd - cycle.start)) {
            cycle.duration = Math.max(0, latestEnd - cycle.start);
            if (aborted) {
                cycle.flags.add(EventFlag.ABORTED);
            }
            timeline.add(cycle);
        }
        cycle = null;
        cycleEnd = Double.NaN;
    }
}
