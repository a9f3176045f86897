package dev.pauseline.app.chart.lanes.plot;

import dev.pauseline.model.Events;
import dev.pauseline.model.Phases;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.store.Rows;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;

/** Picks some rows of the phase tree out of each pause. A picked row inside another is not counted again. */
public final class PhaseValues {
    private final Events pauses;
    private final boolean[] picked;
    private boolean any;

    public PhaseValues(Events pauses, Predicate<PhaseType> wanted) {
        this.pauses = pauses;
        picked = new boolean[pauses.phaseTypes().size()];
        boolean[] covered = new boolean[picked.length];
        for (PhaseType type : pauses.phaseTypes()) {
            PhaseType parent = type.parent();
            boolean inPicked = parent != null && covered[parent.index()] && type.isPartOfParent();
            picked[type.index()] = !inPicked && wanted.test(type);
            covered[type.index()] = inPicked || picked[type.index()];
            any |= picked[type.index()];
        }
    }

    public boolean exist() {
        return any;
    }

    /** NaN for a pause that has none of them. */
    public double sum(int pause) {
        return sum(pause, pauses.phases()::value);
    }

    public double sum(int pause, IntToDoubleFunction ofPhase) {
        Phases phases = pauses.phases();
        Rows rows = pauses.phaseRows(pause);
        double sum = 0;
        boolean found = false;
        for (int phase = rows.from(); phase < rows.to(); phase++) {
            if (picked[phases.type(phase).index()]) {
                sum += ofPhase.applyAsDouble(phase);
                found = true;
            }
        }
        return found ? sum : Double.NaN;
    }
}
