package dev.pauseline.app.cli;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.CodeTable;
import dev.pauseline.app.report.CodeText;
import dev.pauseline.app.report.DumpReport;
import dev.pauseline.app.report.DumpTables;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.app.report.FleetText;
import dev.pauseline.app.report.FootprintText;
import dev.pauseline.app.report.OverlayText;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.app.report.RunDigest;
import dev.pauseline.app.report.RunPart;
import dev.pauseline.app.report.RunTable;
import dev.pauseline.app.report.SizingText;
import dev.pauseline.app.report.VerdictText;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.evidence.Footprint;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.diagnosis.sizing.HeapTrial;
import dev.pauseline.model.diagnosis.sizing.Sizing;
import dev.pauseline.model.findings.Finding;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.findings.advice.Remedy;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.heapgraph.HeapThread;
import dev.pauseline.model.heapgraph.holders.DumpAnalysis;
import dev.pauseline.model.profile.Leaks;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Subject;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The summary for people. */
final class SummaryText {
    private static final int WIDTH = 100;
    private static final int LABEL_WIDTH = 20;
    private static final int DUMP_ROWS = 12;
    private static final String FINDING_INDENT = " ".repeat(12);

    /** A number stays with its unit. */
    private static final Pattern BETWEEN_WORDS = Pattern.compile(" (?!(?:µs|ms|s|min|h|[KMGT]?B)\\b)");

    private final Terminal terminal;
    private final double heapToTry;

    /** The heap to try is NaN if none was asked for. */
    SummaryText(Terminal terminal, double heapToTry) {
        this.terminal = terminal;
        this.heapToTry = heapToTry;
    }

    void write(List<RunPart> runs, List<DumpReport> dumps) {
        Optional<Fleet> fleet = runs.size() > 1 ? Optional.of(RunPart.fleetOf(runs)) : Optional.empty();
        fleet.ifPresent(this::fleet);
        for (RunPart run : runs) {
            if (fleet.isPresent()) {
                terminal.print("");
                terminal.print("-".repeat(WIDTH));
            }
            write(run, run.diagnosis(fleet));
        }
        for (int i = 0; i < dumps.size(); i++) {
            if (i > 0 || !runs.isEmpty()) {
                terminal.print("");
                terminal.print("-".repeat(WIDTH));
            }
            dump(dumps.get(i));
        }
    }

    private void dump(DumpReport report) {
        DumpAnalysis dump = report.analysis();
        terminal.print(report.name());
        terminal.print(report.headline());
        terminal.print("");
        String opening = report.severity() == Severity.NOTE ? "  " : opening(report.severity());
        String indent = " ".repeat(opening.length());
        paragraph(opening, indent, report.verdict());
        report.remarks().forEach(remark -> paragraph(indent, indent, remark));
        dump.source().threw().ifPresent(this::stack);
        TableText.print(DumpTables.growth(report), terminal);
        section("Suspects", dump.suspects(), suspect -> {
            terminal.print("");
            paragraph("  ", "  ", suspect.sentence());
            TableText.print(DumpTables.path(suspect.path()), terminal);
            suspect.thread().filter(thread -> !thread.ranOutOfMemory()).ifPresent(this::stack);
        });
        TableText.print(DumpTables.holders(dump), terminal);
        TableText.print(DumpTables.waste(dump), terminal);
        if (!dump.waste().isEmpty()) {
            paragraph("  ", "  ", DumpTables.wasteAdvice(dump));
        }
        TableText.print(DumpTables.classes(dump, "", DUMP_ROWS), terminal);
    }

    private void stack(HeapThread thread) {
        ReportTable stack = DumpTables.stack(thread);
        TableText.print(
                new ReportTable(
                        stack.columns(), stack.rows().stream().limit(DUMP_ROWS).toList()),
                terminal);
    }

    /** A row's sentences go below it. */
    private void fleet(Fleet fleet) {
        terminal.print(FleetText.headline(fleet));
        terminal.print("");
        paragraph("  ", "  ", FleetText.verdict(fleet));
        if (fleet.members().size() == 1) {
            ReportTable runs = FleetTable.runs(fleet.members().get(0));
            terminal.print("");
            TableText.lines(runs, runs.columns().size() - 1).forEach(terminal::print);
            return;
        }
        ReportTable table = FleetTable.of(fleet);
        List<String> lines = TableText.lines(table, table.columns().size() - FleetTable.SENTENCE_COLUMNS);
        terminal.print("");
        terminal.print(lines.get(0));
        for (int i = 0; i < table.rows().size(); i++) {
            terminal.print(lines.get(i + 1));
            if (FleetTable.isNotable(fleet, fleet.members().get(i))) {
                FleetTable.sentences(table.rows().get(i)).forEach(sentence -> paragraph("      ", "      ", sentence));
            }
        }
    }

