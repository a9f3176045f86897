package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.OverlaySource.Setting;
import java.io.IOException;
import java.util.List;

/**
 * Where a table has its time stamps.
 *
 * @param date the column of the date, if that has its own; else -1
 */
record TimeColumn(int column, int date, Heading heading) {
    static TimeColumn of(TableShape table, OverlayContext context) throws IOException {
        List<Integer> clocks = table.columnsOf(RowTimes::isClock);
        List<Integer> possible = table.columnsOf(cell -> RowTimes.isClock(cell) || ColumnNumbers.isNumber(cell));
        int chosen = context.chosen(Setting.TIME, table.names(possible));
        int column = chosen >= 0
                ? possible.get(chosen)
                : clocks.isEmpty() ? counted(table, possible, context) : among(clocks, table, context);
        List<Integer> dates = table.columnsOf(WrittenTimes::isDate);
        boolean split =
                !dates.isEmpty() && table.columnsOf(WrittenTimes::isTimeOfDay).contains(column);
        return new TimeColumn(
                column, split ? dates.get(0) : -1, table.headings().get(column));
    }

    /** A size of some gigabytes looks like seconds since 1970, so the headings have a say. */
    private static int among(List<Integer> clocks, TableShape table, OverlayContext context) throws OverlayQuestion {
        List<Integer> written = table.columnsOf(cell -> RowTimes.isClock(cell) && !ColumnNumbers.isNumber(cell));
        List<Integer> likely = clocks.stream()
                .filter(i -> written.contains(i) || table.headings().get(i).suggestsTime())
                .toList();
        List<Integer> starts =
                likely.stream().filter(i -> !table.headings().get(i).marksEnd()).toList();
        for (List<Integer> candidates : List.of(clocks, likely, starts)) {
            if (candidates.size() == 1) {
                return candidates.get(0);
            }
        }
        throw context.question(
                "several columns hold times. Which says when a value was taken?", Setting.TIME, table.names(clocks));
    }

    private static int counted(TableShape table, List<Integer> numeric, OverlayContext context) throws IOException {
        if (numeric.size() < 2) {
            throw context.refusal(
                    "has no column of times. Times are read as 2026-03-01T14:32:05.120Z and the like, or as seconds or milliseconds since 1970");
        }
        List<Integer> likely = numeric.stream()
                .filter(i -> table.headings().get(i).suggestsTime())
                .toList();
        if (likely.size() == 1 || likely.contains(numeric.get(0))) {
            return likely.get(0);
        }
        throw context.question(
                "no column holds clock times. Does one count seconds?", Setting.TIME, table.names(numeric));
    }

    String cell(List<String> row) {
        String time = TableShape.cell(row, column);
        return date < 0 ? time : TableShape.cell(row, date) + " " + time;
    }
}
