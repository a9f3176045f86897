package dev.pauseline.app.window;

import dev.pauseline.app.window.controls.Controls;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Lays the menu bar over the tabs' own row, with the tabs in its gap. That saves the charts a row. */
final class TopRow {
    private TopRow() {}

    static Node over(BorderPane content, TabPane tabs, HBox bar, Region gap) {
        bar.setMaxHeight(Region.USE_PREF_SIZE);
        bar.setPickOnBounds(false);
        bar.setViewOrder(-1);
        gap.setMouseTransparent(true);
        Controls.watch(
                () -> {
                    Node header = tabs.lookup(".sources > .tab-header-area");
                    if (header != null) {
                        double right = bar.getWidth() - gap.getLayoutX() - gap.getWidth();
                        header.setStyle("-fx-padding: 0 " + Math.round(right) + " 0 " + Math.round(gap.getLayoutX()));
                    }
                },
                tabs.skinProperty(),
                gap.layoutXProperty(),
                gap.widthProperty(),
                bar.widthProperty());
        Controls.watch(
                () -> content.setPadding(new Insets(tabs.equals(content.getCenter()) ? 0 : bar.getHeight(), 0, 0, 0)),
                content.centerProperty(),
                bar.heightProperty());
        StackPane both = new StackPane(bar, content);
        both.setAlignment(Pos.TOP_LEFT);
        return both;
    }
}
