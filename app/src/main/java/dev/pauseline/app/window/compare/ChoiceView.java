package dev.pauseline.app.window.compare;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.pauses.ComparedPercentiles;
import dev.pauseline.app.export.ChoiceDocument;
import dev.pauseline.app.report.ChoiceTable;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.LaneCard;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.ReportTableView;
import dev.pauseline.app.window.export.Exporter;
import dev.pauseline.app.window.export.SeveralRunsExports;
import dev.pauseline.model.Assumptions;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Choice;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Three or more runs: the winner and its price, over one table and one chart of percentiles. */
public final class ChoiceView extends VBox {
    /** The table of more takes the whole width. */
    private static final int MOST_RUNS_BESIDE_THE_CHART = 4;

    private final List<Timeline> runs;
    private final ObjectProperty<Assumptions> assumptions;
    private final RunView chart;
    private final OutcomeBar verdict;
    private final Label price = Controls.paragraph("", "comparison-price");
    private final ReportTableView table = new ReportTableView("Runs", "Measuring the runs");
    private final Label note = Controls.paragraph("", "muted", "page-note");
    private final StackPane chartRoom = new StackPane();
    private final LaneCard card;
    private final Latest<Choice> choices = new Latest<>(this::show);
    private List<ComparedPercentiles.Curve> curves = List.of();

    public ChoiceView(List<Timeline> runs, ObservableValue<Theme> theme, ObjectProperty<Assumptions> assumptions) {
        this.runs = runs;
        this.assumptions = assumptions;
        ComparedPercentiles lane = new ComparedPercentiles(() -> curves);
        chart = new RunView(runs.get(0));
        chart.themeProperty().bind(theme);
        chart.settingsProperty().set(lane.onLogScale());
        card = new LaneCard(chart, lane);
        verdict = new OutcomeBar(new GoalField(assumptions));
        price.setId("comparison-price");
        table.control().setId("compared-runs");
        SplitPane body = new SplitPane(new VBox(Controls.growing(table.control()), note), chartRoom);
        body.setOrientation(runs.size() > MOST_RUNS_BESIDE_THE_CHART ? Orientation.VERTICAL : Orientation.HORIZONTAL);
        body.setDividerPosition(0, 0.52);
        body.disableProperty().bind(choices.failedProperty());
        getChildren().addAll(verdict, price, Controls.growing(body));
        Controls.watch(() -> choices.compute(choice()::get), assumptions);
    }

    /** For the present goal. It can be asked off the FX thread. */
    private Supplier<Choice> choice() {
        List<RunStatistics> whole = runs.stream()
                .map(run -> run.withAssumptions(
                        run.assumptions().withGoal(assumptions.get().goalSeconds())))
                .map(run -> new RunStatistics(run, run.span()))
                .toList();
        return () -> new Choice(whole);
    }

    public Exporter exporter() {
        return new SeveralRunsExports(this, "comparison", () -> {
            Supplier<Choice> choice = choice();
            Viewpoint shown = chart.viewpoint();
            return new SeveralRunsExports.Snapshot(
                    runs.get(0).name(),
                    () -> new ChoiceDocument(choice.get(), shown.theme(), shown.settings()),
                    Optional.empty());
        });
    }

    private void show(Choice choice) {
        switch (choice.outcome()) {
            case WINNER ->
                verdict.show(choice.verdict(), Feather.AWARD, choice.hasHealthyWinner() ? "success" : "neutral");
            case NEAREST -> verdict.show(choice.verdict(), Feather.ALERT_TRIANGLE, "warning");
            case NONE -> verdict.show(choice.verdict(), Feather.HELP_CIRCLE, "neutral");
        }
        price.setText(choice.price());
        Controls.setShown(price, !price.getText().isEmpty());
        table.show(ChoiceTable.of(choice));
        note.setText(ChoiceTable.note(choice));
        Controls.setShown(note, !note.getText().isEmpty());
        curves = ComparedPercentiles.curvesOf(choice);
        chart.update(curves.get(0).run().timeline());
        chartRoom.getChildren().setAll(card);
    }
}
