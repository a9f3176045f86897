package dev.pauseline.model;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Which run a timeline is of. Unlike a place in a list, it survives sorting and reading again.
 *
 * @param log the name that the rotated parts of its log share
 * @param sender the pod, host or process that a wrapper names; or empty
 * @param start which start of a JVM it is among those of that log and sender, from 1
 * @param jvmStart the clock time at which the run's time axis begins, where known
 */
public record RunId(String log, String sender, int start, Optional<Instant> jvmStart) {
    /** Clock times are worked out from rounded stamps, which differ a little with the lines that were read. */
    private static final Duration SAME_START = Duration.ofSeconds(1);

    /** This run among those of another read. Older parts may have come or gone, so the clock decides if it can. */
    public Optional<Timeline> findIn(List<Timeline> runs) {
        return runs.stream()
                .filter(run -> couldBe(run.id()))
                .min(Comparator.comparingInt(run -> Math.abs(run.id().start - start)));
    }

    private boolean couldBe(RunId other) {
        if (!log.equals(other.log) || !sender.equals(other.sender)) {
            return false;
        }
        if (jvmStart.isEmpty() || other.jvmStart.isEmpty()) {
            return start == other.start;
        }
        return Duration.between(jvmStart.get(), other.jvmStart.get()).abs().compareTo(SAME_START) < 0;
    }
}