    private void write(RunPart run, Diagnosis diagnosis) {
        RunStatistics statistics = run.statistics();
        RunDigest digest = new RunDigest(statistics, TimeFormat.of(run.timeline()));
        terminal.print(run.title());
        terminal.print(digest.headline());

        terminal.print("");
        String opening = diagnosis.incidents().stream()
                .findFirst()
                .map(incident -> opening(incident.severity()))
                .orElse("  ");
        paragraph(opening, " ".repeat(opening.length()), VerdictText.sentence(diagnosis));
        terminal.print("");
        figures(digest.figures());
        digest.tables(RunTable.BY_KIND, RunTable.OTHER_SAFEPOINTS).forEach(table -> TableText.print(table, terminal));
        OverlayText.sections(run.timeline(), run.range(), TimeFormat.of(run.timeline()))
                .forEach(this::overlay);
        section(
                "Notes of the investigation",
                run.notesInRange(),
                each -> paragraph(
                        "  " + each.number() + ". ",
                        "     ",
                        each.note().when(TimeFormat.of(run.timeline())) + ": "
                                + each.note().line()));
        section("Incidents", diagnosis.incidents(), incident -> incident(digest, incident));
        section("Mild findings", diagnosis.notes(), note -> note(digest, note));
        section(
                "Remembered sets",
                diagnosis.remsets().stream().toList(),
                answer -> paragraph("  ", "  ", answer.sentence()));
        if (!run.timeline().code().isEmpty()) {
            code(run.timeline(), run.range(), diagnosis);
        }
        footprint(diagnosis.footprint());
        diagnosis.sizing().ifPresent(sizing -> sizing(statistics, sizing));
        String checked = diagnosis.incidents().isEmpty() ? VerdictText.checked(diagnosis.findings()) : "";
        section(
                "Checked, and not found",
                checked.isEmpty() ? List.<String>of() : List.of(checked),
                ids -> paragraph("  ", "  ", ids));
        section(
                "Not checked",
                RunDigest.unchecked(diagnosis.findings()),
                sentence -> paragraph("  ", "    ", sentence));
    }

    private <T> void section(String heading, List<T> items, Consumer<T> print) {
        if (!items.isEmpty()) {
            terminal.print("");
            terminal.print(heading);
            items.forEach(print);
        }
    }

    private void figures(List<RunDigest.Figure> figures) {
        for (RunDigest.Figure figure : figures) {
            terminal.print("  " + padded(figure.label(), LABEL_WIDTH) + figure.value()
                    + (figure.detail().isEmpty() ? "" : " (" + figure.detail() + ")"));
        }
    }

    private static String opening(Severity severity) {
        return padded("  " + severity.label().toUpperCase(Locale.ROOT), FINDING_INDENT.length());
    }

    private void incident(RunDigest digest, Incident incident) {
        terminal.print("");
        String when = digest.when(incident.range());
        terminal.print(opening(incident.severity()) + incident.cause().title() + (when.isEmpty() ? "" : ", " + when));
        paragraph(FINDING_INDENT, FINDING_INDENT, incident.story());
        remedies(incident.remedies());
        for (Finding finding : incident.findings()) {
            paragraph(
                    FINDING_INDENT,
                    FINDING_INDENT + "  ",
                    "[" + finding.id() + "] " + finding.measurement().text()
                            + (finding.equals(incident.cause()) ? ". " + finding.explanation() : ""));
        }
    }

    private void note(RunDigest digest, Finding finding) {
        terminal.print("");
        terminal.print(opening(finding.severity()) + finding.title() + " [" + finding.id() + "]");
        paragraph(FINDING_INDENT, FINDING_INDENT, finding.explanation());
        String when = digest.when(finding.range());
        paragraph(FINDING_INDENT, FINDING_INDENT, finding.measurement().text() + (when.isEmpty() ? "" : ", " + when));
        remedies(finding.remedies());
    }

    private void overlay(OverlayText.Section overlay) {
        terminal.print("");
        terminal.print(overlay.title());
        paragraph("  ", "  ", (overlay.sentence() + " " + overlay.basis()).strip());
        overlay.worst().forEach(table -> TableText.print(table, terminal));
    }

    private void remedies(List<Remedy> remedies) {
        remedies.forEach(remedy -> paragraph(FINDING_INDENT + "- ", FINDING_INDENT + "  ", remedy.text()));
    }

    private void code(Timeline timeline, TimeRange range, Diagnosis diagnosis) {
        List<ReportTable> tables = CodeTable.brief(
                timeline,
                range,
                CodeTable.worthTelling(diagnosis)
                        .filter(table -> table != CodeTable.CLASSES && table != CodeTable.THREADS)
                        .toArray(CodeTable[]::new));
        section("Code", tables, table -> TableText.print(table, terminal));
        Stream.concat(
                        Stream.of(
                                CodeText.doubt(Subject.ALLOCATIONS, Profile.allocations(timeline, range)),
                                CodeText.ownCode(timeline)
                                        + (timeline.assumptions().ownCode().isEmpty()
                                                ? " --own-code changes that."
                                                : "")),
                        CodeText.holders(Leaks.of(timeline, range)).stream())
                .filter(sentence -> !sentence.isEmpty() && !tables.isEmpty())
                .forEach(sentence -> {
                    terminal.print("");
                    paragraph("  ", "  ", sentence);
                });
    }

    private void footprint(Footprint process) {
        if (!process.parts().isEmpty()) {
            terminal.print("");
            terminal.print(FootprintText.headline(process));
            figures(FootprintText.figures(process));
        }
    }

    private void sizing(RunStatistics statistics, Sizing sizing) {
        terminal.print("");
        terminal.print(SizingText.headline(sizing));
        figures(SizingText.figures(sizing));
        paragraph("  ", "  ", SizingText.explanation(sizing));
        if (!Double.isNaN(heapToTry)) {
            terminal.print("");
            terminal.print("With a heap of " + Units.bytes(heapToTry));
            paragraph("  ", "  ", SizingText.trial(HeapTrial.of(statistics, sizing.need(), heapToTry)));
        }
    }

    private void paragraph(String firstIndent, String indent, String text) {
        StringBuilder line = new StringBuilder(firstIndent);
        int start = line.length();
        for (String word : BETWEEN_WORDS.split(text, -1)) {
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
