package dev.pauseline.app.window.assumptions;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.format.TypedGoal;
import dev.pauseline.app.format.TypedLimit;
import dev.pauseline.app.format.TypedPackages;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.profile.Attribution;
import dev.pauseline.model.stats.ProcessMemory;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** One field for each assumption. */
public final class AssumptionsDialog {
    private final GridPane form = new GridPane(12, 8);
    private final TextField goal = new TextField();
    private final TextField ownCode = new TextField();
    private final TextField memoryLimit = new TextField();

    /** Left as it is, the guess stays one, and goes on learning from a growing run. */
    private final List<String> guessed;

    private AssumptionsDialog(Timeline run) {
        guessed =
                Attribution.of(run.withAssumptions(Assumptions.NONE)).ownCode().packages();
        goal.setId("goal");
        run.assumptions().goalSeconds().ifPresent(seconds -> goal.setText(TypedGoal.text(seconds)));
        goal.setPromptText("a time, such as 5ms");
        Controls.addRow(form, "Your pause goal", goal);
        List<String> given = run.assumptions().ownCode();
        ownCode.setId("own-code");
        ownCode.setText(String.join(", ", given.isEmpty() ? guessed : given));
        Controls.addRow(form, "Your own packages", ownCode);
        double stated = ProcessMemory.of(run.withAssumptions(Assumptions.NONE))
                .limitAt(run.span().to());
        memoryLimit.setId("memory-limit");
        run.assumptions().memoryLimitBytes().ifPresent(bytes -> memoryLimit.setText(TypedLimit.text(bytes)));
        memoryLimit.setPromptText(Double.isNaN(stated) ? "a size, such as 512m" : Units.bytes(stated));
        Controls.addRow(form, "Container's limit", memoryLimit);
    }

    /** What the user confirms holds for all runs of the view's tab. */
    public static void edit(Window owner, RunView view) {
        edit(owner, view, dialog -> dialog.ownCode);
    }

    /** For the header of the Pauses lane. */
    public static Button goalButton(Window owner, RunView view) {
        Button button = new Button();
        button.setId("set-goal");
        button.getStyleClass().setAll("lane-button");
        button.setTooltip(Controls.tooltip("Your own limit for a pause. The verdict and the remedies go by it."));
        button.setOnAction(event -> edit(owner, view, dialog -> dialog.goal));
        Controls.watch(
                () -> button.setText(
                        view.assumptionsProperty().get().goalSeconds().isPresent() ? "Change goal…" : "Set a goal…"),
                view.assumptionsProperty());
        return button;
    }

    private static void edit(Window owner, RunView view, Function<AssumptionsDialog, TextField> focused) {
        AssumptionsDialog dialog = new AssumptionsDialog(view.timeline());
        Platform.runLater(focused.apply(dialog)::requestFocus);
        dialog.ask(owner).ifPresent(view.assumptionsProperty()::set);
    }

    private Optional<Assumptions> ask(Window owner) {
        Label problem = Controls.label("", Styles.DANGER);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Assumptions",
                Controls.column(
                        Controls.label("What do you know about this JVM?", "heading"),
                        Controls.paragraph(
                                "What you leave empty is worked out from the run. Your goal also holds for runs that you open later, until you empty it.",
                                "muted"),
                        form,
                        problem),
                ButtonType.OK,
                ButtonType.CANCEL);
        Controls.watch(
                () -> {
                    problem.setText(problem().orElse(""));
                    dialog.getDialogPane()
                            .lookupButton(ButtonType.OK)
                            .setDisable(problem().isPresent());
                },
                goal.textProperty(),
                ownCode.textProperty(),
                memoryLimit.textProperty());
        return dialog.showAndWait().filter(ButtonType.OK::equals).map(ok -> typed());
    }

    private Optional<String> problem() {
        if (!goal.getText().isBlank() && TypedGoal.parse(goal.getText()).isEmpty()) {
            return Optional.of(TypedGoal.HINT);
        }
        if (TypedPackages.parse(ownCode.getText()).isEmpty()) {
            return Optional.of("Give packages or classes, such as com.example, org.acme.");
        }
        if (!memoryLimit.getText().isBlank()
                && TypedLimit.parse(memoryLimit.getText()).isEmpty()) {
            return Optional.of("Give the limit with its unit, such as 512m or 2Gi.");
        }
        return Optional.empty();
    }

    private Assumptions typed() {
        List<String> packages = TypedPackages.parse(ownCode.getText()).orElseThrow();
        return new Assumptions(
                packages.equals(guessed) ? List.of() : packages,
                TypedLimit.parse(memoryLimit.getText()),
                TypedGoal.parse(goal.getText()));
    }
}
