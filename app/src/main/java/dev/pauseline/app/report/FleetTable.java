package dev.pauseline.app.report;

import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Difference;
import dev.pauseline.model.fleet.Ending;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.FleetRun;
import dev.pauseline.model.fleet.Member;
import dev.pauseline.model.fleet.MemberFigures;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.text.Units;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The table of a fleet, with a row for each of its members in their order, and that of one member's runs. */
public final class FleetTable {
    /** The last columns of the fleet's table are sentences, which need more room than a cell. */
    public static final int SENTENCE_COLUMNS = 2;

    private FleetTable() {}

    /** Its sentences are the verdict, and why it is an outlier. */
    public static ReportTable of(Fleet fleet) {
        return members(fleet, false);
    }

    /** The same with figures for a spreadsheet: bare numbers, and the unit in the heading. */
    public static ReportTable bare(Fleet fleet) {
        return members(fleet, true);
    }

    private static ReportTable members(Fleet fleet, boolean bare) {
        TableMaker<Member> table = new TableMaker<>(fleet.members())
                .text("JVM", Member::name)
                .text("State", member -> state(fleet, member));
        if (bare || fleet.runCount() > fleet.members().size()) {
            table.count("Runs", member -> member.runs().size());
        }
        for (Figure figure : FIGURES) {
            ToDoubleFunction<Member> value = member -> figure.value().applyAsDouble(member.figures());
            if (bare) {
                table.number(
                        figure.key().caption() + figure.unit(), member -> bare(value.applyAsDouble(member)), value);
            } else if (fleet.members().stream().mapToDouble(value).anyMatch(Double::isFinite)) {
                table.figure(figure.key().caption(), member -> figure.quantity(), value);
            }
        }
        return table.text("Verdict", FleetText::verdict)
                .text("Outlier", member -> fleet.outlierReason(member).orElse(""))
                .make();
    }

    private record Figure(KeyFigure key, Quantity quantity, String unit, ToDoubleFunction<MemberFigures> value) {}

    private static final List<Figure> FIGURES = List.of(
            new Figure(KeyFigure.THROUGHPUT, Quantity.PERCENT, " (%)", figures -> 100 - figures.pausedPercent()),
            new Figure(KeyFigure.STALLED, Quantity.PERCENT, " (%)", MemberFigures::stalledPercent),
            new Figure(KeyFigure.PAUSES, Quantity.COUNT, "", MemberFigures::pauseCount),
            new Figure(KeyFigure.FULL, Quantity.COUNT, "", MemberFigures::fullCount),
            new Figure(KeyFigure.MAX, Quantity.SECONDS, " (s)", MemberFigures::longestPauseSeconds),
            new Figure(KeyFigure.HEAP, Quantity.BYTES, " (bytes)", MemberFigures::heapAfterBytes));

    private static String bare(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(9, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : "";
    }

    /** The sentences of a row of the fleet's table: its verdict, and then why it is an outlier if it is one. */
    public static List<String> sentences(ReportTable.Row row) {
        List<ReportTable.Cell> cells = row.cells();
        String verdict = cells.get(cells.size() - 2).text();
        String reason = cells.get(cells.size() - 1).text();
        return reason.isEmpty() ? List.of(verdict) : List.of(verdict, "Outlier: " + reason + ".");
    }

    /** In a word. */
    private static String state(Fleet fleet, Member member) {
        if (member.severity().isPresent()) {
            return member.severity().get().label();
        } else if (fleet.outlierReason(member).isPresent()) {
            return "Outlier";
        } else if (member.runs().stream().anyMatch(FleetRun::died)) {
            return "Restarted";
        }
        if (member.grows()) {
            return "Growing";
        }
        return FleetText.isJudged(member) ? "Fine" : "Unknown";
    }

    /** Whether the member's sentences say more than that all is well. */
    public static boolean isNotable(Fleet fleet, Member member) {
        return member.severity().isPresent()
                || member.runs().size() > 1
                || member.grows()
                || !FleetText.isJudged(member)
                || fleet.outlierReason(member).isPresent();
    }

    /** A row for each run, oldest first. The downtime is that after the run. */
    public static ReportTable runs(Member member) {
        List<FleetRun> runs = member.runs();
        IntFunction<Double> downtime = index -> index + 1 < runs.size() ? member.downtimeBefore(index + 1) : Double.NaN;
        return new TableMaker<>(IntStream.range(0, runs.size()).boxed().toList())
                .count("Run", index -> index + 1L)
                .text("Started", index -> started(runs.get(index).timeline()))
                .time("Lasted", index -> runs.get(index).lifeSeconds())
                .judged(
                        "Ending",
                        index -> runs.get(index)
                                .ending()
                                .map(Ending::label)
                                .orElse(runs.get(index).reachesEnd() ? "Not shown" : "After the range"),
                        index -> runs.get(index).died() ? Difference.Outcome.WORSE : Difference.Outcome.NEUTRAL)
                .number(
                        "Then down",
                        index -> downtime(
                                downtime.apply(index),
                                runs.get(index).died() || !runs.get(index).reachesEnd()),
                        downtime::apply)
                .text(
                        "Verdict on its collections",
                        index -> VerdictText.sentence(runs.get(index).diagnosis()))
                .make();
    }

    /** A JVM that died may have lived on after its last line. */
    public static String downtime(double seconds, boolean died) {
        return (died && seconds > 0 ? "up to " : "") + Units.duration(seconds);
    }

    private static String started(Timeline run) {
        return run.axis().origin().isPresent() ? TimeFormat.of(run).formatInFull(0) : Units.ABSENT;
    }
}
