package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.ChoiceTable;
import dev.pauseline.app.report.ComparisonTables;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.model.compare.Choice;
import dev.pauseline.model.compare.Comparison;
import java.util.List;
import java.util.stream.Stream;

/** A comparison for people. */
final class ComparisonText {

    private ComparisonText() {}

    static void write(RunPart base, RunPart other, Comparison comparison, Terminal terminal) {
        terminal.print("Base:  " + heading(base));
        terminal.print("Other: " + heading(other));
        TableText.print(ComparisonTables.figures(comparison), terminal);
        TableText.print(ComparisonTables.remsets(comparison), terminal);
        TableText.print(ComparisonTables.phases(comparison).withoutMinorRows(), terminal);
        TableText.print(ComparisonTables.settings(comparison), terminal);
        ComparisonTables.settingsNote(comparison).ifPresent(note -> paragraph(note, terminal));
        TableText.print(ComparisonTables.findings(comparison), terminal);
        if (comparison.findings().isEmpty()) {
            paragraph("Neither run has findings.", terminal);
        }
        paragraph(comparison.conclusion().sentence(), terminal);
    }

    /** The parts are in the order of the contenders. */
    static void write(List<RunPart> parts, Choice choice, Terminal terminal) {
        for (int i = 0; i < parts.size(); i++) {
            terminal.print((i + 1) + ": " + heading(parts.get(i)));
        }
        TableText.print(ChoiceTable.of(choice), terminal);
        Stream.of(ChoiceTable.note(choice), choice.verdict(), choice.price())
                .filter(text -> !text.isEmpty())
                .forEach(text -> paragraph(text, terminal));
    }

    private static String heading(RunPart run) {
        return run.title() + " · " + new RunDigest(run.statistics(), TimeFormat.of(run.timeline())).headline();
    }

    private static void paragraph(String text, Terminal terminal) {
        terminal.print("");
        terminal.print(text);
    }
}
