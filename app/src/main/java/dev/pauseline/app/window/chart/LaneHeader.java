package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.paint.Glyph;
import dev.pauseline.app.window.controls.Controls;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.FlowPane;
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
    private final Label note = new Label();
    private final FlowPane legend = new FlowPane();
    private final HBox options = new HBox();
    private final HBox actions = new HBox();
    private Object shownLegend = "";
    private Object shownOptions = "";
    private @Nullable LaneHeader twin;

    LaneHeader(RunView view, Lane lane) {
        this.view = view;
        this.lane = lane;
        getStyleClass().add("lane-header");
        title = Controls.label(lane.title(), "lane-title");
        title.setTooltip(new Tooltip(lane.description()));
        note.getStyleClass().add("chart-muted");
        legend.getStyleClass().add("lane-legend");
        legend.setPrefWrapLength(0);
        legend.setMinWidth(0);
        options.getStyleClass().add("lane-options");
        for (Region fixed : List.of(title, options, actions)) {
            fixed.setMinWidth(USE_PREF_SIZE);
        }
        setFillHeight(false);
        setHgrow(legend, Priority.ALWAYS);
        getChildren().addAll(title, legend, options, actions);
    }

    /** Makes this header at least as high as another needs to be. */
    void levelWith(LaneHeader other) {
        twin = other;
        other.legend.heightProperty().addListener((property, before, after) -> requestLayout());
    }

    @Override
    protected double computePrefHeight(double width) {
        return twin == null ? ownHeight(width) : Math.max(ownHeight(width), twin.ownHeight(width));
    }

    private double ownHeight(double width) {
        return super.computePrefHeight(width);
    }

    void addAction(Node action) {
        actions.getChildren().add(action);
    }

    void show(Drawing drawing) {
        note.setText(drawing.note());
        List<Series> series = List.copyOf(drawing.legend());
        Object wantedLegend = List.of(series, view.themeProperty().get());
        if (!wantedLegend.equals(shownLegend)) {
            shownLegend = wantedLegend;
            int focused = getScene() == null
                    ? -1
                    : legend.getChildren().indexOf(getScene().getFocusOwner());
            legend.getChildren().setAll(series.stream().map(this::entry).toList());
            legend.getChildren().add(note);
            if (focused >= 0 && focused < series.size()) {
                legend.getChildren().get(focused).requestFocus();
            }
            getChildren().setAll(title, legend, options, actions);
        }
        note.setManaged(!drawing.note().isEmpty());
        List<LaneOption> offered = lane.options(view.timeline());
        if (!offered.equals(shownOptions)) {
            shownOptions = offered;
            options.getChildren()
                    .setAll(offered.stream()
                            .map(option -> new OptionControl(view, lane, option))
                            .toList());
        }
        options.getChildren().forEach(control -> ((OptionControl) control).refresh());
    }

    private Node entry(Series series) {
        ToggleButton entry = new ToggleButton(
                series.name(),
                FxPaint.swatch(
                        series.style(), Glyph.color(series, view.themeProperty().get())));
        entry.getStyleClass().setAll("legend-entry");
        entry.setMnemonicParsing(false);
        entry.setSelected(series.shown());
        entry.setAccessibleText("Show " + series.name() + " in " + lane.title());
        entry.setOnAction(event ->
                view.settingsProperty().set(view.settingsProperty().get().toggle(lane, series.name())));
        return entry;
    }

    void show(Hint hint) {
        if (hint.equals(shownLegend)) {
            return;
        }
        shownLegend = hint;
        Label message = Controls.label(hint.message(), "chart-muted");
        HBox line = new HBox(6, message);
        line.getStyleClass().add("lane-hint");
        line.setAlignment(Pos.CENTER_LEFT);
        line.setPrefWidth(0);
        line.setMinWidth(0);
        if (!hint.flags().isEmpty()) {
            Label flags = Controls.label(hint.flags(), "lane-flags");
            flags.setTooltip(new Tooltip(hint.flags()));
            message.setMinWidth(USE_PREF_SIZE);
            line.getChildren().addAll(flags, copyButton(hint.flags()));
        }
        setHgrow(line, Priority.ALWAYS);
        getChildren().setAll(title, line, actions);
    }

    private Button copyButton(String flags) {
        FontIcon icon = new FontIcon(Feather.COPY);
        Button copy = new Button("Copy", icon);
        copy.getStyleClass().setAll("lane-button");
        copy.setMinWidth(USE_PREF_SIZE);
        copy.setAccessibleText("Copy the flags for " + lane.title());
        copy.setOnAction(event -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, flags));
            copy.setText("Copied");
        });
        copy.setOnMouseExited(event -> copy.setText("Copy"));
        return copy;
    }
}
