package dev.pauseline.app.window.assumptions;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.format.TypedPackages;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.profile.Attribution;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** One field for each assumption. */
public final class AssumptionsDialog {
    private final GridPane form = new GridPane(12, 8);
    private final TextField ownCode = new TextField();

    /** Left as it is, the guess stays one, and goes on learning from a growing run. */
    private final List<String> guessed;

    private AssumptionsDialog(Timeline run) {
        guessed =
                Attribution.of(run.withAssumptions(Assumptions.NONE)).ownCode().packages();
        List<String> given = run.assumptions().ownCode();
        ownCode.setId("own-code");
        ownCode.setText(String.join(", ", given.isEmpty() ? guessed : given));
        Controls.addRow(form, "Your own packages", ownCode);
    }

    /** What the user confirms holds for all runs of the view's tab. */
    public static void edit(Window owner, RunView view) {
        new AssumptionsDialog(view.timeline()).ask(owner).ifPresent(view.assumptionsProperty()::set);
    }

    private Optional<Assumptions> ask(Window owner) {
        Label problem = Controls.label("", Styles.DANGER);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Assumptions",
                Controls.column(
                        Controls.label("What do you know about this JVM?", "heading"),
                        Controls.paragraph("What you leave empty is worked out from the run.", "muted"),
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
                ownCode.textProperty());
        Platform.runLater(ownCode::requestFocus);
        return dialog.showAndWait().filter(ButtonType.OK::equals).map(ok -> typed());
    }

    private Optional<String> problem() {
        if (TypedPackages.parse(ownCode.getText()).isEmpty()) {
            return Optional.of("Give packages or classes, such as com.example, org.acme.");
        }
        return Optional.empty();
    }

    private Assumptions typed() {
        List<String> packages = TypedPackages.parse(ownCode.getText()).orElseThrow();
        return new Assumptions(packages.equals(guessed) ? List.of() : packages);
    }
}
