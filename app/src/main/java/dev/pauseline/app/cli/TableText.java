package dev.pauseline.app.cli;

import dev.pauseline.app.report.ReportTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Lays a table out for a terminal. */
final class TableText {
    private TableText() {}

    /** After an empty line; nothing if it has no rows. */
    static void print(ReportTable table, Terminal terminal) {
        if (table.rows().isEmpty()) {
            return;
        }
        terminal.print("");
        lines(table, table.columns().size()).forEach(terminal::print);
    }

    /** The headings and then each row, of the first so many columns. */
    static List<String> lines(ReportTable table, int columns) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(table.columns().stream().map(ReportTable.Column::heading).toList());
        table.rows()
                .forEach(row -> lines.add(
                        row.cells().stream().map(ReportTable.Cell::text).toList()));
        int[] widths = new int[columns];
        Arrays.setAll(
                widths,
                column -> lines.stream()
                        .mapToInt(cells -> cells.get(column).length())
                        .max()
                        .orElseThrow());
        List<String> laidOut = new ArrayList<>();
        for (List<String> cells : lines) {
            StringJoiner line = new StringJoiner("   ", "  ", "");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - cells.get(column).length());
                line.add(
                        table.columns().get(column).numeric()
                                ? padding + cells.get(column)
                                : cells.get(column) + padding);
            }
            laidOut.add(line.toString().stripTrailing());
        }
        return laidOut;
    }
}
