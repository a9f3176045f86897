package dev.pauseline.app.window.inspector;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.notes.NumberedNote;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.notes.NoteDialog;
import dev.pauseline.model.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The user's notes: those on the selected event, or with none selected all of the run. */
final class NoteList extends VBox {
    /** More would push the findings out of sight. */
    private static final int AT_FIRST = 3;

    private final RunView view;
    private boolean unfolded;

    NoteList(RunView view) {
        this.view = view;
        setId("note-list");
        Controls.watch(this::refresh, view.notesProperty(), view.selectionProperty(), view.timeModeProperty());
    }

    private void refresh() {
        Optional<Event> selected = view.selectionProperty().get();
        List<NumberedNote> notes = NumberedNote.all(view.notesProperty().get()).stream()
                .filter(each -> selected.isEmpty()
                        || each.note().range().contains(selected.get().start()))
                .toList();
        List<Node> entries = new ArrayList<>(notes.stream()
                .limit(unfolded ? notes.size() : AT_FIRST)
                .map(this::entry)
                .toList());
        if (notes.size() > AT_FIRST) {
            entries.add(Controls.styled(
                    Controls.link(unfolded ? "Show fewer" : "Show all " + notes.size(), () -> {
                        unfolded = !unfolded;
                        refresh();
                    }),
                    "quiet"));
        }
        getChildren()
                .setAll(
                        entries.isEmpty()
                                ? List.of()
                                : List.of(new Section("Your notes", entries.toArray(Node[]::new))));
    }

    private Node entry(NumberedNote each) {
        Note note = each.note();
        Hyperlink when = Controls.link(each.number() + " · " + note.when(view.timeFormat()), () -> goTo(note));
        Node edit = Controls.iconButton(
                "Change or delete this note",
                Feather.EDIT_2,
                () -> new NoteDialog(view, getScene().getWindow()).edit(note));
        return new VBox(
                Controls.row(when, Controls.spacer(), edit), Controls.paragraph(LogText.markedLines(note.text())));
    }

    private void goTo(Note note) {
        if (note.kind() == Note.Kind.PAUSE) {
            view.goTo(note.range().from());
        } else {
            view.zoomAround(note.range());
        }
    }
}
