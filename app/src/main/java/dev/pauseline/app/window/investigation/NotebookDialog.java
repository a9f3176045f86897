package dev.pauseline.app.window.investigation;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.investigation.Notebook;
import dev.pauseline.app.investigation.SavedRun;
import dev.pauseline.app.investigation.SavedTab;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;

/** Lists notes without their runs. */
final class NotebookDialog {
    private NotebookDialog() {}

    /** All of the user's notes, the source that was last written on first. */
    static void show(Window owner, Notebook notebook, Consumer<SavedTab> open, Runnable changed) {
        VBox list = Controls.styled(Controls.column(), "note-listing");
        Dialog<ButtonType> dialog = dialog(owner, "All notes", list);
        for (SavedTab tab : notebook.tabs()) {
            Hyperlink name = Controls.styled(
                    Controls.link(tab.name(), () -> {
                        dialog.close();
                        open.accept(SavedTab.of(tab.sources(), List.of())
                                .withShown(tab.runs().stream().findFirst().map(SavedRun::key)));
                    }),
                    "strong");
            name.setTooltip(
                    Controls.tooltip(LogText.oneLine(tab.sources().get(0).path())));
            VBox section = Controls.column(name);
            for (SavedRun run : inOrder(tab.runs())) {
                for (Note note : run.notes()) {
                    HBox row = Controls.row(Controls.growing(entry(run, note)));
                    row.getChildren().add(Controls.iconButton("Delete this note", Feather.TRASH_2, () -> {
                        if (delete(owner, notebook, note)) {
                            Controls.setShown(row, false);
                            changed.run();
                        }
                    }));
                    section.getChildren().add(row);
                }
            }
            list.getChildren().add(0, section);
        }
        if (list.getChildren().isEmpty()) {
            list.getChildren()
                    .add(Controls.paragraph("You have written no notes yet. Right-click a chart to add one.", "muted"));
        }
        dialog.show();
    }

    private static boolean delete(Window owner, Notebook notebook, Note note) {
        boolean sure = Dialogs.confirm(owner, "Delete this note?", note.line(), "Delete");
        try {
            if (sure) {
                notebook.giveUp(note);
                notebook.remove(note.id());
            }
        } catch (IOException e) {
            Dialogs.notWritten(owner, "The note was not deleted", e);
        }
        return sure;
    }

    static void show(Window owner, List<SavedRun> runs) {
        dialog(owner, "Kept notes", listing(runs)).show();
    }

    static Node listing(List<SavedRun> runs) {
        VBox list = Controls.styled(Controls.column(), "note-listing");
        inOrder(runs)
                .forEach(run -> run.notes().forEach(note -> list.getChildren().add(entry(run, note))));
        return list;
    }

    private static List<SavedRun> inOrder(List<SavedRun> runs) {
        return runs.stream()
                .filter(run -> !run.notes().isEmpty())
                .sorted(Comparator.comparing(
                                (SavedRun run) -> run.key().id().jvmStart().orElse(Instant.EPOCH))
                        .thenComparing(run -> run.notes().get(0), Note.BY_TIME))
                .toList();
    }

    private static Node entry(SavedRun run, Note note) {
        TimeFormat time = new TimeFormat(run.clock(), TimeFormat.Mode.CLOCK);
        String day = run.clock()
                .instantAt(note.range().from())
                .map(at -> at.atOffset(time.zone()).toLocalDate() + " ")
                .orElse("");
        return new VBox(
                Controls.label(day + note.when(time), "muted"), Controls.paragraph(LogText.markedLines(note.text())));
    }

    private static Dialog<ButtonType> dialog(Window owner, String title, Node list) {
        ScrollPane page = Controls.scrolling(list);
        page.setPrefViewportHeight(340);
        return Dialogs.of(owner, title, page, ButtonType.CLOSE);
    }
}
