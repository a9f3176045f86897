package dev.pauseline.parsers.formats.jfr;

import dev.pauseline.model.Collector;
import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.build.EventDraft;
import dev.pauseline.model.series.HeapField;
import dev.pauseline.model.series.HeapField.Figure;
import dev.pauseline.model.series.Space;
import dev.pauseline.parsers.formats.jfr.chunk.Struct;
import java.util.ArrayList;
import java.util.List;

/** The sizes that one event gives for before or after a collection. Capacities count only after it. */
final class HeapSummary implements Detail.Content {
    private record Size(HeapField field, double bytes) {}

    private final boolean after;
    private final List<Size> sizes = new ArrayList<>(2);

    HeapSummary(boolean after) {
        this.after = after;
    }

    void whole(double used, double capacity) {
        add(after ? HeapField.USED_AFTER : HeapField.USED_BEFORE, used, HeapField.CAPACITY, capacity);
    }

    void space(Space space, Struct figures, String capacityField) {
        space(space, figures.number("used"), figures.number(capacityField));
    }

    void space(Space space, double used, double capacity) {
        add(
                HeapField.of(space, after ? Figure.AFTER : Figure.BEFORE),
                used,
                HeapField.of(space, Figure.CAPACITY),
                capacity);
    }

    private void add(HeapField usedField, double used, HeapField capacityField, double capacity) {
        sizes.add(new Size(usedField, used));
        if (after) {
            sizes.add(new Size(capacityField, capacity));
        }
    }

    @Override
    public void addTo(EventDraft owner, Configuration jvm) {
        // Young pauses run inside a G1 or CMS cycle, so its "before" and "after" are no transition. The "after" of one
        // that was given up dates from before the full collection that replaced it.
        boolean spansPauses = owner.kind == EventKind.CYCLE && (jvm.uses(Collector.G1) || jvm.uses(Collector.CMS));
        if (!spansPauses || (after && !owner.flags.contains(EventFlag.ABORTED))) {
            for (Size size : sizes) {
                owner.heap().set(size.field, size.bytes);
            }
        }
    }
}
