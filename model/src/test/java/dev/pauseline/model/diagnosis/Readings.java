package dev.pauseline.model.diagnosis;

import dev.pauseline.model.build.Sample;
import dev.pauseline.model.series.ProcessMemoryField;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Readings of the process for a {@link Scenario}. Sizes are megabytes. */
public final class Readings {
    private final Map<ProcessMemoryField, DoubleUnaryOperator> fields = new EnumMap<>(ProcessMemoryField.class);

    public static Readings of(ProcessMemoryField field, DoubleUnaryOperator atTime) {
        return new Readings().and(field, atTime);
    }

    public Readings and(ProcessMemoryField field, DoubleUnaryOperator atTime) {
        fields.put(field, atTime);
        return this;
    }

    public Readings and(ProcessMemoryField field, double level) {
        return and(field, time -> level);
    }

    /** Both ends included. */
    public Scenario addTo(Scenario run, double from, double to, double interval) {
        for (int i = 0; from + i * interval <= to; i++) {
            double time = from + i * interval;
            Sample<ProcessMemoryField> sample = new Sample<>(ProcessMemoryField.class);
            fields.forEach((field, value) -> sample.set(
                    field, value.applyAsDouble(time) * (field == ProcessMemoryField.THREAD_COUNT ? 1 : Scenario.MB)));
            run.at(time, sample);
        }
        return run;
    }

    /** Each second of a run of 1000 s, whose first 100 s are warm-up. */
    public Scenario addTo(Scenario run) {
        return addTo(run, 0, 1000, 1);
    }
}
