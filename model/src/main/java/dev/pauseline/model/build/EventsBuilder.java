package dev.pauseline.model.build;

import dev.pauseline.model.EventFlag;
import dev.pauseline.model.EventTables;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.store.Layout;
import dev.pauseline.model.store.Table;
import dev.pauseline.model.store.TableBuilder;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stores the pauses, or the concurrent events, of a run. */
final class EventsBuilder {
    private final boolean concurrent;
    private final TableBuilder<EventType> table = new TableBuilder<>(Layout.Event.COLUMNS);
    private final Map<EventType, EventType> types = new LinkedHashMap<>();
    private final PhasesBuilder phases = new PhasesBuilder();
    private double lastTime = Double.NEGATIVE_INFINITY;
    private double timeAtCut = Double.NEGATIVE_INFINITY;
    private double longest;
    private @Nullable EventType lastType;

    EventsBuilder(boolean concurrent) {
        this.concurrent = concurrent;
    }

    long count() {
        return table.nextId();
    }

    long nextEventId() {
        return EventTables.eventId(table.nextId(), concurrent);
    }

    /** Rounded stamps can put an event a little before the one ahead of it; searching needs times that rise. */
    double inOrder(double time) {
        lastTime = Math.max(lastTime, time);
        return lastTime;
    }

    void add(EventDraft event, double time, double heapId) {
        table.addRow();
        if (lastType == null || !isOfType(event, lastType)) {
            lastType = typeOf(event);
        }
        table.label(lastType);
        table.set(Layout.Event.TIME, time);
        table.set(Layout.Event.DURATION, event.duration);
        table.set(Layout.Event.GC_ID, event.gcId);
        table.set(Layout.Event.USER, event.userSeconds);
        table.set(Layout.Event.SYSTEM, event.systemSeconds);
        table.set(Layout.Event.REAL, event.realSeconds);
        table.set(Layout.Event.WORKERS, event.workers);
        if (event.firstLine > 0) {
            table.set(Layout.Event.FIRST_LINE, (double) event.firstLine);
            table.set(Layout.Event.LAST_LINE, (double) event.lastLine);
        }
        table.set(Layout.Event.FIRST_PHASE, (double) phases.nextId());
        table.set(Layout.Event.HEAP, heapId);
        phases.add(event.phases);
        longest = Math.max(longest, event.duration);
    }

    /** Has none of its events, and goes on from its time. */
    EventsBuilder cut() {
        EventsBuilder next = new EventsBuilder(concurrent);
        next.timeAtCut = lastTime;
        next.lastTime = lastTime;
        return next;
    }

    /** Whether those events would have had the same times here. */
    boolean endsBefore(EventsBuilder later) {
        return later.timeAtCut <= lastTime
                && (later.count() == 0 || later.table.view().get(Layout.Event.TIME, 0) >= lastTime);
    }

    /** Adds all the events of another, whose heap readings have ids so much higher here. */
    void append(EventsBuilder later, double heapIds) {
        IdentityHashMap<EventType, EventType> own = new IdentityHashMap<>();
        later.types.values().forEach(type -> own.put(type, types.computeIfAbsent(type, added -> added)));
        double phaseIds = (double) phases.nextId();
        table.append(
                later.table.view(),
                type -> own.getOrDefault(type, type),
                Map.of(Layout.Event.FIRST_PHASE, id -> id + phaseIds, Layout.Event.HEAP, id -> id + heapIds));
        phases.append(later.phases);
        lastTime = Math.max(lastTime, later.lastTime);
        longest = Math.max(longest, later.longest);
    }

    private static boolean isOfType(EventDraft event, EventType type) {
        return type.kind() == event.kind
                && type.name().equals(event.name)
                && type.cause().equals(event.cause)
                && (type.flags().isEmpty()
                        ? event.flags.isEmpty()
                        : type.flags().equals(event.flags));
    }

    private EventType typeOf(EventDraft event) {
        EventType type = types.get(new EventType(event.kind, event.name, event.cause, event.flags));
        if (type == null) {
            Set<EventFlag> flags = EnumSet.copyOf(event.flags);
            type = new EventType(event.kind, event.name, event.cause, Collections.unmodifiableSet(flags));
            types.put(type, type);
        }
        return type;
    }

    void dropBefore(double time) {
        Table<EventType> view = table.view();
        int row = view.firstAtLeast(Layout.Event.TIME, time);
        table.dropBefore(view.idOf(row));
        phases.dropBefore(row == view.size() ? phases.nextId() : (long) view.get(Layout.Event.FIRST_PHASE, row));
    }

    Events build(boolean timed) {
        EventTables tables = new EventTables(
                concurrent,
                table.view(),
                List.copyOf(types.values()),
                phases.table(),
                phases.types(),
                phases.workerValues(),
                longest);
        return new Events(tables, timed);
    }
}
