package dev.pauseline.app.report;

import dev.pauseline.model.compare.Difference;
import dev.pauseline.model.stats.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** Makes a {@link ReportTable} with a row for each item, a column at a time. */
final class TableMaker<T> {
    private final List<T> items;
    private final List<ReportTable.Column> columns = new ArrayList<>();
    private final List<Function<T, ReportTable.Cell>> cells = new ArrayList<>();
    private Function<T, Optional<ReportTable.Link>> link = item -> Optional.empty();
    private Predicate<T> minor = item -> false;

    TableMaker(List<T> items) {
        this.items = items;
    }

    TableMaker<T> text(String heading, Function<T, String> text) {
        return judged(heading, text, item -> Difference.Outcome.NEUTRAL);
    }

    TableMaker<T> judged(String heading, Function<T, String> text, Function<T, Difference.Outcome> outcome) {
        return column(
                new ReportTable.Column(heading, false),
                item -> new ReportTable.Cell(text.apply(item), Double.NaN, outcome.apply(item)));
    }

    TableMaker<T> count(String heading, ToLongFunction<T> count) {
        return figure(heading, item -> Quantity.COUNT, item -> (double) count.applyAsLong(item));
    }

    TableMaker<T> time(String heading, ToDoubleFunction<T> seconds) {
        return figure(heading, item -> Quantity.SECONDS, seconds);
    }

    TableMaker<T> figure(String heading, Function<T, Quantity> quantity, ToDoubleFunction<T> value) {
        return number(heading, item -> quantity.apply(item).format(value.applyAsDouble(item)), value);
    }

    TableMaker<T> number(String heading, Function<T, String> text, ToDoubleFunction<T> value) {
        return column(
                new ReportTable.Column(heading, true),
                item -> new ReportTable.Cell(text.apply(item), value.applyAsDouble(item), Difference.Outcome.NEUTRAL));
    }

    TableMaker<T> column(ReportTable.Column column, Function<T, ReportTable.Cell> cell) {
        columns.add(column);
        cells.add(cell);
        return this;
    }

    TableMaker<T> linking(Function<T, ReportTable.Link> target) {
        link = target.andThen(Optional::of);
        return this;
    }

    TableMaker<T> minorIf(Predicate<T> test) {
        minor = test;
        return this;
    }

    ReportTable make() {
        return new ReportTable(
                List.copyOf(columns),
                items.stream()
                        .map(item -> new ReportTable.Row(
                                cells.stream().map(cell -> cell.apply(item)).toList(),
                                link.apply(item),
                                minor.test(item)))
                        .toList());
    }
}
