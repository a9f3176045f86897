package dev.pauseline.app.window.run;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Units;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The line above the charts: which range they show, and the buttons that change it. */
final class ViewBar extends HBox {
    private final RunView view;
    private final Label range = Controls.label("", "muted");
    private final Button wholeRun;

    ViewBar(RunView view, BooleanProperty lanes, BooleanProperty inspector, ObservableBooleanValue live, Node time) {
        this.view = view;
        Controls.styled(this, "row", "view-bar");
        range.setId("visible-range");
        wholeRun = Controls.styled(Controls.button("Whole run", Feather.MAXIMIZE_2, view::fitAll), Styles.FLAT);
        wholeRun.setId("whole-run");
        Button now =
                Controls.styled(Controls.button("Back to now", Feather.SKIP_FORWARD, view::backToNow), Styles.ACCENT);
        now.setId("back-to-now");
        Controls.watch(
                () -> Controls.setShown(
                        now, live.get() && !view.followingProperty().get()),
                live,
                view.followingProperty());
        getChildren()
                .addAll(
                        panelSwitch("Lanes", Feather.LAYERS, lanes),
                        Controls.iconButton("Zoom in", Feather.ZOOM_IN, () -> view.zoom(0.5)),
                        Controls.iconButton("Zoom out", Feather.ZOOM_OUT, () -> view.zoom(2)),
                        wholeRun,
                        now,
                        range,
                        Controls.spacer(),
                        time,
                        panelSwitch("Inspector", Feather.SIDEBAR, inspector));
        Controls.watch(this::showRange, view.timelineProperty(), view.rangeProperty(), view.timeModeProperty());
    }

    private static Node panelSwitch(String name, Feather icon, BooleanProperty shown) {
        ToggleButton button =
                Controls.whole(Controls.styled(new ToggleButton(name, Controls.icon(icon)), "panel-switch"));
        button.setId("show-" + name);
        button.selectedProperty().bindBidirectional(shown);
        return button;
    }

    private void showRange() {
        TimeRange span = view.timeline().span();
        TimeRange shown = view.range().clippedTo(span);
        boolean zoomed = shown.length() < span.length();
        wholeRun.setDisable(!zoomed);
        String length = zoomed && view.timeline().axis().isTimed() ? Units.duration(shown.length()) + " · " : "";
        boolean hasAxis =
                view.timeline().axis().isTimed() || !view.timeline().pauses().isEmpty();
        range.setText(hasAxis ? length + view.timeFormat().format(shown) : "");
    }
}
