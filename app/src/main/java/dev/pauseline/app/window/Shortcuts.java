package dev.pauseline.app.window;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Dialogs;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.GridPane;
import javafx.stage.Stage;

/** Lists what the mouse and the keys do in the charts, which no menu can show. */
final class Shortcuts {
    private static final String[][] ROWS = {
        {"Click", "Select a pause"},
        {"Drag", "Zoom to that range"},
        {"Right-click", "Add a note there, or export the lane"},
        {"Wheel", "Zoom at the pointer"},
        {"Double-click, Home", "Show the whole run"},
        {"Drag the overview", "Pan"},
        {"Left, Right", "Previous or next pause"},
        {"Shift+Left, Shift+Right", "Pan"},
        {"Up, Down", "Zoom in or out"},
        {"Page Up, Page Down", "Scroll the lanes"},
        {"L", "Longest pause in view"},
        {"Escape", "Select nothing"},
        {"F6", "Give the keyboard to the charts"}
    };

    private Shortcuts() {}

    static void show(Stage owner) {
        GridPane grid = new GridPane(24, 6);
        for (int row = 0; row < ROWS.length; row++) {
            grid.addRow(row, Controls.label(ROWS[row][0], "strong"), Controls.label(ROWS[row][1]));
        }
        Dialogs.of(
                        owner,
                        "Mouse and keys",
                        Controls.column(
                                Controls.label("In the charts", "heading"),
                                grid,
                                Controls.label("The menus show the other shortcuts.", "muted")),
                        ButtonType.CLOSE)
                .show();
    }
}
