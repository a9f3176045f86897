package dev.pauseline.app.report;

import dev.pauseline.model.compare.Difference;
import java.util.List;
import java.util.Optional;

/** Cells under headings, as the terminal, the HTML page and the window all show them. */
public record ReportTable(List<Column> columns, List<Row> rows) {
    public record Column(String heading, boolean numeric) {}

    /**
     * One cell.
     *
     * @param value what a numeric column sorts by; NaN if the cell has none
     */
    public record Cell(String text, double value, Difference.Outcome outcome) {}

    /**
     * One row.
     *
     * @param link where a click on it leads
     * @param minor whether it is left out where the reader cannot scroll
     */
    public record Row(List<Cell> cells, Optional<Link> link, boolean minor) {}

    public sealed interface Link {
        record ToEvent(long id) implements Link {}

        record ToPhase(String name) implements Link {}

        record ToLane(String id) implements Link {}

        /** To the stacks of one method, class or thread. */
        record ToStacks(String name) implements Link {}

        /** To one of a heap dump's largest holders, by its place. */
        record ToHolder(int place) implements Link {}

        record ToObject(int object) implements Link {}

        record ToInstances(String className) implements Link {}
    }

    public ReportTable withoutMinorRows() {
        return new ReportTable(
                columns, rows.stream().filter(row -> !row.minor()).toList());
    }
}
