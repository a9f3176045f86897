package dev.pauseline.model;

import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.store.Table;
import java.util.List;

/** The tables behind one list of events. */
public record EventTables(
        boolean concurrent,
        Table<EventType> events,
        List<EventType> eventTypes,
        Table<PhaseType> phases,
        List<PhaseType> phaseTypes,
        Table<Void> workerValues,
        double longestSeconds) {

    /** Pauses and concurrent events share one space of ids: even ones are pauses. */
    public static long eventId(long rowId, boolean concurrent) {
        return rowId * 2 + (concurrent ? 1 : 0);
    }
}
