package dev.pauseline.app.investigation;

import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.TimeAxis;
import java.util.List;
import java.util.Optional;

/**
 * What is kept of one run.
 *
 * @param clock what its times mean, so that its notes can be listed without its source
 */
public record SavedRun(RunKey key, TimeAxis clock, Optional<SavedView> view, List<Note> notes) {
    public static SavedRun of(Timeline run, Note note) {
        return new SavedRun(RunKey.of(run, note.range().from()), run.axis(), Optional.empty(), List.of(note));
    }

    public SavedRun withNotes(List<Note> others) {
        return new SavedRun(key, clock, view, others);
    }

    public boolean isViewOf(Timeline run, List<Timeline> all) {
        return view.isPresent()
                && key.isOf(run)
                && key.findIn(all).filter(found -> found.id().equals(run.id())).isPresent();
    }
}
