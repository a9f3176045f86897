package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.OverlaySource.Setting;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a table has the values to show.
 *
 * @param heading of the column, or the name of the series
 * @param series the column that names each row's series, in a table that has them one below the other; else -1
 * @param choices all that could be shown
 */
record ValueColumn(int column, int series, Heading heading, List<String> choices, ValueUnit unit, boolean k6) {
    private static final String K6_LATENCY = "http_req_duration";
    private static final Pattern K6_TIMES = Pattern.compile(
            "(http_req|iteration|group|grpc_req|ws|ws_session)_(duration|blocked|connecting|tls_handshaking|sending|waiting|receiving)");

    static ValueColumn of(TableShape table, TimeColumn time, OverlayContext context) throws IOException {
        int series = table.named("metric_name", "metric", "series");
        int value = table.named("metric_value", "value");
        if (series >= 0 && value >= 0) {
            return ofSeries(table, series, value, context);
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
        boolean jmeter =
                time.heading().is("timeStamp") && numeric.contains(table.named("elapsed")) && table.named("label") >= 0;
        List<String> names = table.names(numeric);
        int chosen = context.chosen(Setting.COLUMN, names);
        int column = numeric.get(
                chosen >= 0 ? chosen : jmeter ? numeric.indexOf(table.named("elapsed")) : likeliest(names, context));
        Heading heading = table.headings().get(column);
        boolean millis = jmeter && heading.is("elapsed", "Latency", "Connect", "IdleTime");
        return new ValueColumn(column, -1, heading, names, unit(heading, table.column(column), millis, context), false);
    }

    private static ValueColumn ofSeries(TableShape table, int series, int value, OverlayContext context)
            throws IOException {
        boolean k6 = table.headings().get(series).is("metric_name")
                && table.headings().get(value).is("metric_value");
        List<String> names = table.column(series).stream().distinct().toList();
        if (names.isEmpty()) {
            throw context.refusal("names no series in its column \""
                    + table.headings().get(series).text() + "\"");
        }
        String name = context.answer(Setting.COLUMN).orElse(k6 && names.contains(K6_LATENCY) ? K6_LATENCY : "");
        Heading heading = Heading.of(name.isEmpty() ? names.get(likeliest(names, context)) : name);
        List<String> cells = table.rows().stream()
                .filter(row -> heading.is(TableShape.cell(row, series)))
                .map(row -> TableShape.cell(row, value))
                .toList();
        boolean millis = k6 && K6_TIMES.matcher(heading.text()).matches();
        return new ValueColumn(value, series, heading, names, unit(heading, cells, millis, context), k6);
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

    private static ValueUnit unit(Heading heading, List<String> cells, boolean millis, OverlayContext context)
            throws OverlayQuestion {
        Optional<ValueUnit> known = ValueUnit.given(context)
                .or(() -> cells.stream()
                        .flatMap(cell -> ValueUnit.of(ColumnNumbers.suffixOf(cell)).stream())
                        .findFirst())
                .or(() -> millis ? Optional.of(ValueUnit.MILLIS) : heading.unit());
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
        return series < 0 || TableShape.cell(row, series).equalsIgnoreCase(heading.text());
    }
}
