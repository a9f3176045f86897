package dev.pauseline.model.build;

import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.store.Rows;
import java.util.Arrays;

/** Which of a log's and a recording's events, either pauses or concurrent ones, make up the joined run. */
final class JoinedEvents {
    private final Events logged;
    private final Events recorded;
    private final double shift;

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

    /** Adds the log's events, between those that only the recording has. */
    void addTo(Concatenation.Piece log, Concatenation.Piece recording) {
        recording.addEvents(recorded, new Rows(0, before));
        log.addEvents(logged, logged.all(), this::loggedWithDetails);
        recording.addEvents(recorded, new Rows(after, recorded.size()));
        for (int row = before; row < after; row++) {
            if (loggedTwins[row] >= 0) {
                recording.samePause(row, log, loggedTwins[row]);
            }
        }
    }

    private EventDraft loggedWithDetails(int row) {
        EventDraft draft = EventCopies.whole(logged, row, 0);
        if (borrowsDetails() && recordedTwins[row] >= 0) {
            draft.phases.addAll(EventCopies.whole(recorded, recordedTwins[row], shift).phases);
        }
        return draft;
    }
}
