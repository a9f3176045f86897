package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.parsers.text.WrittenNumbers;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a table has the values to show.
 *
 * @param heading of the column, or the name of the series
 * @param series the column that names each row's series, in a table that has them one below the other; else -1
 * @param seriesName of the rows to take
 * @param choices all that could be shown
 */
record ValueColumn(int column, int series, String seriesName, Heading heading, List<String> choices, ValueUnit unit) {
    /** Locust's row for all requests together. */
    private static final String AGGREGATED = "Aggregated";

    /** As milliseconds, less than this would be quicker than a load tool gets any answer. */
    private static final double SURELY_SECONDS = 0.05;

    static ValueColumn of(TableShape table, LoadTool tool, TimeColumn time, OverlayContext context) throws IOException {
        int series = table.named("metric_name", "metric", "series");
        int value = table.named("metric_value", "value");
        if (series >= 0 && value >= 0) {
            return ofSeries(table, tool, series, value, context);
        }
        List<Integer> withNumbers = table.columnsOf(ColumnNumbers::isNumber);
        // A series of an export can start later than the rows that we have looked at.
        List<Integer> numeric = IntStream.range(0, table.headings().size())
                .filter(i -> i != time.column() && i != time.date())
                .filter(i -> withNumbers.contains(i)
                        || (table.column(i).isEmpty()
                                && context.answer(Setting.COLUMN)
                                        .filter(table.headings().get(i)::is)
                                        .isPresent()))
                .boxed()
                .toList();
        if (numeric.isEmpty()) {
            throw context.refusal("has no column of numbers beside its times");
        }
        List<String> names = table.names(numeric);
        int chosen = context.chosen(Setting.COLUMN, names);
        int usual = numeric.indexOf(table.named(tool.latency()));
        int column = numeric.get(chosen >= 0 ? chosen : usual >= 0 ? usual : likeliest(names, context));
        Heading heading = table.headings().get(column);
        List<String> cells = table.column(column);
        Optional<ValueUnit> unit = tool.unitOf(heading);
        if (tool == LoadTool.JMETER
                && unit.isPresent()
                && context.answer(Setting.UNIT).isEmpty()) {
            unit = underJmetersHeader(cells, table.column(time.column()), context);
        }
        int name = tool == LoadTool.LOCUST && table.column(table.named("Name")).contains(AGGREGATED)
                ? table.named("Name")
                : -1;
        return new ValueColumn(column, name, AGGREGATED, heading, names, unit(heading, cells, unit, context));
    }

    /** JMeter writes whole milliseconds, also as its stamps. Scripts borrow its header for times in seconds. */
    private static Optional<ValueUnit> underJmetersHeader(
            List<String> cells, List<String> stamps, OverlayContext context) {
        boolean fractions = cells.stream()
                .anyMatch(cell -> cell.matches("\\d*[.,]\\d*[1-9]0*") && !cell.matches("[1-9]\\d{0,2},\\d{3}"));
        if (!fractions) {
            boolean maybeSeconds = stamps.stream().anyMatch(stamp -> stamp.matches("\\d{10}([.,]\\d+)?"))
                    && cells.stream().allMatch(cell -> cell.matches("\\d{1,2}([.,]0*)?"));
            return maybeSeconds ? Optional.empty() : Optional.of(ValueUnit.MILLIS);
        }
        long tiny = cells.stream()
                .filter(cell -> WrittenNumbers.parse(cell.replace(',', '.'), '.') < SURELY_SECONDS)
                .count();
        if (2 * tiny <= cells.size()) {
            return Optional.empty();
        }
        context.assumed(
                "The latencies were read as seconds, since as milliseconds they would be too short to be true.",
                Setting.UNIT);
        return Optional.of(ValueUnit.SECONDS);
    }

    private static ValueColumn ofSeries(TableShape table, LoadTool tool, int series, int value, OverlayContext context)
            throws IOException {
        List<String> names = table.column(series).stream().distinct().toList();
        if (names.isEmpty()) {
            throw context.refusal("names no series in its column \""
                    + table.headings().get(series).text() + "\"");
        }
        String name = context.answer(Setting.COLUMN).orElse(names.contains(tool.latency()) ? tool.latency() : "");
        Heading heading = Heading.of(name.isEmpty() ? names.get(likeliest(names, context)) : name);
        List<String> cells = table.rows().stream()
                .filter(row -> heading.is(TableShape.cell(row, series)))
                .map(row -> TableShape.cell(row, value))
                .toList();
        return new ValueColumn(
                value, series, heading.text(), heading, names, unit(heading, cells, tool.unitOf(heading), context));
    }

    private static int likeliest(List<String> names, OverlayContext context) throws OverlayQuestion {
        List<String> latencies = names.stream()
                .filter(name -> Heading.of(name).suggestsLatency())
                .toList();
        if (names.size() == 1 || latencies.size() == 1) {
            return names.size() == 1 ? 0 : names.indexOf(latencies.get(0));
        }
        throw context.question(
                "it has several columns of numbers. Which is to be shown?",
                Setting.COLUMN,
                Stream.concat(latencies.stream(), names.stream()).distinct().toList());
    }

    private static ValueUnit unit(
            Heading heading, List<String> cells, Optional<ValueUnit> ofTool, OverlayContext context)
            throws OverlayQuestion {
        Optional<ValueUnit> known = ValueUnit.given(context)
                .or(() -> cells.stream()
                        .flatMap(cell -> ValueUnit.of(ColumnNumbers.suffixOf(cell)).stream())
                        .findFirst())
                .or(() -> ofTool)
                .or(heading::unit);
        if (known.isPresent()) {
            return known.get();
        } else if (heading.suggestsLatency()
                || (context.hasSlowLimit() && heading.text().matches("(?i)value|column \\d+"))) {
            throw context.question(
                    "\"" + heading.text() + "\" names no unit"
                            + (cells.isEmpty() ? "" : ", and its first value is " + cells.get(0)) + ". Which is it?",
                    Setting.UNIT,
                    OverlayReader.UNITS);
        }
        context.assumed(
                "\"" + heading.text()
                        + "\" names no unit, so it is shown as plain numbers. Latency needs a unit of time.",
                Setting.UNIT);
        return ValueUnit.NONE;
    }

    boolean holds(List<String> row) {
        return series < 0 || TableShape.cell(row, series).equalsIgnoreCase(seriesName);
    }
}
