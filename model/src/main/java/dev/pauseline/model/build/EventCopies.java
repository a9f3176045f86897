package dev.pauseline.model.build;

import dev.pauseline.model.Event;
import dev.pauseline.model.EventType;
import dev.pauseline.model.Events;
import dev.pauseline.model.Phase;

/** Turns a stored event back into a draft, so many seconds later. */
final class EventCopies {
    private EventCopies() {}

    /** Only its type and its time. */
    static EventDraft outline(Events events, int row, double shift) {
        EventType type = events.type(row);
        EventDraft draft = new EventDraft();
        draft.kind = type.kind();
        draft.name = type.name();
        draft.cause = type.cause();
        draft.flags.addAll(type.flags());
        draft.start = events.start(row) + shift;
        draft.duration = events.duration(row);
        return draft;
    }

    static EventDraft whole(Events events, int row, double shift) {
        Event event = events.get(row);
        EventDraft draft = outline(events, row, shift);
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
