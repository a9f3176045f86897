package dev.pauseline.app.window.statistics;

import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.model.Events;
import dev.pauseline.model.Samples;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.Units;
import dev.pauseline.model.series.RuntimeTotalsField;
import dev.pauseline.model.series.SafepointField;
import dev.pauseline.model.stats.EventTable;
import dev.pauseline.model.stats.PhaseTable;
import dev.pauseline.model.stats.Quantity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.stats.Safepoints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Defines the tables of statistics. */
final class Sheets {
    private record Group(EventTable.Row row, long longestId) {}

    private record Total(String name, String value) {}

    private Sheets() {}

    static List<Sheet<?>> all(RunView view) {
        return List.of(
                groups(
                        view,
                        "By kind",
                        "Kind",
                        Timeline::pauses,
                        range -> range.pauseTable().byKind()),
                groups(
                        view,
                        "By cause",
                        "Cause",
                        Timeline::pauses,
                        range -> range.pauseTable().byCause()),
                phases(view),
                groups(
                        view,
                        "Concurrent",
                        "Cycle or phase",
                        Timeline::concurrent,
                        range -> range.concurrentTable().byName()),
                safepoints(view),
                RemsetSheets.periodic(),
                RemsetSheets.cumulative(),
                runtimeTotals());
    }

    /** A click on a group selects its longest event. */
    private static Sheet<Group> groups(
            RunView view,
            String title,
            String heading,
            Function<Timeline, Events> events,
            Function<RunStatistics, List<EventTable.Row>> rows) {
        Sheet<Group> sheet = new Sheet<>(
                title,
                timeline -> !events.apply(timeline).isEmpty(),
                range -> rows.apply(range).stream()
                        .map(row -> new Group(
                                row,
                                events.apply(range.timeline()).id(row.seconds().maxRow())))
                        .toList());
        DataTable<Group> table = sheet.table;
        table.text(heading, 260, group -> group.row.label());
        table.number("Count", group -> (double) group.row.seconds().count(), Units::count);
        table.number("Total", group -> group.row.seconds().total(), Units::duration);
        table.number("Mean", group -> group.row.seconds().mean(), Units::duration);
        table.number("p50", group -> group.row.p50Seconds(), Units::duration);
        table.number("p99", group -> group.row.p99Seconds(), Units::duration);
        table.number("Max", group -> group.row.seconds().max(), Units::duration);
        table.setOnOpen(group -> view.select(group.longestId));
        return sheet;
    }

    private static Sheet<PhaseTable.Row> phases(RunView view) {
        Sheet<PhaseTable.Row> sheet = new Sheet<>(
                "By phase",
                timeline -> !timeline.pauses().phaseTypes().isEmpty(),
                range -> range.phases().rows());
        DataTable<PhaseTable.Row> table = sheet.table;
        table.text(
                        "Phase",
                        340,
                        row -> "    ".repeat(row.type().depth()) + row.type().name())
                .setSortable(false);
        table.number("Count", row -> (double) row.values().count(), Units::count);
        phaseFigure(table, "Total", row -> row.values().total());
        phaseFigure(table, "Mean", row -> row.values().mean());
        phaseFigure(table, "Max", row -> row.values().max());
        table.number("Worker max", row -> row.slowestWorker().max(), Units::duration)
                .setMinWidth(90);
        table.setOnOpen(row -> view.drillInto(row.type().name()));
        return sheet;
    }

    /** Rows that count things sort below those that are times, as the two cannot be compared. */
    private static void phaseFigure(
            DataTable<PhaseTable.Row> table, String title, ToDoubleFunction<PhaseTable.Row> value) {
        table.number(
                title,
                row -> row.type().unit().isTime() ? value.applyAsDouble(row) : Double.NaN,
                row -> (row.type().unit().isTime() ? Quantity.SECONDS : Quantity.COUNT)
                        .format(value.applyAsDouble(row)),
                100);
    }

    private static Sheet<Safepoints.Operation> safepoints(RunView view) {
        Sheet<Safepoints.Operation> sheet = new Sheet<>(
                "Safepoints",
                timeline -> !timeline.samples(SafepointField.class).isEmpty(),
                range -> range.safepointTable().operations());
        DataTable<Safepoints.Operation> table = sheet.table;
        table.text("Operation", 220, Safepoints.Operation::name);
        table.text("A GC pause", 96, operation -> operation.gc() ? "Yes" : "No");
        table.number("Count", operation -> (double) operation.seconds().count(), Units::count);
        table.number("Total", operation -> operation.seconds().total(), Units::duration);
        table.number("Max", operation -> operation.seconds().max(), Units::duration);
        table.number("Mean to reach", operation -> operation.secondsToReach().mean(), Units::duration)
                .setPrefWidth(120);
        table.number("Max to reach", operation -> operation.secondsToReach().max(), Units::duration)
                .setPrefWidth(120);
        table.setOnOpen(operation -> view.bringUp("safepoints"));
        return sheet;
    }

    private static Sheet<Total> runtimeTotals() {
        Sheet<Total> sheet = new Sheet<>(
                "Runtime totals",
                timeline -> !timeline.samples(RuntimeTotalsField.class).isEmpty(),
                Sheets::totals);
        sheet.table.text("From the program's start to the end of the visible range", 400, Total::name);
        sheet.table.text("Value", 200, Total::value).setSortable(false);
        return sheet;
    }

    private static List<Total> totals(RunStatistics range) {
        Samples<RuntimeTotalsField> samples = range.timeline().samples(RuntimeTotalsField.class);
        int last = samples.within(range.reach()).to() - 1;
        List<Total> totals = new ArrayList<>();
        for (RuntimeTotalsField field : RuntimeTotalsField.values()) {
            if (last >= 0 && samples.has(field)) {
                totals.add(total(field, samples.get(field, last)));
            }
        }
        return totals;
    }

    private static Total total(RuntimeTotalsField field, double value) {
        return switch (field) {
            case COLLECTIONS -> new Total("Collections", Units.count(value));
            case PAUSE_SECONDS -> new Total("Time paused", Units.duration(value));
            case LONGEST_PAUSE_SECONDS -> new Total("Longest pause", Units.duration(value));
            case COLLECTION_SECONDS -> new Total("Time collecting", Units.duration(value));
            case LONGEST_COLLECTION_SECONDS -> new Total("Longest collection", Units.duration(value));
            case PREPARE_SECONDS -> new Total("Time preparing", Units.duration(value));
            case MARK_SECONDS -> new Total("Time marking", Units.duration(value));
            case SWEEP_SECONDS -> new Total("Time sweeping", Units.duration(value));
            case PEAK_POOL_BYTES -> new Total("Largest pool size", Units.bytes(value));
            case ALLOCATED_BYTES -> new Total("Allocated", Units.bytes(value));
        };
    }
}
