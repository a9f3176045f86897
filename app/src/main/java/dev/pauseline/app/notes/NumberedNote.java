package dev.pauseline.app.notes;

import dev.pauseline.model.TimeRange;
import java.util.List;
import java.util.stream.IntStream;

/** A note with the number that stands for it on the charts: its place in time among all the notes of its run. */
public record NumberedNote(int number, Note note) {
    /** Those that meet the range, in order of time. */
    public static List<NumberedNote> within(TimeRange range, List<Note> notes) {
        return all(notes).stream()
                .filter(each -> each.note().range().isNear(range, 0))
                .toList();
    }

    public static List<NumberedNote> all(List<Note> notes) {
        List<Note> ordered = notes.stream().sorted(Note.BY_TIME).toList();
        return IntStream.range(0, ordered.size())
                .mapToObj(i -> new NumberedNote(i + 1, ordered.get(i)))
                .toList();
    }
}
