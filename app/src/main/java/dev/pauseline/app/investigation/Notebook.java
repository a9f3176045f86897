package dev.pauseline.app.investigation;

import dev.pauseline.app.notes.Note;
import dev.pauseline.model.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every note that this user has written, whether or not its tab is open. Each change goes to the disk at once. */
public final class Notebook {
    private final StoredInvestigation file;
    /** Changes that could not be written. They hold here, and are tried again with the next. */
    private final List<UnaryOperator<Investigation>> unwritten = new ArrayList<>();

    private final List<Note> givenUp = new ArrayList<>();
    private @Nullable Investigation content;

    /** The trouble is told in a sentence for the user whenever the notes cannot be read whole. */
    public Notebook(Path folder, Consumer<String> trouble) {
        file = new StoredInvestigation(folder.resolve("notes.json"), trouble);
    }

    /** Whether there may be notes that it does not list. */
    public boolean isInDoubt() {
        tabs();
        return file.isInDoubt();
    }

    /** Remembers, until Pauseline quits, that the user has reworded or deleted this note. */
    public void giveUp(Note note) {
        givenUp.add(note);
    }

    public boolean wasGivenUp(Note note) {
        return givenUp.stream().anyMatch(note::saysTheSameAs);
    }

    /** Takes in what other instances have written. */
    public void refresh() {
        content = null;
    }

    /** The notes, by the sources that were open when they were written. */
    public List<SavedTab> tabs() {
        if (content == null) {
            content = withUnwritten(file.read());
        }
        return content.tabs();
    }

    public List<Note> notesOf(Timeline run) {
        return tabs().stream().flatMap(tab -> tab.notesOf(run).stream()).toList();
    }

    /** What was written on any of these sources, whichever runs they hold now. */
    public List<SavedRun> writtenOn(List<Source> sources) {
        return tabs().stream()
                .filter(tab -> tab.sources().stream()
                        .anyMatch(source -> sources.stream().anyMatch(source::isAt)))
                .flatMap(tab -> tab.runs().stream())
                .toList();
    }

    /** Adds a note, or replaces the one with its id. */
    public void put(List<Source> sources, Timeline run, Note note) throws IOException {
        SavedRun entry = SavedRun.of(run, note);
        change(stored -> {
            List<SavedTab> tabs = new ArrayList<>(without(stored, note.id()).tabs());
            List<SavedRun> runs = new ArrayList<>();
            tabs.stream().filter(tab -> tab.sources().equals(sources)).forEach(tab -> runs.addAll(tab.runs()));
            tabs.removeIf(tab -> tab.sources().equals(sources));
            runs.add(entry);
            tabs.add(SavedTab.of(sources, runs));
            return new Investigation(tabs, 0);
        });
    }

    public void remove(String noteId) throws IOException {
        change(stored -> without(stored, noteId));
    }

    private static Investigation without(Investigation stored, String noteId) {
        return new Investigation(
                stored.tabs().stream()
                        .map(tab -> tab.withoutNote(noteId))
                        .filter(tab -> !tab.runs().isEmpty())
                        .toList(),
                0);
    }

    private void change(UnaryOperator<Investigation> change) throws IOException {
        unwritten.add(change);
        refresh();
        file.change(this::withUnwritten);
        unwritten.clear();
    }

    private Investigation withUnwritten(Investigation stored) {
        Investigation changed = stored;
        for (UnaryOperator<Investigation> change : unwritten) {
            changed = change.apply(changed);
        }
        return changed;
    }
}
