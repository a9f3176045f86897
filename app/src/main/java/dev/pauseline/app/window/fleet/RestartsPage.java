package dev.pauseline.app.window.fleet;

import atlantafx.base.theme.Styles;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.export.RestartsDocument;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.app.report.FleetText;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.app.window.chart.ChartPane;
import dev.pauseline.app.window.chart.ChartTools;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.app.window.controls.ReportTableView;
import dev.pauseline.app.window.settings.Settings;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.fleet.EndToEnd;
import dev.pauseline.model.fleet.FleetRun;
import dev.pauseline.model.fleet.Member;
import dev.pauseline.model.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The runs of one pod or file on one axis, over a table of how each ended. */
final class RestartsPage extends VBox {
    private static final int MOST_ROWS_IN_SIGHT = 6;
    private static final int HEADING_HEIGHT = 28;
    private static final double VERDICT_WIDTH = 640;
    private static final double TIME_WIDTH = 210;

    private final RunView view;
    private final PageHeader header;
    private final Button up;
    private final ReportTableView table = new ReportTableView("Runs", "");
    private final Label note = Controls.paragraph("", "caption", "page-note");
    private EndToEnd runs;

    RestartsPage(EndToEnd first, Settings settings, FleetActions actions) {
        runs = first;
        view = new RunView(first.timeline());
        view.themeProperty().bind(settings.themeProperty());
        view.timeModeProperty().set(settings.timeModeProperty().get());
        view.setLanes(Lanes.endToEnd(first.timeline()));
        up = Controls.styled(Controls.button("All JVMs", Feather.ARROW_LEFT, () -> {}), Styles.FLAT);
        up.setId("to-fleet");
        table.control().setId("runs-table");
        table.control().setOnOpen(row -> actions.open(runOf(row).timeline(), opened -> {}));
        Button open = Controls.button(
                "Open this pause",
                Feather.EXTERNAL_LINK,
                () -> view.selectionProperty().get().ifPresent(pause -> openAt(pause.start(), actions)));
        open.setId("open-pause");
        Controls.watch(
                () -> Controls.setShown(open, view.selectionProperty().get().isPresent()), view.selectionProperty());
        Node compare = new CompareButton<>(
                table.control(), row -> runOf(row).timeline(), Comparator.comparingInt(RestartsPage::indexOf), actions);
        header = new PageHeader(
                List.of(up), List.of(open, compare, new ChartTools(view, Lanes.endToEnd(first.timeline()))));
        getChildren().addAll(header, Controls.growing(new ChartPane(view)), table.control(), note);
    }

    /** Whether these are the same runs, perhaps read further. */
    boolean isOf(EndToEnd other) {
        return runs.member()
                .runs()
                .get(0)
                .timeline()
                .id()
                .findIn(List.of(other.member().runs().get(0).timeline()))
                .isPresent();
    }

    void show(EndToEnd latest, Optional<Runnable> wayUp) {
        runs = latest;
        Member member = latest.member();
        view.update(latest.timeline());
        view.diagnosisProperty().set(Optional.of(latest.diagnosis()));
        header.show(
                member.name() + " · " + Units.count(member.runs().size(), "run"),
                FleetText.verdict(member),
                member.severity().orElse(Severity.NOTE));
        Controls.setShown(up, wayUp.isPresent());
        up.setOnAction(event -> wayUp.ifPresent(Runnable::run));
        note.setText(FleetText.endingsNote(member));
        Controls.setShown(note, !note.getText().isEmpty());
        DataTable<ReportTable.Row> control = table.control();
        table.show(FleetTable.runs(member));
        control.getColumns().get(0).setPrefWidth(0);
        control.getColumns().get(1).setPrefWidth(TIME_WIDTH);
        control.getColumns().get(control.getColumns().size() - 1).setPrefWidth(VERDICT_WIDTH);
        double height = HEADING_HEIGHT
                + control.getFixedCellSize()
                        * Math.min(MOST_ROWS_IN_SIGHT, member.runs().size());
        control.setMinHeight(height);
        control.setPrefHeight(height);
    }

    RunView view() {
        return view;
    }

    RestartsDocument document() {
        return new RestartsDocument(runs, view.viewpoint(), view.lanesProperty().get());
    }

    private void openAt(double time, FleetActions actions) {
        runs.clock()
                .runNear(runs.member(), time)
                .ifPresent(run -> actions.open(
                        run.timeline(),
                        opened -> opened.goTo(time - runs.clock().offset(run))));
    }

    private FleetRun runOf(ReportTable.Row row) {
        return runs.member().runs().get(indexOf(row));
    }

    /** The first cell is the run's number. */
    private static int indexOf(ReportTable.Row row) {
        return (int) row.cells().get(0).value() - 1;
    }
}
