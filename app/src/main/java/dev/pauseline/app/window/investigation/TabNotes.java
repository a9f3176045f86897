package dev.pauseline.app.window.investigation;

import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.investigation.Source;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.run.RunPane;
import dev.pauseline.app.window.tabs.WorkTab;
import dev.pauseline.model.Timeline;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives the runs of a tab their notes, and writes what the user changes into the notebook. */
final class TabNotes {
    private final WorkTab tab;
    private final Notebook notebook;
    private final Supplier<List<Source>> sources;
    /** The notes that came with a handed-over file. They enter the notebook only if the user changes them. */
    private SavedTab brought;

    private boolean refreshing;

    TabNotes(WorkTab tab, Notebook notebook, Supplier<List<Source>> sources, SavedTab saved) {
        this.tab = tab;
        this.notebook = notebook;
        this.sources = sources;
        brought = saved.withRuns(List.of());
        saved.runs().stream().filter(run -> !run.notes().isEmpty()).forEach(this::bring);
        Controls.watch(this::watchPane, tab.runProperty());
    }

    private void watchPane() {
        RunPane pane = tab.runProperty().get();
        if (pane != null && pane.getProperties().put(this, true) == null) {
            Controls.watch(this::refresh, pane.view().timelineProperty());
            pane.view().notesProperty().addListener((observed, before, after) -> {
                if (!refreshing) {
                    store(pane.view().timeline(), before, after);
                }
            });
        }
        refresh();
    }

    void refresh() {
        RunPane pane = tab.runProperty().get();
        List<Note> notes = pane == null ? List.of() : of(pane.view().timeline());
        if (pane != null && !notes.equals(pane.view().notesProperty().get())) {
            refreshing = true;
            pane.view().notesProperty().set(notes);
            refreshing = false;
        }
    }

    /** The user's own wording of a note wins. */
    List<Note> of(Timeline run) {
        Map<String, Note> byId = new HashMap<>();
        brought.notesOf(run).forEach(note -> byId.put(note.id(), note));
        notebook.notesOf(run).forEach(note -> byId.put(note.id(), note));
        return byId.values().stream().sorted(Note.BY_TIME).toList();
    }

    /** Every note on the tab's runs, and those that came with it and have found no run. */
    List<SavedRun> all() {
        Map<String, SavedRun> byId = new LinkedHashMap<>();
        brought.runs().forEach(run -> run.notes().forEach(note -> byId.put(note.id(), run.withNotes(List.of(note)))));
        tab.runs().forEach(run -> of(run).forEach(note -> byId.put(note.id(), SavedRun.of(run, note))));
        return List.copyOf(byId.values());
    }

    /** The notes of the tab's sources whose runs are not there. */
    List<SavedRun> withoutRun() {
        Map<String, SavedRun> byId = new LinkedHashMap<>();
        Stream.concat(brought.runs().stream(), notebook.writtenOn(sources.get()).stream())
                .filter(run -> run.key().findIn(tab.runs()).isEmpty())
                .forEach(run -> run.notes().forEach(note -> byId.put(note.id(), run.withNotes(List.of(note)))));
        return List.copyOf(byId.values());
    }

    List<SavedRun> brought() {
        return brought.runs();
    }

    /** Takes in someone else's notes. */
    void bring(SavedRun noted) {
        SavedRun entry = new SavedRun(noted.key(), noted.clock(), Optional.empty(), noted.notes());
        brought = brought.withRuns(
                Stream.concat(brought.runs().stream(), Stream.of(entry)).toList());
        refresh();
    }

    private void store(Timeline run, List<Note> before, List<Note> after) {
        before.stream().filter(note -> !after.contains(note)).forEach(notebook::giveUp);
        try {
            for (Note note : before) {
                if (after.stream().noneMatch(other -> other.id().equals(note.id()))) {
                    brought = brought.withoutNote(note.id());
                    notebook.remove(note.id());
                }
            }
            for (Note note : after) {
                if (!before.contains(note)) {
                    notebook.put(sources.get(), run, note);
                }
            }
        } catch (IOException e) {
            Dialogs.tell(
                    tab.getTabPane().getScene().getWindow(),
                    "The note was not stored",
                    e.getMessage() + " It holds until you quit. To keep it, use File > Save Investigation.");
        }
    }
}
