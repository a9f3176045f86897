package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.Phases;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.store.Rows;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A worker that was busy with one phase for much of a pause while the others had run out of work. Their waiting is
 * logged as termination, or not at all if they never started, which hides the phase that took the time.
 *
 * @param phase as the log names it
 * @param seconds that worker's time in the phase
 * @param worker its number, if the source has the time of each worker
 */
public record Straggler(String phase, PhaseCategory category, double seconds, OptionalInt worker) {
    /** Of the pause, for what the slowest worker took beyond the mean. One of two workers can reach a half. */
    private static final double LEAST_WAIT_SHARE = 1.0 / 3;

    /** Empty if the work was even, or the source has no times of workers. */
    public static Optional<Straggler> in(Events pauses, int row) {
        return in(pauses, row, LEAST_WAIT_SHARE * pauses.duration(row));
    }

    /** Also a lesser one, if the pause grew by waiting and that worker accounts for half of it. */
    public static Optional<Straggler> behind(Timeline timeline, int row) {
        return in(timeline.pauses(), row)
                .or(() -> PhaseGrowth.of(timeline, row)
                        .filter(PhaseGrowth::isOfWaiting)
                        .flatMap(growth ->
                                in(timeline.pauses(), row, (growth.phaseSeconds() - growth.usualPhaseSeconds()) / 2)));
    }

    private static Optional<Straggler> in(Events pauses, int row, double leastWait) {
        Phases phases = pauses.phases();
        Rows tree = pauses.phaseRows(row);
        Straggler worst = null;
        double longestWait = leastWait;
        for (int phase = tree.from(); phase < tree.to(); phase++) {
            double wait = phases.max(phase) - phases.value(phase);
            PhaseType type = phases.type(phase);
            PhaseCategory category = wait > longestWait && type.unit() == PhaseUnit.WORKER_TIME
                    ? PhaseCategory.of(type.name()).orElse(null)
                    : null;
            if (category != null && category != PhaseCategory.TERMINATION) {
                worst = new Straggler(
                        type.name(),
                        category,
                        phases.max(phase),
                        slowest(phases.get(phase).perWorker()));
                longestWait = wait;
            }
        }
        return Optional.ofNullable(worst);
    }

    /** A worker that took no part has NaN. */
    private static OptionalInt slowest(List<Double> seconds) {
        return IntStream.range(0, seconds.size())
                .filter(worker -> seconds.get(worker) >= 0)
                .reduce((one, other) -> seconds.get(other) > seconds.get(one) ? other : one);
    }

    /** "Worker 3 held the others up. It spent 61 ms in Ext Root Scanning." */
    public String sentence() {
        return (worker.isPresent() ? "Worker " + worker.getAsInt() : "One worker") + " held the others up. It spent "
                + Units.duration(seconds) + " in " + phase + ".";
    }
}
