package dev.pauseline.parsers.formats.hotspot;

import dev.pauseline.model.build.DiagnosticsBuilder;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.model.text.Units;

/** Keeps time from running backwards in a log that has clock times and no uptime. */
public final class ClockSteps {
    private static final double SMALLEST_STEP_SECONDS = 5;

    private final DiagnosticsBuilder diagnostics;
    private double steppedSeconds;
    private double previous;
    private boolean behind;

    public ClockSteps(DiagnosticsBuilder diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** By how much the clock has been set back so far. */
    public double seconds() {
        return steppedSeconds;
    }

    /** The time on the axis. One stamp that goes back is taken for damage, and two for a clock that was set back. */
    public double mend(double stampedSeconds, long line) {
        double time = stampedSeconds + steppedSeconds;
        if (Double.isNaN(time)) {
            return time;
        }
        double step = previous - time;
        if (step <= SMALLEST_STEP_SECONDS) {
            behind = false;
            previous = time;
        } else if (behind) {
            behind = false;
            steppedSeconds += step;
            diagnostics.warn(
                    line,
                    ProblemKind.INEXACT,
                    "the clock was set back by " + Units.duration(step)
                            + " and the log has no uptime, so later events are shown that much later than they are stamped");
        } else {
            behind = true;
        }
        return previous;
    }
}
