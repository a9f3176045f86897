package dev.pauseline.model.build;

import dev.pauseline.model.phases.PhaseUnit;
import org.jspecify.annotations.Nullable;

/** One row of a phase tree, as a reader fills it in. {@link PhaseUnit} says what the numbers measure. */
public final class PhaseDraft {
    /** The parent is the nearest earlier row of smaller depth, so a line's indentation can serve. */
    public int depth;

    public final String name;
    public final PhaseUnit unit;
    public double value;
    public double min = Double.NaN;
    public double max = Double.NaN;
    public double workers = Double.NaN;
    public double @Nullable [] perWorker;

    public PhaseDraft(int depth, String name, PhaseUnit unit, double value) {
        this.depth = depth;
        this.name = name;
        this.unit = unit;
        this.value = value;
    }
}
