package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.ComparisonTables;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.compare.Comparison;

/** A comparison for people. */
final class ComparisonText {

    private ComparisonText() {}

    static void write(RunPart base, RunPart other, Comparison comparison, Terminal terminal) {
        terminal.print("Base:  " + heading(base));
        terminal.print("Other: " + heading(other));
        TableText.print(ComparisonTables.figures(comparison), terminal);
        TableText.print(ComparisonTables.phases(comparison).withoutMinorRows(), terminal);
        TableText.print(ComparisonTables.settings(comparison), terminal);
        ComparisonTables.settingsNote(comparison).ifPresent(note -> paragraph(note, terminal));
        TableText.print(ComparisonTables.findings(comparison), terminal);
        if (comparison.findings().isEmpty()) {
            paragraph("Neither run has findings.", terminal);
        }
        paragraph(comparison.conclusion().sentence(), terminal);
    }

    private static String heading(RunPart run) {
        return run.title() + " · " + new RunDigest(run.statistics(), TimeFormat.of(run.timeline())).headline();
    }

    private static void paragraph(String text, Terminal terminal) {
        terminal.print("");
        terminal.print(text);
    }
}
