package dev.pauseline.app.window.compare;

import dev.pauseline.app.report.ComparisonTables;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.ReportTableView;
import dev.pauseline.model.compare.Comparison;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;

/** What differs between two runs, with a page for each table. */
final class DifferenceTables extends TabPane {
    private final ReportTableView figures = new ReportTableView("Figures", "The runs have no figure in common.");
    private final ReportTableView phases = new ReportTableView("Phases", "Neither run logs phases.");
    private final ReportTableView remsets =
            new ReportTableView("Remembered sets", "Neither run logs what G1's remembered sets cost or hold.");
    private final ReportTableView settings = new ReportTableView("Settings that differ", "No known setting differs.");
    private final ReportTableView findings = new ReportTableView("Findings", "Neither run has a finding.");
    private final Label settingsNote = Controls.paragraph("", "muted", "page-note");

    DifferenceTables() {
        getStyleClass().add("pages");
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        figures.control().setId("compared-figures");
        getTabs()
                .addAll(
                        new Tab("Figures", figures.control()),
                        new Tab("Phases", phases.control()),
                        new Tab("Remembered sets", remsets.control()),
                        new Tab("Settings", new VBox(settingsNote, Controls.growing(settings.control()))),
                        new Tab("Findings", findings.control()));
    }

    void show(Comparison comparison) {
        figures.show(ComparisonTables.figures(comparison));
        phases.show(ComparisonTables.phases(comparison));
        remsets.show(ComparisonTables.remsets(comparison));
        settings.show(ComparisonTables.settings(comparison));
        findings.show(ComparisonTables.findings(comparison));
        settingsNote.setText(ComparisonTables.settingsNote(comparison).orElse(""));
        Controls.setShown(settingsNote, !settingsNote.getText().isEmpty());
    }
}
