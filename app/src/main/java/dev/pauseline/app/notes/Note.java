package dev.pauseline.app.notes;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Event;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.source.TimeAxis;
import dev.pauseline.model.text.Units;
import java.util.Comparator;
import java.util.UUID;

/**
 * What the user wrote about a time in a run.
 *
 * @param id stays the same when the text is changed, in every copy of the note
 * @param range on the run's time axis; of no length for a moment
 * @param text can hold any character, and can be someone else's
 */
public record Note(String id, Kind kind, TimeRange range, String text) {
    public static final int LONGEST_TEXT = 4000;
    public static final Comparator<Note> BY_TIME =
            Comparator.comparingDouble((Note note) -> note.range().from()).thenComparing(Note::id);

    public enum Kind {
        MOMENT,
        RANGE,
        PAUSE
    }

    public static Note atMoment(double time) {
        return blank(Kind.MOMENT, new TimeRange(time, time));
    }

    public static Note onRange(TimeRange range) {
        return blank(Kind.RANGE, range);
    }

    public static Note onPause(Event pause, TimeAxis axis) {
        return blank(Kind.PAUSE, new TimeRange(pause.start(), axis.end(pause.start(), pause.durationSeconds())));
    }

    private static Note blank(Kind kind, TimeRange range) {
        return new Note(UUID.randomUUID().toString(), kind, range, "");
    }

    public Note saying(String other) {
        return new Note(id, kind, range, other);
    }

    /** Under an id of its own. */
    public Note copy() {
        return blank(kind, range).saying(text);
    }

    public boolean saysTheSameAs(Note other) {
        return kind == other.kind && range.equals(other.range) && text.equals(other.text);
    }

    /** The text on one line, safe to show. */
    public String line() {
        return LogText.oneLine(text);
    }

    /** "14:32:05.120", "14:32:05.120, for 55 s" or "14:32:05.120, pause of 99 ms". */
    public String when(TimeFormat time) {
        return switch (kind) {
            case MOMENT -> time.format(range.from());
            case RANGE ->
                time.axis().isTimed()
                        ? time.format(range.from()) + ", for " + Units.duration(range.length())
                        : time.format(range);
            case PAUSE ->
                time.format(range.from()) + (range.length() > 0 ? ", pause of " + Units.duration(range.length()) : "");
        };
    }
}
