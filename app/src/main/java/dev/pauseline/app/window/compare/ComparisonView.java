package dev.pauseline.app.window.compare;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.ComparePane;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Comparison;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;

/** Two runs' charts side by side, over the differences within the visible range. */
public final class ComparisonView extends SplitPane {
    private final RunView base;
    private final RunView other;
    private final Label verdict = Controls.paragraph("", "comparison-verdict");
    private final DifferenceTables tables = new DifferenceTables();
    private final Latest<Comparison> comparisons = new Latest<>(this::show);

    public ComparisonView(Timeline baseRun, Timeline otherRun, ObservableValue<Theme> theme) {
        base = new RunView(baseRun);
        other = new RunView(otherRun);
        base.themeProperty().bind(theme);
        tables.disableProperty().bind(comparisons.failedProperty());
        ComparePane charts = new ComparePane(base, other);
        SplitPane below = new SplitPane(tables, charts.percentiles());
        below.setDividerPosition(0, 0.6);
        below.setMinHeight(150);
        setOrientation(Orientation.VERTICAL);
        verdict.setId("comparison-verdict");
        verdict.setMaxWidth(Double.MAX_VALUE);
        getItems().addAll(charts, new VBox(Controls.growing(below), verdict));
        setDividerPosition(0, 0.64);
        Controls.watch(this::compare, base.restingRangeProperty(), other.restingRangeProperty());
    }

    private void show(Comparison comparison) {
        tables.show(comparison);
        verdict.setText(comparison.conclusion().sentence());
    }

    private void compare() {
        Timeline baseRun = base.timeline();
        Timeline otherRun = other.timeline();
        TimeRange baseRange = base.range();
        TimeRange otherRange = other.range();
        comparisons.compute(() -> Comparison.of(baseRun, baseRange, otherRun, otherRange));
    }
}
