package dev.pauseline.parsers.formats.legacy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The runs whose lines another JVM's have followed. After a restart they never go on, but a parent goes on after the
 * lines of a child that shares its standard output.
 */
final class InterruptedRuns {
    private static final int MAX_KEPT = 8;
    private static final double SAME_START_SECONDS = 0.02;
    private static final int USUAL_WAIT_FACTOR = 3;

    /** Latest first. */
    private final Deque<LegacyRun> runs = new ArrayDeque<>();

    /** The runs that have gone on after another's lines. */
    private final Set<LegacyRun> resumed = new HashSet<>();

    /** When each run started, at the earliest, counted from the start of the first. */
    private final Map<LegacyRun, Double> starts = new HashMap<>();

    /** The other run has just begun, with an event at this uptime. */
    void interrupt(LegacyRun run, LegacyRun by, double uptime) {
        starts.put(by, startOf(run) + run.clock.latest() - uptime);
        keep(run);
    }

    /** The run that an event with this stamp goes on with in place of the current one, if any. */
    @Nullable
    LegacyRun resume(LegacyRun current, Stamp stamp) {
        if (runs.isEmpty() || Math.abs(current.clock.startsLaterBy(stamp)) < SAME_START_SECONDS) {
            return null;
        }
        for (LegacyRun run : runs) {
            if (goesOn(run, current, stamp)) {
                runs.remove(run);
                resumed.add(run);
                keep(current);
                return run;
            }
        }
        return null;
    }

    private void keep(LegacyRun run) {
        if (run.clock.hasUptime() && !run.events.printout.sawExit()) {
            runs.addFirst(run);
        }
        if (runs.size() > MAX_KEPT) {
            runs.removeLast();
        }
    }

    private boolean goesOn(LegacyRun run, LegacyRun current, Stamp stamp) {
        double uptime = stamp.uptime();
        double wait = uptime - run.clock.latest();
        double shift = run.clock.startsLaterBy(stamp);
        if (!(wait >= -Clock.ROUNDING_SECONDS)) {
            return false;
        } else if (!Double.isNaN(shift)) {
            return Math.abs(shift) < SAME_START_SECONDS;
        }
        // With uptime alone, the JVMs' times must keep pace with each other.
        double ahead = startOf(run) + uptime - (startOf(current) + current.clock.latest());
        double jump = uptime - current.clock.latest();
        if (startOf(run) > startOf(current)) {
            return jump < -Clock.ROUNDING_SECONDS && ahead >= -USUAL_WAIT_FACTOR * current.clock.longestWait();
        } else if (resumed.contains(run) || current.events.printout.sawExit()) {
            return jump > 0 && ahead >= -Clock.ROUNDING_SECONDS;
        }
        // This could be a restarted JVM that was idle, so the wait must suit the older one and not the younger.
        return jump > Clock.UNUSUAL_WAIT_FACTOR * Math.max(current.clock.longestWait(), current.clock.first())
                && ahead <= USUAL_WAIT_FACTOR * run.clock.longestWait();
    }

    private double startOf(LegacyRun run) {
        double start = starts.getOrDefault(run, 0.0);
        return Double.isNaN(start) ? 0 : start;
    }
}
