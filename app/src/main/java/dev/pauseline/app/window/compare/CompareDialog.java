package dev.pauseline.app.window.compare;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.compare.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;

/** Asks which runs to compare. */
public final class CompareDialog {
    private static final ButtonType COMPARE = new ButtonType("Compare", ButtonBar.ButtonData.OK_DONE);
    private static final List<String> ROLES_IN_A_PAIR = List.of("Base: before", "Other: after");

    private final List<Candidate> open;
    private final Function<Window, Optional<Candidate>> askForFiles;
    private final List<ChoiceBox<Candidate>> boxes = new ArrayList<>();
    private final GridPane rows = new GridPane(12, 8);
    private final Button more = Controls.button("Add a run", Feather.PLUS, this::addAnother);
    private final Dialog<ButtonType> dialog;

    private CompareDialog(Window owner, List<Candidate> open, Function<Window, Optional<Candidate>> askForFiles) {
        this.open = open;
        this.askForFiles = askForFiles;
        more.setId("add-run");
        Node hint = Controls.label("Of three or more, one is named the winner. Their lengths may differ.", "muted");
        dialog = Dialogs.of(
                owner, "Compare runs", Controls.column(rows, Controls.row(more, hint)), COMPARE, ButtonType.CANCEL);
        dialog.getDialogPane().setPrefWidth(760);
        dialog.getDialogPane().lookupButton(COMPARE).setId("confirm-compare");
    }

    /**
     * Starts with the last two of the open runs.
     *
     * @param askForFiles lets the user pick files, in a dialog over the given window
     */
    public static Optional<List<Candidate>> ask(
            Window owner, List<Candidate> open, Function<Window, Optional<Candidate>> askForFiles) {
        CompareDialog asking = new CompareDialog(owner, open, askForFiles);
        List<Candidate> lastTwo = open.subList(Math.max(0, open.size() - 2), open.size());
        asking.add(lastTwo.stream().findFirst());
        asking.add(lastTwo.stream().skip(1).findFirst());
        return asking.dialog.showAndWait().filter(COMPARE::equals).map(confirmed -> asking.chosen());
    }

    private List<Candidate> chosen() {
        return boxes.stream().map(ChoiceBox::getValue).filter(Objects::nonNull).toList();
    }

    private void addAnother() {
        List<Candidate> chosen = chosen();
        add(open.stream().filter(run -> !chosen.contains(run)).reduce((earlier, later) -> later));
    }

    private void add(Optional<Candidate> preset) {
        ChoiceBox<Candidate> box = new ChoiceBox<>(FXCollections.observableArrayList(open));
        preset.ifPresent(box::setValue);
        box.setPrefWidth(100);
        box.setMaxWidth(Double.MAX_VALUE);
        box.valueProperty().addListener((observed, before, after) -> allowIfComplete());
        boxes.add(box);
        layOut();
    }

    private void layOut() {
        rows.getChildren().clear();
        for (int i = 0; i < boxes.size(); i++) {
            Label label = Controls.whole(Controls.label(boxes.size() > 2 ? "Run " + (i + 1) : ROLES_IN_A_PAIR.get(i)));
            label.setLabelFor(boxes.get(i));
            HBox row = rowOf(boxes.get(i));
            GridPane.setHgrow(row, Priority.ALWAYS);
            rows.addRow(i, label, row);
        }
        more.setDisable(boxes.size() >= Choice.MOST_RUNS);
        allowIfComplete();
        if (dialog.isShowing()) {
            rows.getScene().getWindow().sizeToScene();
        }
    }

    private HBox rowOf(ChoiceBox<Candidate> box) {
        Node browse = Controls.button(
                "File…",
                Feather.FILE_TEXT,
                () -> askForFiles.apply(box.getScene().getWindow()).ifPresent(files -> {
                    box.getItems().add(files);
                    box.setValue(files);
                }));
        Node remove = Controls.iconButton("Leave this run out", Feather.X, () -> {
            boxes.remove(box);
            layOut();
        });
        Controls.setShown(remove, boxes.size() > 2);
        return Controls.row(Controls.growing(box), browse, remove);
    }

    private void allowIfComplete() {
        dialog.getDialogPane()
                .lookupButton(COMPARE)
                .setDisable(chosen().stream().distinct().count() < boxes.size());
    }
}
