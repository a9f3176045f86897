package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.app.report.RunTable;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Findings;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.findings.rules.Rules;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import java.util.Locale;

/** The summary for people. */
final class SummaryText {
    private static final int WIDTH = 100;
    private static final int LABEL_WIDTH = 20;
    private static final String FINDING_INDENT = " ".repeat(12);

    private final Terminal terminal;

    SummaryText(Terminal terminal) {
        this.terminal = terminal;
    }

    void write(List<RunPart> runs) {
        for (int i = 0; i < runs.size(); i++) {
            if (i > 0) {
                terminal.print("");
                terminal.print("-".repeat(WIDTH));
            }
            write(runs.get(i));
        }
    }

    private void write(RunPart run) {
        RunStatistics statistics = run.statistics();
        RunDigest digest = new RunDigest(statistics, TimeFormat.of(run.timeline()));
        terminal.print(run.title());
        terminal.print(digest.headline());
        terminal.print("");
        for (RunDigest.Figure figure : digest.figures()) {
            terminal.print("  " + padded(figure.label(), LABEL_WIDTH) + figure.value()
                    + (figure.detail().isEmpty() ? "" : " (" + figure.detail() + ")"));
        }
        digest.tables(RunTable.BY_KIND, RunTable.OTHER_SAFEPOINTS).forEach(table -> TableText.print(table, terminal));
        findings(digest, Rules.check(statistics));
    }

    private void findings(RunDigest digest, Findings findings) {
        terminal.print("");
        terminal.print(findings.found().isEmpty() ? RunDigest.nothingFound(findings) : "Findings");
        for (Finding finding : findings.found()) {
            terminal.print("");
            terminal.print(padded("  " + finding.severity().label().toUpperCase(Locale.ROOT), FINDING_INDENT.length())
                    + finding.title() + " [" + finding.id() + "]");
            paragraph(FINDING_INDENT, FINDING_INDENT, finding.explanation());
            String when = digest.when(finding);
            paragraph(
                    FINDING_INDENT, FINDING_INDENT, finding.measurement().text() + (when.isEmpty() ? "" : ", " + when));
            for (Remedy remedy : finding.remedies()) {
                paragraph(FINDING_INDENT + "- ", FINDING_INDENT + "  ", remedy.text());
            }
        }
        if (!findings.unchecked().isEmpty()) {
            terminal.print("");
            terminal.print("Not checked");
            for (String sentence : RunDigest.unchecked(findings)) {
                paragraph("  ", "    ", sentence);
            }
        }
    }

    private void paragraph(String firstIndent, String indent, String text) {
        StringBuilder line = new StringBuilder(firstIndent);
        int start = line.length();
        for (String word : text.split(" ", -1)) {
            if (line.length() > start && line.length() + 1 + word.length() > WIDTH) {
                terminal.print(line.toString());
                line = new StringBuilder(indent);
                start = line.length();
            }
            line.append(line.length() > start ? " " : "").append(word);
        }
        terminal.print(line.toString());
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(Math.max(1, width - text.length()));
    }
}
