package dev.pauseline.model.compare;

import dev.pauseline.model.Coverage;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Measurement;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.Trouble;
import dev.pauseline.model.findings.Variant;
import dev.pauseline.model.stats.Quantity;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One of the runs of a {@link Choice}.
 *
 * @param name that of its input, and more where another has the same
 */
public record Contender(String name, ComparedRun run) {
    /** The last line of a log can lie well before the end of its run. */
    private static final double EARLY_SHARE = 0.9;

    public enum Standing {
        /** It meets the goal, or there is none. */
        ELIGIBLE,
        MISSES_GOAL,
        /** Its input is too thin to vouch for it, or would not show its stalls. */
        UNKNOWN,
        /** It crashed, ran out of memory, or was about to. */
        FAILED
    }

    public Standing standing() {
        if (failure().isPresent()) {
            return Standing.FAILED;
        } else if (run.missesGoal()) {
            return Standing.MISSES_GOAL;
        }
        return whyUnknown().isPresent() ? Standing.UNKNOWN : Standing.ELIGIBLE;
    }

    /** A GC log does not hold the OutOfMemoryError that a full heap ends in. */
    Optional<Finding> failure() {
        return run.failure()
                .or(() -> Stream.of(Trouble.LIVE_SET_GROWTH, Trouble.MEMORY_LIMIT)
                        .flatMap(trouble -> run.diagnosis().findings().find(trouble).stream())
                        .filter(finding -> finding.severity() == Severity.CRITICAL)
                        .findFirst());
    }

    /** Whether it stops early without an exit, as a JVM does that is killed, where the other ran on to its own. */
    boolean breaksOffBefore(Contender other) {
        return run.timeline().coverage().farewell() == Coverage.Farewell.MISSING
                && other.run.timeline().coverage().farewell() == Coverage.Farewell.PRINTED
                && run.timeline().span().length()
                        < EARLY_SHARE * other.run.timeline().span().length();
    }

    /** A clause on what its input lacks. */
    Optional<String> whyUnknown() {
        if (run.thinness().isPresent()) {
            return Optional.of(run.thinness().get().seen());
        } else if (run.timeline().jvm().stallsThreads()
                && run.diagnosis().findings().isUnchecked(Trouble.COLLECTOR_OUTRUN)) {
            return Optional.of("its stalls would not show");
        }
        return Double.isNaN(lostPercent()) ? Optional.of("the time paused is not known") : Optional.empty();
    }

    /** The share of time paused or stalled. */
    double lostPercent() {
        double stalled = run.value(Figure.STALLED_SHARE);
        return 100 - run.value(Figure.THROUGHPUT) + (Double.isNaN(stalled) ? 0 : stalled);
    }

    /** Its longest pause or stall after warm-up, or a longer stop by which it missed the goal. Zero if it has none. */
    double longestWaitSeconds() {
        DoubleStream misses = run.diagnosis().findings().found().stream()
                .filter(Variant.GOAL_MISSED::matches)
                .map(Finding::measurement)
                .filter(measurement -> measurement.quantity() == Quantity.SECONDS)
                .mapToDouble(Measurement::value);
        return DoubleStream.concat(DoubleStream.of(run.value(Figure.MAX), run.value(Figure.LONGEST_STALL)), misses)
                .filter(seconds -> seconds > 0)
                .max()
                .orElse(0);
    }
}
