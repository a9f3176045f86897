package dev.pauseline.app.window.inspector;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.text.TextAlignment;

/** A small table in the inspector: a name and figures in each row. */
final class Grid extends GridPane {
    private final List<String> lines = new ArrayList<>();

    /** The headings are those of the figures. */
    Grid(String... headings) {
        getStyleClass().add("grid");
        if (headings.length > 0) {
            place(new Label(), headings, "caption");
        }
    }

    void row(String name, String... figures) {
        place(new Label(name), figures, "value");
    }

    void row(Node graphic, String name, String... figures) {
        place(new Label(name, graphic), figures, "value");
    }

    private void place(Label name, String[] figures, String styleClass) {
        int row = lines.size();
        // Beside many figures there is so little room that words would be broken in two.
        name.setWrapText(figures.length < 3);
        name.setTooltip(name.isWrapText() || name.getText().isEmpty() ? null : Controls.tooltip(name.getText()));
        name.setMinHeight(USE_PREF_SIZE);
        add(name, 0, row);
        setHgrow(name, Priority.ALWAYS);
        List<String> cells = new ArrayList<>(List.of(name.getText()));
        for (String figure : figures) {
            Label cell = Controls.whole(Controls.label(figure, styleClass));
            setHalignment(cell, HPos.RIGHT);
            setValignment(cell, styleClass.equals("caption") ? VPos.BOTTOM : VPos.CENTER);
            cell.setTextAlignment(TextAlignment.RIGHT);
            add(cell, cells.size(), row);
            cells.add(figure.replace('\n', ' '));
        }
        lines.add(Copying.tabSeparated(cells));
    }

    String text() {
        return String.join("\n", lines);
    }
}
