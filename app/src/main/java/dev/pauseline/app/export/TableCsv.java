package dev.pauseline.app.export;

import dev.pauseline.app.report.ReportTable;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A table as CSV. */
final class TableCsv {
    private TableCsv() {}

    static void write(ReportTable table, OutputStream out) throws IOException {
        CSVPrinter csv =
                CSVFormat.RFC4180.print(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)));
        csv.printRecord(table.columns().stream().map(ReportTable.Column::heading));
        for (ReportTable.Row row : table.rows()) {
            for (int column = 0; column < row.cells().size(); column++) {
                String text = row.cells().get(column).text();
                csv.print(table.columns().get(column).numeric() ? text : EventsCsv.text(text));
            }
            csv.println();
        }
        csv.flush();
    }
}
