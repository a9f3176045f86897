package dev.pauseline.app.window.notes;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Choices;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.TimeRange;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** Writes a new note into a view, or changes or deletes one. */
public final class NoteDialog {
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.OK_DONE);
    private static final ButtonType DELETE = new ButtonType("Delete", ButtonBar.ButtonData.LEFT);

    private final RunView view;
    private final Window owner;

    public NoteDialog(RunView view, Window owner) {
        this.view = view;
        this.owner = owner;
    }

    /** Offers the selected pause, the moment that was pointed at and the visible range, the likeliest first. */
    public void add(OptionalDouble pointedAt) {
        List<Note> places = new ArrayList<>();
        view.selectionProperty()
                .get()
                .filter(event -> event.kind().isPause() && view.range().contains(event.start()))
                .ifPresent(
                        pause -> places.add(Note.onPause(pause, view.timeline().axis())));
        Note range = Note.onRange(view.range().clippedTo(view.timeline().span()));
        Note moment = momentAt(pointedAt.orElse(view.range().middle()));
        places.addAll(pointedAt.isPresent() ? List.of(moment, range) : List.of(range, moment));
        ask("Add a note", places, SAVE, ButtonType.CANCEL);
    }

    public void addAt(double time) {
        ask(
                "Add a note",
                List.of(
                        momentAt(time),
                        Note.onRange(view.range().clippedTo(view.timeline().span()))),
                SAVE,
                ButtonType.CANCEL);
    }

    private Note momentAt(double time) {
        double at = view.timeline().axis().isTimed() ? time : Math.rint(time);
        return Note.atMoment(
                new TimeRange(at, at).clippedTo(view.timeline().span()).from());
    }

    public void edit(Note note) {
        ask("Note", List.of(note), SAVE, DELETE, ButtonType.CANCEL);
    }

    private void ask(String title, List<Note> places, ButtonType... buttons) {
        ObjectProperty<Note> place = new SimpleObjectProperty<>(places.get(0));
        Node choices = new Choices<>(places, NoteDialog::name, place);
        Controls.setShown(choices, places.size() > 1);
        Label when = Controls.paragraph("", "strong");
        Controls.watch(() -> when.setText(place.get().when(view.timeFormat())), place);
        TextArea text = textArea(place.get().text());
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                title,
                Controls.column(
                        choices, when, text, Controls.label("Enter saves. Shift+Enter starts a new line.", "muted")),
                buttons);
        Button save = (Button) dialog.getDialogPane().lookupButton(SAVE);
        save.setId("save-note");
        Controls.watch(() -> save.setDisable(text.getText().isBlank()), text.textProperty());
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                if (key.isShiftDown()) {
                    text.replaceSelection("\n");
                } else {
                    save.fire();
                }
            }
        });
        dialog.setOnShown(event -> Platform.runLater(text::requestFocus));
        dialog.resultProperty().addListener((observed, before, answer) -> {
            if (SAVE.equals(answer) || DELETE.equals(answer)) {
                List<Note> notes = new ArrayList<>(view.notesProperty().get());
                notes.removeIf(note -> note.id().equals(place.get().id()));
                if (SAVE.equals(answer)) {
                    notes.add(place.get().saying(text.getText().strip()));
                }
                view.notesProperty().set(notes.stream().sorted(Note.BY_TIME).toList());
            }
        });
        dialog.show();
    }

    private static TextArea textArea(String content) {
        TextArea text = new TextArea(LogText.markedLines(content));
        text.setId("note-text");
        text.setAccessibleText("Text of the note");
        text.setWrapText(true);
        text.setPrefRowCount(4);
        text.end();
        text.setTextFormatter(new TextFormatter<>(change -> {
            int excess = change.getControlNewText().length() - Note.LONGEST_TEXT;
            if (excess > 0) {
                change.setText(change.getText()
                        .substring(0, Math.max(0, change.getText().length() - excess)));
            }
            return change;
        }));
        return text;
    }

    private static String name(Note place) {
        return switch (place.kind()) {
            case PAUSE -> "Selected pause";
            case MOMENT -> "This moment";
            case RANGE -> "Visible range";
        };
    }
}
