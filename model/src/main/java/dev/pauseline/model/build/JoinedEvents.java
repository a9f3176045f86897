package dev.pauseline.model.build;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventTables;
import dev.pauseline.model.Events;
import dev.pauseline.model.Phase;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;
import java.util.Map;

/** Which of a log's and a recording's events, either pauses or concurrent ones, make up the joined run. */
final class JoinedEvents {
    private final Events logged;
    private final Events recorded;
    private final double shift;
    private final boolean concurrent;

    /** The recording's rows before {@code before} precede the log's events, and those from {@code after} follow them. */
    private final int before;

    private final int after;

    /** For each logged row its recorded twin, and the other way round; -1 if it has none. */
    private final int[] recordedTwins;

    private final int[] loggedTwins;

    JoinedEvents(Events logged, Events recorded, double shift, TimeRange logSpan, boolean concurrent) {
        this.logged = logged;
        this.recorded = recorded;
        this.shift = shift;
        this.concurrent = concurrent;
        recordedTwins = new int[logged.size()];
        loggedTwins = new int[recorded.size()];
        Arrays.fill(recordedTwins, -1);
        int first = recorded.size();
        int last = first;
        if (!logged.isEmpty()) {
            // Either end of a log can cut a pause in two, so for pauses it reaches only as far as its whole ones.
            TimeRange reach = concurrent ? logSpan : new TimeRange(logged.start(0), logged.end(logged.size() - 1));
            Rows shared = recorded.overlapping(new TimeRange(reach.from() - shift, reach.to() - shift));
            first = shared.from();
            last = concurrent ? recorded.firstFrom(reach.to() - shift + Join.EDGE_SECONDS) : shared.to();
        }
        for (int row = 0; row < recorded.size(); row++) {
            loggedTwins[row] = concurrent ? -1 : SameJvm.twin(logged, recorded, row, shift);
            if (loggedTwins[row] >= 0) {
                recordedTwins[loggedTwins[row]] = row;
                first = Math.min(first, row);
                last = Math.max(last, row + 1);
            }
        }
        before = first;
        after = last;
    }

    /** A log of the tag "gc" alone has no phases and no spaces, which the recording then supplies. */
    boolean borrowsDetails() {
        return logged.phaseTypes().isEmpty() && !recorded.phaseTypes().isEmpty();
    }

    int fromRecording() {
        return before + recorded.size() - after;
    }

    /** The joined run's id for an event of the log; NaN if it is none of these. */
    double idOfLogged(long id) {
        return idAt(logged.rowOf(id) < 0 ? -1 : before + logged.rowOf(id));
    }

    double idOfRecorded(long id) {
        int row = recorded.rowOf(id);
        if (row < before) {
            return idAt(row);
        } else if (row >= after) {
            return idAt(before + logged.size() + row - after);
        }
        return idAt(loggedTwins[row] < 0 ? -1 : before + loggedTwins[row]);
    }

    /** Whether the event is in the joined run only because the recording has it. */
    boolean isOnlyRecorded(long id) {
        int row = recorded.rowOf(id);
        return row >= 0 && (row < before || row >= after);
    }

    /** The recording's id for an event of the log, or -1. */
    long twinOfLogged(long id) {
        int row = logged.rowOf(id);
        return row < 0 || recordedTwins[row] < 0 ? -1 : recorded.id(recordedTwins[row]);
    }

    private double idAt(int row) {
        return row < 0 ? Double.NaN : (double) EventTables.eventId(row, concurrent);
    }

    /** The map gives the id of each joined event's heap reading. */
    Events build(Map<Double, Double> heapIds) {
        EventsBuilder joined = new EventsBuilder(concurrent);
        for (int row = 0; row < before; row++) {
            add(joined, draft(recorded, row, shift), heapIds);
        }
        for (int row = 0; row < logged.size(); row++) {
            EventDraft draft = draft(logged, row, 0);
            if (borrowsDetails() && recordedTwins[row] >= 0) {
                draft.phases.addAll(draft(recorded, recordedTwins[row], shift).phases);
            }
            add(joined, draft, heapIds);
        }
        for (int row = after; row < recorded.size(); row++) {
            add(joined, draft(recorded, row, shift), heapIds);
        }
        return joined.build(true);
    }

    private void add(EventsBuilder joined, EventDraft draft, Map<Double, Double> heapIds) {
        double time = joined.inOrder(concurrent ? draft.start + draft.duration : draft.start);
        joined.add(draft, time, heapIds.getOrDefault((double) joined.nextEventId(), Double.NaN));
    }

    private static EventDraft draft(Events events, int row, double shift) {
        Event event = events.get(row);
        EventDraft draft = new EventDraft();
        draft.kind = event.kind();
        draft.name = event.type().name();
        draft.cause = event.type().cause();
        draft.flags.addAll(event.type().flags());
        draft.start = event.start() + shift;
        draft.duration = event.durationSeconds();
        draft.gcId = events.gcId(row);
        draft.userSeconds = events.userSeconds(row);
        draft.systemSeconds = events.systemSeconds(row);
        draft.realSeconds = events.realSeconds(row);
        draft.workers = events.workers(row);
        event.lines().ifPresent(lines -> {
            draft.includeLine(lines.first());
            draft.includeLine(lines.last());
        });
        for (Phase phase : event.phases()) {
            PhaseDraft copy =
                    draft.addPhase(phase.depth(), phase.name(), phase.type().unit(), phase.value());
            copy.min = phase.min().orElse(Double.NaN);
            copy.max = phase.max().orElse(Double.NaN);
            phase.workers().ifPresent(workers -> copy.workers = workers);
            if (!phase.perWorker().isEmpty()) {
                copy.perWorker = phase.perWorker().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray();
            }
        }
        return draft;
    }
}
