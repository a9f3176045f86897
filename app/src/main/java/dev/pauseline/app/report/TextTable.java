package dev.pauseline.app.report;

import java.util.ArrayList;
import java.util.List;

/** Cells of text under a row of headings, for a terminal or a report. The first column names the rows. */
public record TextTable(List<String> headings, List<List<String>> rows) {
    public TextTable(String... headings) {
        this(List.of(headings), new ArrayList<>());
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** With the first column aligned left and the others right. */
    public List<String> lines() {
        List<List<String>> all = new ArrayList<>(List.of(headings));
        all.addAll(rows);
        int[] widths = new int[headings.size()];
        for (List<String> row : all) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : all) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(column == 0 ? row.get(column) + padding : "   " + padding + row.get(column));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
