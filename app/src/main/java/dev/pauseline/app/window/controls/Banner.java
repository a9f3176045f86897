package dev.pauseline.app.window.controls;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** One line above the charts that stays until it is closed. */
public final class Banner extends HBox {
    private final Label message = Controls.growing(Controls.paragraph(""));

    public Banner(Feather icon, String styleClass) {
        Controls.styled(this, "row", "banner", styleClass);
        message.setGraphic(Controls.icon(icon));
        message.setMaxWidth(Double.MAX_VALUE);
        hide();
    }

    public void show(String text, Node... actions) {
        showForGood(text, actions);
        getChildren().add(Controls.iconButton("Dismiss", Feather.X, this::hide));
    }

    /** With no way to close it, since its actions are found nowhere else. */
    public void showForGood(String text, Node... actions) {
        message.setText(text);
        getChildren().setAll(message);
        getChildren().addAll(actions);
        Controls.setShown(this, true);
    }

    public void hide() {
        Controls.setShown(this, false);
    }
}
