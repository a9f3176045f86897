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
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Comparison;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Two runs' charts side by side, over the differences within the visible range. */
public final class ComparisonView extends SplitPane {
    private final RunView base;
    private final RunView other;
    private final OutcomeBar verdict;
    private final DifferenceTables tables = new DifferenceTables();
    private final Latest<Comparison> comparisons = new Latest<>(this::show);

    public ComparisonView(
            Timeline baseRun,
            Timeline otherRun,
            ObservableValue<Theme> theme,
            ObjectProperty<Assumptions> assumptions) {
        base = new RunView(baseRun);
        other = new RunView(otherRun);
        base.themeProperty().bind(theme);
        tables.disableProperty().bind(comparisons.failedProperty());
        ComparePane charts = new ComparePane(base, other);
        SplitPane below = new SplitPane(tables, charts.percentiles());
        below.setDividerPosition(0, 0.6);
        below.setMinHeight(150);
        setOrientation(Orientation.VERTICAL);
        verdict = new OutcomeBar(new GoalField(assumptions), new ChartTools(base, charts.offeredLanes()));
        getItems().addAll(new VBox(verdict, Controls.growing(charts)), below);
        setDividerPosition(0, 0.7);
        Controls.watch(() -> holdTo(assumptions.get()), assumptions);
        Controls.watch(
                this::compare, base.restingRangeProperty(), other.restingRangeProperty(), other.timelineProperty());
    }

    private void holdTo(Assumptions told) {
        for (RunView view : List.of(base, other)) {
            Timeline run = view.timeline();
            if (!run.assumptions().goalSeconds().equals(told.goalSeconds())) {
                view.update(run.withAssumptions(run.assumptions().withGoal(told.goalSeconds())));
            }
        }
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
        String sentence = comparison.conclusion().sentence();
        switch (comparison.conclusion().outcome()) {
            case BETTER -> verdict.show(sentence, Feather.CHECK_CIRCLE, "success");
            case WORSE -> verdict.show(sentence, Feather.ALERT_TRIANGLE, "danger");
            case MIXED -> verdict.show(sentence, Feather.ALERT_TRIANGLE, "warning");
            case SAME -> verdict.show(sentence, Feather.CHECK_CIRCLE, "neutral");
            case UNKNOWN -> verdict.show(sentence, Feather.HELP_CIRCLE, "neutral");
        }
    }

    private void compare() {
        Timeline baseRun = base.timeline();
        Timeline otherRun = other.timeline();
        TimeRange baseRange = base.range();
        TimeRange otherRange = other.range();
        comparisons.compute(() -> Comparison.of(baseRun, baseRange, otherRun, otherRange));
    }
}
