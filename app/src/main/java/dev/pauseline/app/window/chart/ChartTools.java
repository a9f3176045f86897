package dev.pauseline.app.window.chart;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.window.controls.Controls;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The zoom buttons and the menu of lanes for charts of several runs, which have no room for a panel. */
public final class ChartTools extends HBox {

    public ChartTools(RunView view, List<Lane> offered) {
        Button all = Controls.iconButton("Show all", Feather.MAXIMIZE, view::fitAll);
        Controls.watch(() -> all.setDisable(view.showsAll()), view.timelineProperty(), view.rangeProperty());
        Controls.whole(Controls.styled(this, "row"))
                .getChildren()
                .addAll(
                        Controls.iconButton("Zoom in", Feather.ZOOM_IN, () -> view.zoom(0.5)),
                        Controls.iconButton("Zoom out", Feather.ZOOM_OUT, () -> view.zoom(2)),
                        all,
                        laneMenu(view, offered));
    }

    private static Node laneMenu(RunView view, List<Lane> offered) {
        MenuButton menu = Controls.styled(new MenuButton("Lanes", Controls.icon(Feather.LAYERS)), Styles.FLAT);
        menu.setId("choose-lanes");
        for (Lane lane : offered) {
            CheckMenuItem item = new CheckMenuItem(lane.title());
            item.setMnemonicParsing(false);
            item.setOnAction(event -> {
                view.setShown(lane, item.isSelected());
                if (item.isSelected()) {
                    view.bringUp(lane.id());
                }
            });
            Controls.watch(() -> item.setSelected(view.lanesProperty().get().contains(lane)), view.lanesProperty());
            menu.getItems().add(item);
        }
        return menu;
    }
}
