package dev.pauseline.model;

import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** The phase trees of a list of events, one after the other. {@link Events#phaseRows} says which rows are whose. */
public final class Phases {
    private final Table<PhaseType> table;
    private final Table<Void> workerValues;

    Phases(Table<PhaseType> table, Table<Void> workerValues) {
        this.table = table;
        this.workerValues = workerValues;
    }

    public int size() {
        return table.size();
    }

    public PhaseType type(int row) {
        return Objects.requireNonNull(table.label(row));
    }

    public double value(int row) {
        return table.get(Layout.Phase.VALUE, row);
    }

    public double min(int row) {
        return table.get(Layout.Phase.MIN, row);
    }

    public double max(int row) {
        return table.get(Layout.Phase.MAX, row);
    }

    public Phase get(int row) {
        double workers = table.get(Layout.Phase.WORKERS, row);
        return new Phase(
                type(row),
                value(row),
                optional(min(row)),
                optional(max(row)),
                Double.isNaN(workers) ? OptionalInt.empty() : OptionalInt.of((int) workers),
                perWorker(row));
    }

    private List<Double> perWorker(int row) {
        double first = table.get(Layout.Phase.FIRST_WORKER_VALUE, row);
        int from = Double.isNaN(first) ? -1 : workerValues.rowOf((long) first);
        if (from < 0) {
            return List.of();
        }
        int count = (int) table.get(Layout.Phase.WORKER_VALUE_COUNT, row);
        return Arrays.stream(workerValues.copy(0, from, from + count)).boxed().toList();
    }

    private static OptionalDouble optional(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
