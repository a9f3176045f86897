package dev.pauseline.model.stats;

import dev.pauseline.model.Events;
import dev.pauseline.model.Phases;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.phases.PhaseUnit;
import dev.pauseline.model.store.Rows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The phase trees of the events in a range, added up. */
public final class PhaseTable {
    /**
     * One place in the tree.
     *
     * @param values seconds or counts, as the type's unit says; its {@link Tally#maxRow} is the row of the event
     * @param slowestWorker the longest time of one worker in each occurrence; empty unless the phase is per worker
     */
    public record Row(PhaseType type, Tally values, Tally slowestWorker) {}

    private final List<Row> rows = new ArrayList<>();

    private PhaseTable() {}

    public static PhaseTable of(Events events, TimeRange range) {
        List<PhaseType> types = events.phaseTypes();
        Row[] byIndex = new Row[types.size()];
        for (PhaseType type : types) {
            byIndex[type.index()] = new Row(type, new Tally(), new Tally());
        }
        Rows within = events.overlapping(range);
        for (int event = within.from(); event < within.to(); event++) {
            add(events, event, byIndex);
        }
        PhaseTable table = new PhaseTable();
        table.addChildrenOf(null, byIndex);
        return table;
    }

    private static void add(Events events, int event, Row[] byIndex) {
        Phases phases = events.phases();
        Rows tree = events.phaseRows(event);
        for (int phase = tree.from(); phase < tree.to(); phase++) {
            PhaseType type = phases.type(phase);
            Row row = byIndex[type.index()];
            row.values.add(phases.value(phase), event);
            if (type.unit() == PhaseUnit.WORKER_TIME) {
                row.slowestWorker.add(phases.max(phase), event);
            }
        }
    }

    private void addChildrenOf(@Nullable PhaseType parent, Row[] byIndex) {
        for (int i = parent == null ? 0 : parent.index() + 1; i < byIndex.length; i++) {
            Row row = byIndex[i];
            if (row.type.parent() == parent && row.values.count() > 0) {
                rows.add(row);
                addChildrenOf(row.type, byIndex);
            }
        }
    }

    /** The phases that occur in the range, each followed by its children. */
    public List<Row> rows() {
        return List.copyOf(rows);
    }

    /** Seconds by phase name, wherever in the tree the name occurs. Per-worker phases count their average. */
    public Map<String, Tally> timesByName() {

        Map<String, Tally> byName = new LinkedHashMap<>();
        for (Row row : rows) {
            if (row.type.unit().isTime()) {
                byName.computeIfAbsent(row.type.name(), name -> new Tally()).addAll(row.values);
            }
        }
        return byName;
    }
}
