package dev.pauseline.app.window.compare;

import dev.pauseline.app.format.TypedGoal;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Notice;
import dev.pauseline.model.Assumptions;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Shows the user's goal for a pause, and takes another on Enter or when it is left. */
final class GoalField extends HBox {
    private final TextField field = new TextField();
    private final ObjectProperty<Assumptions> assumptions;

    GoalField(ObjectProperty<Assumptions> assumptions) {
        this.assumptions = assumptions;
        field.setId("compare-goal");
        field.setPromptText("e.g. 10ms");
        field.setPrefColumnCount(6);
        field.setOnAction(event -> take());
        field.focusedProperty().addListener((observed, before, focused) -> {
            if (!focused) {
                take();
            }
        });
        Label label = Controls.label("Pause goal");
        label.setLabelFor(field);
        Controls.styled(Controls.whole(this), "row").getChildren().addAll(label, field);
        Controls.watch(this::show, assumptions);
    }

    private void show() {
        OptionalDouble goal = assumptions.get().goalSeconds();
        field.setText(goal.isPresent() ? TypedGoal.text(goal.getAsDouble()) : "");
        field.end();
    }

    private void take() {
        OptionalDouble goal = TypedGoal.parse(field.getText());
        if (goal.isEmpty() && !field.getText().isBlank()) {
            Notice.show(this, TypedGoal.HINT);
            show();
        } else if (!goal.equals(assumptions.get().goalSeconds())) {
            assumptions.set(assumptions.get().withGoal(goal));
        }
    }
}
