package dev.pauseline.model;

import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.phases.PhaseUnit;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * One row of an event's phase tree. {@link PhaseUnit} says what the numbers measure.
 *
 * @param perWorker each worker's value where the source gives them, NaN for a worker that took no part
 */
public record Phase(
        PhaseType type,
        double value,
        OptionalDouble min,
        OptionalDouble max,
        OptionalInt workers,
        List<Double> perWorker) {

    public String name() {
        return type.name();
    }

    /** 0 for a phase directly within its event. */
    public int depth() {
        return type.depth();
    }

    /** The workers' average where several shared the phase. Empty for a row that counts things, such as cards. */
    public OptionalDouble seconds() {
        return type.unit().isTime() ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
}
