package dev.pauseline.app.window.run;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The buttons that change what the charts show. */
final class ViewBar extends HBox {

    ViewBar(RunView view, BooleanProperty lanes, BooleanProperty inspector, ObservableBooleanValue live, Node time) {

        Controls.styled(this, "row", "view-bar");

        Button wholeRun = Controls.iconButton("Show the whole run", Feather.MAXIMIZE, view::fitAll);
        wholeRun.setId("whole-run");
        Button now =
                Controls.styled(Controls.button("Back to now", Feather.SKIP_FORWARD, view::backToNow), Styles.ACCENT);
        now.setId("back-to-now");
        Controls.watch(
                () -> Controls.setShown(
                        now, live.get() && !view.followingProperty().get()),
                live,
                view.followingProperty());
        now.setTooltip(Controls.tooltip(now.getText()));
        getChildren()
                .addAll(
                        Controls.whole(Controls.styled(now, "shrinks")),
                        Controls.iconButton("Zoom in", Feather.ZOOM_IN, () -> view.zoom(0.5)),
                        Controls.iconButton("Zoom out", Feather.ZOOM_OUT, () -> view.zoom(2)),
                        wholeRun,
                        time,
                        panelSwitch("Lanes", Feather.LAYERS, lanes),
                        panelSwitch("Inspector", Feather.SIDEBAR, inspector));
        Controls.watch(() -> wholeRun.setDisable(!view.isZoomed()), view.timelineProperty(), view.rangeProperty());
    }

    private static Node panelSwitch(String name, Feather icon, BooleanProperty shown) {
        ToggleButton button =
                Controls.whole(Controls.styled(new ToggleButton(name, Controls.icon(icon)), "panel-switch", "shrinks"));
        button.setTooltip(Controls.tooltip("Show or hide the " + name.toLowerCase(Locale.ROOT)));
        button.setId("show-" + name);
        button.selectedProperty().bindBidirectional(shown);
        return button;
    }
}
