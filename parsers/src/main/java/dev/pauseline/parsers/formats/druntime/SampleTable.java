package dev.pauseline.parsers.formats.druntime;

import dev.pauseline.model.build.DiagnosticsBuilder;
import dev.pauseline.model.build.TimelineBuilder;
import dev.pauseline.model.source.Diagnostics.Problem;
import dev.pauseline.model.source.ProblemKind;
import dev.pauseline.parsers.formats.druntime.HeaderRow.Place;
import dev.pauseline.parsers.spi.Runs;
import dev.pauseline.parsers.text.ClockTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rows under one header. They are held to the end, since a spreadsheet may have sorted them any way. */
final class SampleTable {
    /** A time beyond three years is no uptime, but a clock time counted from 1970. */
    private static final double EPOCH_SECONDS_FROM = 1e8;

    private static final double EPOCH_MILLIS_FROM = 1e11;

    private static final double CLOSEST_SAMPLES_SECONDS = 0.005;

    private final HeaderRow header;
    private final Amounts amounts;
    private final ClockColumn clockColumn = new ClockColumn();
    private final List<SampleRow> rows = new ArrayList<>();
    private final List<Problem> rejected = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final Set<Column> withoutUnit = EnumSet.noneOf(Column.class);
    private final Set<Column> withBadCell = EnumSet.noneOf(Column.class);
    private boolean clockTimed;

    SampleTable(HeaderRow header, Amounts amounts) {
        this.header = header;
        this.amounts = amounts;
    }

