package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.Phases;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.store.Rows;
import java.util.Optional;

/**
 * A worker that was busy with one phase for much of a pause while the others had run out of work. Their waiting is
 * logged as termination, which makes that seem the largest phase.
 *
 * @param phase as the log names it
 * @param seconds that worker's time in the phase
 */
public record Straggler(String phase, PhaseCategory category, double seconds) {
    /** Of the pause, for what the slowest worker took beyond the mean. One of two workers can reach a half. */
    private static final double LEAST_WAIT_SHARE = 1.0 / 3;

    /** Empty if the work was even, or the source has no times for each worker. */
    public static Optional<Straggler> in(Events pauses, int row) {
        Phases phases = pauses.phases();
        Rows tree = pauses.phaseRows(row);
        Straggler worst = null;
        double longestWait = LEAST_WAIT_SHARE * pauses.duration(row);
        for (int phase = tree.from(); phase < tree.to(); phase++) {
            double wait = phases.max(phase) - phases.value(phase);
            PhaseType type = phases.type(phase);
            PhaseCategory category = wait > longestWait && type.unit() == PhaseUnit.WORKER_TIME
                    ? PhaseCategory.of(type.name()).orElse(null)
                    : null;
            if (category != null && category != PhaseCategory.TERMINATION) {
                worst = new Straggler(type.name(), category, phases.max(phase));
                longestWait = wait;
            }
        }
        return Optional.ofNullable(worst);
    }
}
