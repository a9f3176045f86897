package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The line above a lane: its title, then its legend and options, or the hint of a lane without data. */
final class LaneHeader extends HBox {
    private final RunView view;
    private final Lane lane;
    private final Label title;
    private final Legend legend;
    private final HBox options = new HBox();
    private final HBox actions = new HBox();
    private @Nullable Hint shownHint;
    private Object shownOptions = "";

    LaneHeader(RunView view, Lane lane) {
        this.view = view;
        this.lane = lane;
        getStyleClass().add("lane-header");
        title = Controls.label(lane.title(), "lane-title");
        title.setTooltip(new Tooltip(lane.description()));
        legend = new Legend(view, lane);
        options.getStyleClass().add("lane-options");
        for (Region fixed : List.of(title, options, actions)) {
            fixed.setMinWidth(USE_PREF_SIZE);
        }
        setFillHeight(false);
        setHgrow(legend, Priority.ALWAYS);
        getChildren().addAll(title, legend, options, actions);
    }

    void addAction(Node action) {
        actions.getChildren().add(0, action);
    }

    void show(Drawing drawing) {
        legend.show(drawing);
        if (drawing.lack().isPresent()) {
            show(drawing.lack().get(), true);
        } else if (shownHint != null) {
            shownHint = null;
            getChildren().setAll(title, legend, options, actions);
        }
        List<LaneOption> offered =
                lane.optionsInUse(view.timeline(), view.settingsProperty().get());
        if (!offered.equals(shownOptions)) {
            shownOptions = offered;
            options.getChildren()
                    .setAll(offered.stream()
                            .map(option -> new OptionControl(view, lane, option))
                            .toList());
        }
        options.getChildren().forEach(control -> ((OptionControl) control).refresh());
    }

    List<MenuItem> seriesSwitches() {
        return shownHint == null ? legend.menuItems() : List.of();
    }

    void show(Hint hint) {
        show(hint, false);
    }

    private void show(Hint hint, boolean withOptions) {
        if (hint.equals(shownHint) && withOptions == getChildren().contains(options)) {
            return;
        }
        shownHint = hint;
        Label message = Controls.label(hint.message(), "chart-muted");
        HBox line = new HBox(6, message);
        line.getStyleClass().add("lane-hint");
        line.setAlignment(Pos.CENTER_LEFT);

        line.setMinWidth(0);
        if (!hint.flags().isEmpty()) {
            Label flags = Controls.label(hint.flags(), "lane-flags");
            flags.setWrapText(true);
            flags.setMinHeight(USE_PREF_SIZE);
            message.setMinWidth(USE_PREF_SIZE);
            line.getChildren().addAll(flags, copyButton(hint.flags()));
        }
        setHgrow(line, Priority.ALWAYS);
        getChildren().setAll(withOptions ? List.of(title, line, options, actions) : List.of(title, line, actions));
    }

    private Button copyButton(String flags) {
        FontIcon icon = new FontIcon(Feather.COPY);
        Button copy = new Button("Copy", icon);
        copy.getStyleClass().setAll("lane-button");
        copy.setMinWidth(USE_PREF_SIZE);
        copy.setAccessibleText("Copy the flags for " + lane.title());
        copy.setOnAction(event -> Copying.copy(this, flags, "the flags"));
        return copy;
    }
}