    HeaderRow header() {
        return header;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** False for a row without a time or without any figure. One that is too short may end inside a number. */
    boolean addRow(List<String> cells, long line) {
        SampleRow row = new SampleRow();
        List<Column> bad = new ArrayList<>();
        for (Map.Entry<Column, Place> entry : header.places().entrySet()) {
            Place place = entry.getValue();
            String cell = cells.size() < header.width() ? "" : cells.get(place.index());
            row.set(entry.getKey(), valueOf(cell, entry.getKey(), place));
            if (!cell.isEmpty() && !row.has(entry.getKey())) {
                bad.add(entry.getKey());
            }
        }
        if (!row.isSample()) {
            return false;
        }
        for (Column column : bad) {
            if (withBadCell.add(column)) {
                warnings.add(new Problem(
                        line, ProblemKind.DAMAGED, "cells of " + titleOf(column) + " that are no number are left out"));
            }
        }
        return rows.add(row);
    }

    void reject(Problem line) {
        rejected.add(line);
    }

    private double valueOf(String cell, Column column, Place place) {
        boolean hasUnit = !Double.isNaN(place.factor());
        boolean whole = column.type != Column.Type.TIME && !(place.factor() > 1);
        double value = whole ? amounts.whole(cell) : amounts.plain(cell);
        if (!Double.isNaN(value)) {
            if (!hasUnit && column.type == Column.Type.TIME) {
                withoutUnit.add(column);
            }
            boolean epochMillis = column == Column.TIME && !hasUnit && value > EPOCH_MILLIS_FROM;
            return hasUnit ? value * place.factor() : epochMillis ? value / 1e3 : value;
        }
        double clock = column == Column.TIME ? clockColumn.read(cell) : Double.NaN;
        clockTimed |= !Double.isNaN(clock);
        return Double.isNaN(clock) ? amounts.withUnits(cell, column.type) : clock;
    }

    void addTo(Runs runs) {
        convertSpreadsheetDays();
        dropDurationsOfUnknownUnit();
        if (clockColumn.ignoredDates()) {
            warnings.add(
                    new Problem(ProblemKind.INEXACT, "only the time of day is used, as the dates are not yyyy-mm-dd"));
        }
        for (List<SampleRow> run : splitAtRestarts()) {
            TimelineBuilder timeline = DRuns.start(runs);
            double first = run.get(0).get(Column.TIME);
            double zero = clockTimed || first > EPOCH_SECONDS_FROM ? first : 0;
            if (zero != 0) {
                timeline.withoutUptime();
            }
            if (first > EPOCH_SECONDS_FROM) {
                timeline.origin(Instant.ofEpochMilli(Math.round(first * 1e3)), clockColumn.zone());
            }
            for (SampleRow row : run) {
                row.addTo(timeline, row.get(Column.TIME) - zero);
                timeline.diagnostics().understood();
            }
            reportTo(timeline.diagnostics());
        }
    }

    private void reportTo(DiagnosticsBuilder diagnostics) {
        for (Problem line : rejected) {
            diagnostics.notUnderstood(line.line(), line.message());
        }
        if (!rejected.isEmpty()) {
            String count = rejected.size() == 1 ? "1 row is" : rejected.size() + " rows are";
            diagnostics.warn(
                    rejected.get(0).line(), ProblemKind.DAMAGED, count + " left out for lack of a time or of cells");
        }
        for (Problem warning : warnings) {
            diagnostics.warn(warning);
        }
        rejected.clear();
        warnings.clear();
    }

    /** A spreadsheet's clock time without a format counts days, which as seconds would be impossibly close together. */
    private void convertSpreadsheetDays() {
        boolean days = withoutUnit.contains(Column.TIME)
                && rows.size() > 1
                && rows.stream().allMatch(row -> row.get(Column.TIME) > ClockTime.SPREADSHEET_DAY_OF_1970)
                && spreadOf(Column.TIME) < CLOSEST_SAMPLES_SECONDS * (rows.size() - 1)
                && rows.get(0).get(Column.TIME) < 3 * ClockTime.SPREADSHEET_DAY_OF_1970;
        if (days) {
            for (SampleRow row : rows) {
                row.set(Column.TIME, (double) ClockTime.epochMillisOfSpreadsheetDays(row.get(Column.TIME)) / 1e3);
            }
        }
    }

    /** D prints a Duration's count in whatever unit it is asked for. Only fractions that fit the run are seconds. */
    private void dropDurationsOfUnknownUnit() {
        withoutUnit.remove(Column.TIME);
        double length = spreadOf(Column.TIME);
        for (Column column : withoutUnit) {
            boolean fractions = rows.stream().anyMatch(row -> row.get(column) % 1 > 0);
            boolean zeros = rows.stream().noneMatch(row -> row.get(column) > 0);
            if (!zeros && (!fractions || spreadOf(column) > length)) {
                rows.forEach(row -> row.set(column, Double.NaN));
                warnings.add(new Problem(
                        ProblemKind.NOT_KEPT,
                        titleOf(column)
                                + " is left out because its unit is unknown: add one to its name, such as _ms"));
            }
        }
    }

    private double spreadOf(Column column) {
        var values = rows.stream()
                .filter(row -> row.has(column))
                .mapToDouble(row -> row.get(column))
                .summaryStatistics();
        return values.getMax() - values.getMin();
    }

    /** Time that falls back now and then is a program run again; if it falls all through, the rows were sorted. */
    private List<List<SampleRow>> splitAtRestarts() {
        List<List<SampleRow>> runs = new ArrayList<>();
        int from = 0;
        for (int i = 1; i <= rows.size(); i++) {
            if (i == rows.size()
                    || rows.get(i).get(Column.TIME) < rows.get(i - 1).get(Column.TIME)) {
                runs.add(rows.subList(from, i));
                from = i;
            }
        }
        if (runs.size() > 1 && runs.size() * 3 > rows.size()) {
            rows.sort(Comparator.comparingDouble(row -> row.get(Column.TIME)));
            return List.of(rows);
        }
        return runs;
    }

    private String titleOf(Column column) {
        Place place = header.places().get(column);
        return "\"" + (place == null ? column.names.get(0) : place.title()) + "\"";
    }
}
