package dev.pauseline.app.window.tabs;

import dev.pauseline.app.window.controls.Controls;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** A tab that stands for sources which are not open, and says why. */
public final class MessageTab extends WorkTab {
    public MessageTab(String name) {
        super(name);
        setGraphic(Controls.icon(Feather.HELP_CIRCLE));
    }

    public void show(Node... parts) {
        ScrollPane page = Controls.scrolling(new StackPane(message(parts)));
        page.setFitToHeight(true);
        setContent(page);
    }
}
