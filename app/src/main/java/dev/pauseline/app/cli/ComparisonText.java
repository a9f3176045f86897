package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.app.report.TextTable;
import dev.pauseline.model.Units;
import dev.pauseline.model.compare.Comparison;
import dev.pauseline.model.compare.Difference;
import dev.pauseline.model.compare.SettingDifference;
import java.util.List;
import java.util.Locale;

/** A comparison for people. */
final class ComparisonText {
    private static final int PHASES_SHOWN = 8;

    private ComparisonText() {}

    static void write(RunPart base, RunPart other, Comparison comparison, Terminal terminal) {
        terminal.print("Base:  " + heading(base));
        terminal.print("Other: " + heading(other));
        terminal.table(differences("Figure", comparison.figures()));
        terminal.table(differences(
                "Phase (mean), largest changes",
                comparison.phases().stream().limit(PHASES_SHOWN).toList()));
        settings(comparison, terminal);
        findings(comparison.findings(), terminal);
    }

    private static String heading(RunPart run) {
        return run.title() + " · " + new RunDigest(run.statistics(), TimeFormat.of(run.timeline())).headline();
    }

    private static TextTable differences(String heading, List<Difference> differences) {
        TextTable table = new TextTable(heading, "Base", "Other", "Change", "");
        for (Difference difference : differences) {
            table.add(
                    difference.label(),
                    difference.quantity().format(difference.base()),
                    difference.quantity().format(difference.other()),
                    difference.changeText(),
                    difference.outcome() == Difference.Outcome.NEUTRAL ? "" : word(difference.outcome()));
        }
        return table;
    }

    private static void settings(Comparison comparison, Terminal terminal) {
        TextTable table = new TextTable("Setting", "Base", "Other");
        for (SettingDifference setting : comparison.settings()) {
            table.add(
                    setting.name(),
                    setting.base().orElse("not set"),
                    setting.other().orElse("not set"));
        }
        terminal.table(table);
        if (!comparison.flagsCompared() || comparison.settings().isEmpty()) {
            terminal.print("");
            terminal.print(
                    comparison.flagsCompared()
                            ? "The JVM flags are the same."
                            : "The JVM flags were not compared, as they are not in both inputs.");
        }
    }

    private static void findings(List<Comparison.FindingChange> changes, Terminal terminal) {
        if (changes.isEmpty()) {
            terminal.print("");
            terminal.print("Neither run has findings.");
        }
        TextTable table = new TextTable("Finding", "Base", "Other", "");
        for (Comparison.FindingChange change : changes) {
            String absent = change.status() == Comparison.Status.UNKNOWN ? "not checked" : Units.ABSENT;
            table.add(
                    change.rule().title() + " [" + change.rule().id() + "]",
                    change.base().map(finding -> finding.severity().id()).orElse(absent),
                    change.other().map(finding -> finding.severity().id()).orElse(absent),
                    change.status() == Comparison.Status.UNKNOWN ? "" : word(change.status()));
        }
        terminal.table(table);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
