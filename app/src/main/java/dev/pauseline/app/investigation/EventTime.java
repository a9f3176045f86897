package dev.pauseline.app.investigation;

import dev.pauseline.model.Event;
import dev.pauseline.model.Events;
import dev.pauseline.model.Timeline;
import java.util.Optional;
import java.util.stream.Stream;

/** Names an event by when it began and how long it took, which stay the same when its log gains or loses parts. */
public record EventTime(double start, double seconds) {
    private static final double SAME_START = 1e-6;
    private static final double SAME_LENGTH = 1e-8;

    public static EventTime of(Event event) {
        return new EventTime(event.start(), event.durationSeconds());
    }

    public Optional<Event> findIn(Timeline run) {
        return Stream.of(run.pauses(), run.concurrent())
                .filter(events -> rowIn(events) >= 0)
                .findFirst()
                .map(events -> events.get(rowIn(events)));
    }

    int rowIn(Events events) {
        for (int row = events.firstFrom(start - SAME_START);
                row < events.size() && events.start(row) <= start + SAME_START;
                row++) {
            if (Math.abs(events.duration(row) - seconds) <= SAME_LENGTH) {
                return row;
            }
        }
        return -1;
    }
}
