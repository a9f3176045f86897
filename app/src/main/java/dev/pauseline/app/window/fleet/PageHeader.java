package dev.pauseline.app.window.fleet;

import dev.pauseline.app.format.LogText;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Severities;
import dev.pauseline.model.findings.Severity;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The top of a page: what it covers and its buttons, over its verdict. */
final class PageHeader extends VBox {
    private final Label title = Controls.label("", "heading");
    private final Label verdict = Controls.paragraph("");
    private final HBox verdictBar = new HBox(verdict);

    PageHeader(List<Node> before, List<Node> after) {
        HBox line = Controls.styled(Controls.row(), "page-header");
        line.getChildren().addAll(before);
        line.getChildren().addAll(title, Controls.spacer());
        line.getChildren().addAll(after);
        verdict.setId("fleet-verdict");
        getChildren().addAll(line, verdictBar);
    }

    void show(String heading, String sentence, Severity severity) {
        title.setText(LogText.oneLine(heading));
        verdict.setText(LogText.oneLine(sentence));
        verdict.setGraphic(severity == Severity.NOTE ? null : Severities.icon(severity));
        verdictBar
                .getStyleClass()
                .setAll("row", "verdict-bar", severity == Severity.NOTE ? "neutral" : Severities.styleClass(severity));
    }
}
