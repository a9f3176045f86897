package dev.pauseline.app.export;

import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.product.Version;
import dev.pauseline.app.report.ReportTable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** An HTML page of pictures and tables on several runs, or on a heap dump. Like the report on a run, it has no script and loads nothing. */
final class TablePage {
    /** The image is a PNG in Base64, or empty. */
    record Cell(String text, String style, String image) {}

    record Row(String style, List<Cell> cells) {}

    record Table(List<Cell> headings, List<Row> rows) {}

    record Section(String heading, String text, String svg, List<Table> tables, String note) {}

    private final Heading heading;
    private final Theme theme;
    private final List<Section> sections = new ArrayList<>();

    TablePage(Heading heading, Theme theme) {
        this.heading = heading;
        this.theme = theme;
    }

    void add(String title, Paintable picture) {
        sections.add(new Section(title, "", ChartImage.svg(picture, "chart" + sections.size() + "-"), List.of(), ""));
    }

    void say(String title, String text) {
        sections.add(new Section(title, text, "", List.of(), ""));
    }

    /** A table without rows is left out, and with no note its title too. */
    void add(String title, ReportTable table, String note) {
        if (!table.rows().isEmpty() || !note.isEmpty()) {
            int columns = table.columns().size();
            add(
                    title,
                    new Table(
                            headings(table, columns),
                            table.rows().stream()
                                    .map(row -> new Row("", cells(table, row, columns)))
                                    .toList()),
                    note);
        }
    }

    void add(String title, Table table, String note) {
        sections.add(new Section(title, "", "", table.rows().isEmpty() ? List.of() : List.of(table), note));
    }

    static List<Cell> headings(ReportTable table, int columns) {
        return table.columns().stream()
                .limit(columns)
                .map(column -> new Cell(column.heading(), column.numeric() ? "" : "words", ""))
                .toList();
    }

    static List<Cell> cells(ReportTable table, ReportTable.Row row, int columns) {
        return IntStream.range(0, columns)
                .mapToObj(column -> {
                    ReportTable.Cell cell = row.cells().get(column);
                    return new Cell(
                            cell.text(),
                            (table.columns().get(column).numeric() ? "" : "words ")
                                    + cell.outcome().name().toLowerCase(Locale.ROOT),
                            "");
                })
                .toList();
    }

    void write(OutputStream out) throws IOException {
        HtmlReport.fill(
                "tables.html",
                Map.of(
                        "theme",
                        theme.name().toLowerCase(Locale.ROOT),
                        "styles",
                        HtmlReport.styles(),
                        "top",
                        heading,
                        "sections",
                        sections,
                        "version",
                        Version.number()),
                out);
    }
}
