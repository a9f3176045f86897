package dev.pauseline.app.window.details;

import dev.pauseline.app.window.code.CodePane;
import dev.pauseline.app.window.controls.Controls;
import java.util.List;
import javafx.scene.Node;

/** The code as a page of the drawer. */
record CodePage(CodePane content) implements DrawerPage {
    @Override
    public List<Node> tools() {
        return List.of(Controls.label("For the visible range", "muted"));
    }

    @Override
    public void refresh() {
        content.refresh();
    }

    @Override
    public void focus() {
        content.focusTables();
    }
}
