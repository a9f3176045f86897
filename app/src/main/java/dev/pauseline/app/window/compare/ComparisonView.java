package dev.pauseline.app.window.compare;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.export.ComparisonDocument;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.ChartTools;
import dev.pauseline.app.window.chart.ComparePane;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.export.Exporter;
import dev.pauseline.app.window.export.SeveralRunsExports;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Comparison;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Two runs' charts side by side, over the differences within the visible range. */
public final class ComparisonView extends SplitPane {
    private final RunView base;
    private final RunView other;
    private final Label verdict = Controls.paragraph("", "comparison-verdict");
    private final HBox top;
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
        top = Controls.row(Controls.growing(verdict), new ChartTools(base, charts.offeredLanes()));
        Controls.styled(top, "verdict-bar");
        getItems().addAll(new VBox(top, Controls.growing(charts)), below);
        setDividerPosition(0, 0.7);
        Controls.watch(this::compare, base.restingRangeProperty(), other.restingRangeProperty());
    }

    /** The other run's charts follow it. */
    public RunView view() {
        return base;
    }

    public Exporter exporter() {
        return new SeveralRunsExports(this, "comparison", () -> {
            Viewpoint left = base.viewpoint();
            Viewpoint right = other.viewpoint();
            List<Lane> lanes = base.lanesProperty().get();
            return new SeveralRunsExports.Snapshot(
                    left.timeline().name(),
                    () -> new ComparisonDocument(
                            left,
                            right,
                            lanes,
                            Comparison.of(left.timeline(), left.range(), right.timeline(), right.range())),
                    Optional.empty());
        });
    }

    private void show(Comparison comparison) {
        tables.show(comparison);
        verdict.setText(comparison.conclusion().sentence());
        switch (comparison.conclusion().outcome()) {
            case BETTER -> mark(Feather.CHECK_CIRCLE, "success");
            case WORSE -> mark(Feather.ALERT_TRIANGLE, "danger");
            case MIXED -> mark(Feather.ALERT_TRIANGLE, "warning");
            case SAME -> mark(Feather.CHECK_CIRCLE, "neutral");
            case UNKNOWN -> mark(Feather.HELP_CIRCLE, "neutral");
        }
    }

    private void mark(Feather icon, String styleClass) {
        verdict.setGraphic(Controls.icon(icon, styleClass));
        top.getStyleClass().setAll("row", "verdict-bar", styleClass);
    }

    private void compare() {
        Timeline baseRun = base.timeline();
        Timeline otherRun = other.timeline();
        TimeRange baseRange = base.range();
        TimeRange otherRange = other.range();
        comparisons.compute(() -> Comparison.of(baseRun, baseRange, otherRun, otherRange));
    }
}
