package dev.pauseline.app.window.details;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.statistics.StatisticsPane;
import java.util.List;
import javafx.scene.Node;

/** The statistics as a page of the drawer. */
record StatisticsPage(StatisticsPane content) implements DrawerPage {
    @Override
    public List<Node> tools() {
        return List.of(Controls.label("For the visible range", "muted"));
    }

    @Override
    public void refresh() {
        content.refresh();
    }
}
