package dev.pauseline.app.window.watch;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.investigation.CaughtIncident;
import dev.pauseline.app.investigation.CaughtIncidents;
import dev.pauseline.app.investigation.CaughtIncidents.Data;
import dev.pauseline.app.investigation.CaughtIncidents.Entry;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.model.text.Units;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Lists all that was caught, newest first. */
final class CaughtDialog {
    private static final double WIDTH = 680;
    private static final double LIST_HEIGHT = 340;

    private final Watching watching;
    private final ListView<Entry> list = new ListView<>();
    private final Dialog<ButtonType> dialog;

    private CaughtDialog(Window owner, Watching watching) {
        this.watching = watching;
        list.setId("caught-list");
        list.getItems().setAll(watching.entries.get());
        list.setPrefHeight(LIST_HEIGHT);
        list.setCellFactory(view -> new Cell());
        list.setPlaceholder(
                Controls.label("Nothing yet. Attach to a JVM or follow a log, and leave it running.", "muted"));
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                open(list.getSelectionModel().getSelectedItem());
            }
        });
        Label where = Controls.paragraph(
                "The minutes around each are kept in " + watching.store.folder() + ". Beyond "
                        + Units.bytes(CaughtIncidents.MOST_BYTES) + " in all, the oldest are deleted.",
                "caption");
        dialog = Dialogs.of(owner, "Caught incidents", Controls.column(list, where), ButtonType.CLOSE);
        dialog.getDialogPane().setPrefWidth(WIDTH);
    }

    static void show(Window owner, Watching watching) {
        new CaughtDialog(owner, watching).dialog.show();
    }

    private Node row(Entry entry) {
        CaughtIncident incident = entry.incident();
        String heading = TimeFormat.local(incident.at()) + " · " + incident.source();
        Labeled title = entry.data() == Data.KEPT ? Controls.link(heading, () -> open(entry)) : new Label(heading);
        title.setGraphic(Severities.icon(incident.severity()));
        VBox text = Controls.growing(new VBox(
                Controls.row(Controls.styled(title, "strong"), Controls.whole(Controls.label(stateOf(entry), "muted"))),
                Controls.paragraph(incident.sentence())));
        return Controls.row(text, Controls.iconButton("Delete", Feather.TRASH_2, () -> delete(entry)));
    }

    private static String stateOf(Entry entry) {
        return switch (entry.data()) {
            case KEPT -> entry.unseen() ? "New" : "";
            case DELETED_FOR_ROOM -> "Its minutes were deleted to make room";
            case MISSING -> "Its minutes are not on disk";
        };
    }

    private void open(@Nullable Entry entry) {
        if (entry != null && entry.data() == Data.KEPT) {
            dialog.close();
            watching.open(entry.incident());
        }
    }

    private void delete(Entry entry) {
        Window over = dialog.getDialogPane().getScene().getWindow();
        if (Dialogs.confirm(over, "Delete this incident?", entry.incident().sentence(), "Delete")) {
            watching.delete(entry.incident());
            list.getItems().remove(entry);
        }
    }

    private final class Cell extends ListCell<Entry> {
        Cell() {
            // So that its text wraps at the list's width.
            setPrefWidth(0);
            setOnMouseClicked(click -> {
                if (click.getClickCount() == 2) {
                    open(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null || empty ? null : row(entry));
        }
    }
}
