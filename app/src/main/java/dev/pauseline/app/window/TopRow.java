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
    private static final String HEADER = ".sources > .tab-header-area";
    private static final String TITLES = HEADER + " > .headers-region";

    private TopRow() {}

    static Node over(BorderPane content, TabPane tabs, HBox bar, Region gap) {
        bar.setMaxHeight(Region.USE_PREF_SIZE);
        bar.setPickOnBounds(false);
        bar.setViewOrder(-1);
        gap.setMouseTransparent(true);
        Runnable place = () -> place(content, tabs, bar, gap);
        Controls.watch(
                () -> {
                    if (tabs.lookup(TITLES) instanceof Region titles) {
                        Controls.watch(place, titles.widthProperty());
                    }
                },
                tabs.skinProperty());
        Controls.watch(
                place,
                content.centerProperty(),
                gap.layoutXProperty(),
                gap.widthProperty(),
                bar.widthProperty(),
                bar.heightProperty());
        StackPane both = new StackPane(bar, content);
        both.setAlignment(Pos.TOP_LEFT);
        return both;
    }

    /** A TabPane lets its tabs run over the padding on their right, so tabs that outgrow the gap get a row of their own. */
    private static void place(BorderPane content, TabPane tabs, HBox bar, Region gap) {
        boolean inGap = tabs.equals(content.getCenter())
                && !(tabs.lookup(TITLES) instanceof Region titles && titles.getWidth() > gap.getWidth());
        Node header = tabs.lookup(HEADER);
        if (header != null) {
            header.setStyle("-fx-padding: 0 0 0 " + (inGap ? Math.round(gap.getLayoutX()) : 0));
        }
        content.setPadding(new Insets(inGap ? 0 : bar.getHeight(), 0, 0, 0));
    }
}
