package dev.pauseline.app.window.statistics;

import dev.pauseline.app.report.ReportTable;
import dev.pauseline.app.report.RunTable;
import dev.pauseline.app.window.background.Latest;
import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.ReportTableView;
import dev.pauseline.model.stats.RunStatistics;
import javafx.scene.Node;

/** One table of statistics, whose rows are computed off the FX thread. */
final class StatisticsTable {
    private final RunView view;
    private final RunTable definition;
    private final ReportTableView table;
    private final Latest<ReportTable> latest;

    StatisticsTable(RunView view, RunTable definition) {
        this.view = view;
        this.definition = definition;
        table = new ReportTableView("Statistics: " + definition.title(), "Nothing in the visible range.");
        table.control().setId("statistics-table");
        table.control().setOnOpen(row -> row.link().ifPresent(this::follow));
        latest = new Latest<>(table::show);
        table.control().disableProperty().bind(latest.failedProperty());
    }

    /** Catches up with the visible range. */
    Node refreshed() {
        RunStatistics range = new RunStatistics(view.timeline(), view.range());
        latest.compute(() -> definition.of(range));
        return table.control();
    }

    private void follow(ReportTable.Link link) {
        if (link instanceof ReportTable.Link.ToEvent event) {
            view.select(event.id());
        } else if (link instanceof ReportTable.Link.ToPhase phase) {
            view.drillInto(phase.name());
        } else if (link instanceof ReportTable.Link.ToLane lane) {
            view.bringUp(lane.id());
        }
    }
}
