package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Overlay.Measure;
import dev.pauseline.model.overlay.OverlaySource.Setting;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import dev.pauseline.model.text.Units;
import dev.pauseline.parsers.files.FileProblems;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/** Reads a table of timed values: CSV of any kind, JMeter's JTL, and the exports of k6 and Grafana. */
final class ValueTable {
    private static final int HEAD_CHARACTERS = 1 << 18;
    private static final int MOST_QUOTED = 60;
    private static final int STEPS_LOOKED_AT = 100;

    /** Grafana's steps are at least this long, where a probe that times one request at a time is usually quicker. */
    private static final double LEAST_DASHBOARD_STEP = 5;

    /** Grafana shortens plain numbers. */
    private static final Map<String, Double> MULTIPLES = Map.of("K", 1e3, "k", 1e3, "Mil", 1e6, "M", 1e6, "Bil", 1e9);

    private final OverlayContext context;
    private final TableShape table;
    private final TimeColumn time;
    private final ValueColumn value;
    private final List<String> sampledStamps;
    private final RowTimes stamps;
    private final ColumnNumbers numbers;
    private final LoadTool tool;
    private final boolean isOnlyLatency;
    private final Readings readings;
    private final JmeterSamples jmeter;
    private final JmeterColumns jmeterColumns;

    private ValueTable(TableShape table, OverlayContext context) throws IOException {
        this.context = context;
        this.table = table;
        tool = LoadTool.of(table);
        if (tool == LoadTool.LOCUST && table.named("Timestamp") < 0) {
            throw context.refusal("has Locust's totals, without times. Use its file that ends in _stats_history.csv");
        }
        time = TimeColumn.of(table, context);
        value = ValueColumn.of(table, tool, time, context);
        sampledStamps = table.rows().stream()
                .map(time::cell)
                .filter(cell -> RowTimes.isClock(cell) || ColumnNumbers.isNumber(cell))
                .toList();
        if (sampledStamps.isEmpty()) {
            throw context.refusal("has dates or times in a form that is not understood");
        }
        stamps = new RowTimes(time.heading(), sampledStamps, table.delimiter(), context);
        numbers = new ColumnNumbers(table.column(value.column()), table.delimiter(), context);
        readings = new Readings(
                context,
                stamps.hasClock()
                        ? Readings.Origin.EPOCH
                        : time.heading().words().contains("uptime")
                                ? Readings.Origin.JVM_START
                                : Readings.Origin.UNKNOWN);
        isOnlyLatency = tool != LoadTool.OTHER
                || value.choices().stream()
                                .filter(name -> Heading.of(name).suggestsLatency())
                                .count()
                        <= 1;
        jmeter = new JmeterSamples(readings);
        jmeterColumns = JmeterColumns.of(table);
    }

    static Overlay read(Reader in, OverlayContext context) throws IOException {
        BufferedReader text = new BufferedReader(in);
        text.mark(HEAD_CHARACTERS + 1);
        char[] head = new char[HEAD_CHARACTERS];
        String start = new String(head, 0, IOUtils.read(text, head));
        text.reset();
        TableShape table = TableShape.of(start)
                .orElseThrow(
                        () -> context.refusal(
                                start.isBlank()
                                        ? "is empty"
                                        : "has no rows with a time and a number. Times are read as 2026-03-01T14:32:05.120Z and the like, or as seconds or milliseconds since 1970"));
        ValueTable reader = new ValueTable(table, context);
        reader.readRows(text);
        return reader.overlay();
    }

    private void readRows(Reader text) throws IOException {
        CSVParser parser = TableShape.format(table.delimiter()).get().parse(text);
        long line = 0;
        try {
            for (CSVRecord record : parser) {
                line = parser.getCurrentLineNumber();
                if (record.getRecordNumber() > table.rowsAbove()) {
                    take(TableShape.cells(record, table.delimiter()), line);
                }
            }
        } catch (UncheckedIOException failure) {
            if (!(failure.getCause() instanceof CSVException)) {
                throw FileProblems.unwrap(failure);
            }
            context.note("A quotation mark after line " + Units.count(line)
                    + " is never closed. The rest of the file was left out.");
        }
    }

