package dev.pauseline.model.build;

import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import dev.pauseline.model.store.TableBuilder;
import java.util.HashMap;
import java.util.Map;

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
            if (labels.size() < MAX_SHARED_LABELS) {
                labels.putIfAbsent(sample.label, sample.label);
            }
            table.label(labels.getOrDefault(sample.label, sample.label));
        }
        return id;
    }

    void dropBefore(double time) {
        Table<String> view = table.view();
        table.dropBefore(view.idOf(view.firstAtLeast(Layout.Sample.TIME, time)));
    }

    Table<String> view() {
        return table.view();
    }
}
