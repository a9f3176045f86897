package dev.pauseline.app.window.compare;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;

/** Asks which two runs to compare. */
public final class CompareDialog {
    private static final ButtonType COMPARE = new ButtonType("Compare", ButtonBar.ButtonData.OK_DONE);

    public record Pair(Candidate base, Candidate other) {}

    private CompareDialog() {}

    /**
     * Starts with the last two of the open runs.
     *
     * @param askForFiles lets the user pick files, in a dialog over the given window
     */
    public static Optional<Pair> ask(
            Window owner, List<Candidate> open, Function<Window, Optional<Candidate>> askForFiles) {
        ChoiceBox<Candidate> base = new ChoiceBox<>(FXCollections.observableArrayList(open));
        ChoiceBox<Candidate> other = new ChoiceBox<>(FXCollections.observableArrayList(open));
        base.getSelectionModel().select(Math.max(0, open.size() - 2));
        if (open.size() > 1) {
            other.getSelectionModel().selectLast();
        }
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Compare two runs",
                Controls.column(
                        side("Base: before the change", base, askForFiles),
                        side("Other: after the change", other, askForFiles),
                        Controls.paragraph("The runs need not be of the same length.", "muted")),
                COMPARE,
                ButtonType.CANCEL);
        dialog.getDialogPane().setPrefWidth(720);
        dialog.getDialogPane()
                .lookupButton(COMPARE)
                .disableProperty()
                .bind(base.valueProperty()
                        .isNull()
                        .or(other.valueProperty().isNull())
                        .or(base.valueProperty().isEqualTo(other.valueProperty())));
        dialog.getDialogPane().lookupButton(COMPARE).setId("confirm-compare");
        return dialog.showAndWait()
                .filter(COMPARE::equals)
                .map(confirmed -> new Pair(base.getValue(), other.getValue()));
    }

    private static Node side(
            String title, ChoiceBox<Candidate> box, Function<Window, Optional<Candidate>> askForFiles) {
        Label label = Controls.label(title, "section-title");
        label.setLabelFor(box);
        box.setPrefWidth(100);
        box.setMaxWidth(Double.MAX_VALUE);
        Node browse = Controls.button(
                "File…",
                Feather.FILE_TEXT,
                () -> askForFiles.apply(box.getScene().getWindow()).ifPresent(files -> {
                    box.getItems().add(files);
                    box.setValue(files);
                }));
        return Controls.column(label, Controls.row(Controls.growing(box), browse));
    }
}
