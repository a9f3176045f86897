package dev.pauseline.app.report;

import dev.pauseline.app.report.ReportTable.Cell;
import dev.pauseline.model.Collector;
import dev.pauseline.model.compare.Choice;
import dev.pauseline.model.compare.ComparedRun;
import dev.pauseline.model.compare.Contender;
import dev.pauseline.model.compare.Difference.Outcome;
import dev.pauseline.model.compare.Figure;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import dev.pauseline.model.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Several runs in one table: a column for each, and a row for each figure. */
public final class ChoiceTable {
    /** What the application feels, then what that costs, then the load, which should be alike. */
    private static final List<Figure> FIGURES = List.of(
            Figure.P50,
            Figure.P99,
            Figure.MAX,
            Figure.LONGEST_STALL,
            Figure.THROUGHPUT,
            Figure.STALLED_SHARE,
            Figure.FULL,
            Figure.COLLECTIONS,
            Figure.GC_CPU,
            Figure.CONCURRENT,
            Figure.CAPACITY,
            Figure.ALLOCATION,
            Figure.LENGTH,
            Figure.REMSET_TIME,
            Figure.SCANNED_CARDS,
            Figure.YOUNG_CARDS,
            Figure.OLD_CARDS,
            Figure.HUMONGOUS_CARDS);

    private record Line(String label, Function<Contender, Cell> cell) {}

    private ChoiceTable() {}

    public static ReportTable of(Choice choice) {
        List<Line> lines = new ArrayList<>(List.of(
                new Line("Result", contender -> result(choice, contender)),
                words(
                        "Collector",
                        run -> run.timeline()
                                .jvm()
                                .collector()
                                .map(Collector::label)
                                .orElse(Units.ABSENT)),
                words(
                        "Health",
                        run -> Wording.capitalised(run.diagnosis().health().id()))));
        for (Figure figure : FIGURES) {
            if (isListed(figure, choice)) {
                lines.add(new Line(figure.label(), contender -> cell(figure, contender.run())));
            }
            if (figure == Figure.CAPACITY
                    && choice.contenders().stream().anyMatch(each -> each.run().peakResidentBytes() > 0)) {
                lines.add(words("Peak process size", run -> Quantity.BYTES.format(run.peakResidentBytes())));
            }
        }
        TableMaker<Line> table = new TableMaker<>(lines).text("After warm-up", Line::label);
        for (Contender contender : choice.contenders()) {
            table.column(
                    new ReportTable.Column(contender.name(), true),
                    line -> line.cell().apply(contender));
        }
        return table.make();
    }

    /** A row of remembered sets that one run of several collectors has compares nothing. */
    private static boolean isListed(Figure figure, Choice choice) {
        long runs = choice.contenders().stream()
                .filter(each -> figure.isWorthListing(List.of(each.run().settled())))
                .count();
        return runs > (Figure.OF_REMSETS.contains(figure) ? 1 : 0);
    }

    private static Line words(String label, Function<ComparedRun, String> text) {
        return new Line(label, contender -> new Cell(text.apply(contender.run()), Double.NaN, Outcome.NEUTRAL));
    }

    private static Cell cell(Figure figure, ComparedRun run) {
        double value = run.value(figure);
        String bound = figure == Figure.GC_CPU && hasPartOfItsCpu(run) ? "≥ " : "";
        return new Cell(bound + figure.quantity().format(value), value, Outcome.NEUTRAL);
    }

    private static boolean hasPartOfItsCpu(ComparedRun run) {
        return !run.hasAllGcCpu() && run.value(Figure.GC_CPU) > 0;
    }

    private static Cell result(Choice choice, Contender contender) {
        boolean isPick = choice.pick().equals(Optional.of(contender));
        return switch (contender.standing()) {
            case ELIGIBLE ->
                isPick
                        ? judged("Winner", Outcome.BETTER)
                        : judged(choice.goalSeconds().isPresent() ? "Meets goal" : "", Outcome.NEUTRAL);
            case MISSES_GOAL -> judged(isPick ? "Nearest" : "Misses goal", Outcome.WORSE);
            case UNKNOWN -> judged("Unknown", Outcome.NEUTRAL);
            case FAILED -> judged("Failed", Outcome.WORSE);
        };
    }

    private static Cell judged(String text, Outcome outcome) {
        return new Cell(text, Double.NaN, outcome);
    }

    /** What the table's CPU times leave out; empty if nothing. */
    public static String note(Choice choice) {
        return choice.contenders().stream().anyMatch(each -> hasPartOfItsCpu(each.run()))
                ? "≥ marks CPU time of pauses alone. The log does not give that of concurrent work."
                : "";
    }
}
