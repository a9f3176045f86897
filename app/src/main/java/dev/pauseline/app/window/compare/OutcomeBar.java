package dev.pauseline.app.window.compare;

import dev.pauseline.app.window.controls.Controls;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** What a comparison comes to, in the colour of its outcome, with tools at its right. */
final class OutcomeBar extends HBox {
    private final Label verdict = Controls.paragraph("", "comparison-verdict");

    OutcomeBar(Node... tools) {
        verdict.setId("comparison-verdict");
        verdict.setMaxWidth(Double.MAX_VALUE);
        Controls.styled(this, "row", "verdict-bar").getChildren().add(Controls.growing(verdict));
        getChildren().addAll(tools);
    }

    void show(String text, Feather icon, String styleClass) {
        verdict.setText(text);
        verdict.setGraphic(Controls.icon(icon, styleClass));
        getStyleClass().setAll("row", "verdict-bar", styleClass);
    }
}