    private void take(List<String> row, long line) throws IOException {
        if (!value.holds(row)) {
            return;
        }
        String stamp = time.cell(row);
        String cell = TableShape.cell(row, value.column());
        double at = stamps.read(stamp);
        double amount = Double.isNaN(at) ? Double.NaN : amount(cell);
        if (hasSpareCells(row)) {
            readings.leaveOut(
                    line, "it has more cells than the header, as when a decimal comma is not in quotation marks");
        } else if (Double.isFinite(at) && isUnanswered(cell, amount)) {
            readings.addUnanswered(at);
        } else if (Double.isFinite(amount) && Double.isFinite(at)) {
            if (tool == LoadTool.JMETER) {
                jmeter.add(jmeterColumns.sample(row, at, amount, value.column() == jmeterColumns.elapsed()));
            } else {
                readings.add(at, amount);
            }
        } else if (!ColumnNumbers.isMissing(cell)
                && !table.headings().get(value.column()).is(cell)) {
            readings.leaveOut(
                    line,
                    Double.isNaN(at) ? quoted(stamp) + " is no time" : quoted(cell) + " is no number like the others");
        }
    }

    /** Of several columns of latency, a row may fill only one. */
    private boolean isUnanswered(String cell, double amount) {
        if (value.unit().measure() != Measure.LATENCY) {
            return false;
        } else if (!Double.isNaN(amount)) {
            return tool.isUnanswered(value.heading().text(), amount);
        }
        return ColumnNumbers.isMissing(cell) && (!cell.isEmpty() || isOnlyLatency);
    }

    private boolean hasSpareCells(List<String> row) {
        int width = table.headings().size();
        return table.hasHeader()
                && row.size() > width
                && table.delimiter() == ','
                && ColumnNumbers.isNumber(row.get(width));
    }

    /** A unit in the cell wins, since Grafana writes "980 ms" and "1.02 s" in one column. */
    private double amount(String cell) throws OverlayQuestion {
        double number = numbers.read(cell);
        if (numbers.suffix().isEmpty()) {
            return number * value.unit().factor();
        } else if (value.unit().measure() == Measure.NUMBER) {
            return number * MULTIPLES.getOrDefault(numbers.suffix().split(" ", 2)[0], 1.0);
        }
        return number
                * ValueUnit.of(numbers.suffix())
                        .filter(unit -> unit.measure() == value.unit().measure())
                        .map(ValueUnit::factor)
                        .orElse(Double.NaN);
    }

    private static String quoted(String cell) {
        return "\"" + (cell.length() > MOST_QUOTED ? cell.substring(0, MOST_QUOTED) + "…" : cell) + "\"";
    }

    private Overlay overlay() throws IOException {
        jmeter.finish();
        if (!readings.finish()) {
            throw context.question(
                    "no row has a value of \"" + value.heading().text() + "\".", Setting.COLUMN, value.choices());
        }
        if (stamps.lacksZone()) {
            readings.setZone(MissingZone.settle(readings.extent(), sampledStamps.get(0), context));
        }
        return readings.overlay(
                value.heading().text(), value.choices(), value.unit().measure(), stamping(readings.values()));
    }

    /** Dashboards differ in which end of its step a value is stamped with. */
    private Stamping stamping(TimedValues all) throws OverlayQuestion {
        double[] steps = IntStream.range(1, Math.min(all.size(), STEPS_LOOKED_AT))
                .mapToDouble(row -> all.time(row) - all.time(row - 1))
                .sorted()
                .toArray();
        double step = steps.length == 0 ? 0 : steps[steps.length / 2];
        boolean dashboard = time.heading().text().equals("Time")
                && step >= LEAST_DASHBOARD_STEP
                && step == steps[0]
                && steps.length > 2;
        if (tool == LoadTool.LOCUST && value.heading().is(tool.latency())) {
            return Stamping.ofSummaries(Stamping.Row.SLIDING_SUMMARY, step, step);
        } else if (tool != LoadTool.K6
                && step > 0
                && (dashboard || value.heading().suggestsSummary())) {
            return Stamping.ofSummaries(Stamping.Row.SUMMARY, step, step);
        }
        Heading heading = time.heading();
        Optional<Boolean> stated =
                heading.marksEnd() || heading.marksStart() ? Optional.of(heading.marksEnd()) : tool.stampsAtEnd();
        return jmeter.votes().decide(stated, all, stamps.resolutionSeconds(), context);
    }
}
