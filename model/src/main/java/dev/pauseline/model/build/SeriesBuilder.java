package dev.pauseline.model.build;

import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import dev.pauseline.model.store.TableBuilder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Stores the samples of one series. */
final class SeriesBuilder {
    /** Labels can be thread names, of which a long run has no end. */
    private static final int MAX_SHARED_LABELS = 10_000;

    private final TableBuilder<String> table;
    private final Map<String, String> labels = new HashMap<>();
    private double lastTime = Double.NEGATIVE_INFINITY;

    SeriesBuilder(int fieldCount) {
        table = new TableBuilder<>(Layout.Sample.FIRST_FIELD + fieldCount);
    }

    long add(double time, double eventId, Sample<?> sample) {
        long id = table.addRow();
        lastTime = Math.max(lastTime, time);
        table.set(Layout.Sample.TIME, lastTime);
        table.set(Layout.Sample.EVENT, eventId);
        table.set(Layout.Sample.FIRST_FIELD, sample.values);
        if (!sample.label.isEmpty()) {
            table.label(shared(sample.label));
        }
        return id;
    }

    long nextId() {
        return table.nextId();
    }

    /** Adds all the samples of a series that has some. */
    void append(SeriesBuilder later, DoubleUnaryOperator eventIds) {
        double earliest = lastTime;
        table.append(
                later.view(),
                this::shared,
                Map.of(Layout.Sample.TIME, time -> Math.max(earliest, time), Layout.Sample.EVENT, eventIds));
        lastTime = Math.max(lastTime, later.lastTime);
    }

    private String shared(String label) {
        if (labels.size() < MAX_SHARED_LABELS) {
            labels.putIfAbsent(label, label);
        }
        return labels.getOrDefault(label, label);
    }

    void dropBefore(double time) {
        Table<String> view = table.view();
        table.dropBefore(view.idOf(view.firstAtLeast(Layout.Sample.TIME, time)));
    }

    Table<String> view() {
        return table.view();
    }
}
