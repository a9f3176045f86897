package dev.pauseline.app.window.controls;

import dev.pauseline.app.report.ReportTable;
import dev.pauseline.model.compare.Difference;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows a {@link ReportTable} of the report, and takes its columns from the first one that it is given. */
public final class ReportTableView {
    private static final double NAME_WIDTH = 320;
    private static final double CELL_WIDTH = 116;

    private final DataTable<ReportTable.Row> control;
    private boolean allNames;

    /** The name is what a screen reader says. */
    public ReportTableView(String name, String whenEmpty) {
        control = new DataTable<>(name, whenEmpty);
    }

    /** For a table in which every column of text may hold long names, and not just the first. */
    public static ReportTableView ofNames(String name, String whenEmpty) {
        ReportTableView table = new ReportTableView(name, whenEmpty);
        table.allNames = true;
        table.control.getStyleClass().add("long-names");
        return table;
    }

    public DataTable<ReportTable.Row> control() {
        return control;
    }

    public void show(ReportTable table) {
        // A constrained table would give nearly all its width to the first column, while that is the only one.
        if (control.getColumns().size() < table.columns().size()) {
            var policy = control.getColumnResizePolicy();
            control.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
            for (int index = control.getColumns().size();
                    index < table.columns().size();
                    index++) {
                addColumn(table.columns().get(index), index);
            }
            control.setColumnResizePolicy(policy);
        }
        control.setRows(table.rows());
    }

    private void addColumn(ReportTable.Column column, int index) {
        Function<ReportTable.Row, ReportTable.Cell> cell = row -> row.cells().get(index);
        TableColumn<ReportTable.Row, ReportTable.Row> added = control.text(
                column.heading(),
                !column.numeric() && (index == 0 || allNames) ? NAME_WIDTH : CELL_WIDTH,
                cell.andThen(ReportTable.Cell::text),
                row -> icon(cell.apply(row).outcome()));
        if (column.numeric()) {
            control.number(added, row -> cell.apply(row).value());
        }
    }

    private static @Nullable Node icon(Difference.Outcome outcome) {
        return switch (outcome) {
            case BETTER -> Controls.icon(Feather.CHECK_CIRCLE, "success");
            case WORSE -> Controls.icon(Feather.ALERT_TRIANGLE, "danger");
            case NEUTRAL -> null;
        };
    }
}
