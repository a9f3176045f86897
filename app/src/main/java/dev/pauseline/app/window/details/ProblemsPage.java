package dev.pauseline.app.window.details;

import dev.pauseline.app.window.chart.RunView;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.source.Diagnostics;
import dev.pauseline.model.source.SourceText;
import dev.pauseline.model.text.Secrets;
import dev.pauseline.model.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The damage that reading met, and the lines that it did not understand. */
final class ProblemsPage implements DrawerPage {
    private record Row(boolean warning, Optional<SourceText.Location> location, String message) {
        /** A line that was not understood can be anything, such as the application's. */
        Row masked() {
            return warning ? this : new Row(false, location, Secrets.MASK);
        }
    }

    private final RunView view;
    private final Label account = Controls.paragraph("", "muted", "page-note");
    private final DataTable<Row> table =
            new DataTable<>("Log problems", "No damage, and no line that was not understood.");
    private final VBox content = new VBox(account, Controls.growing(table));

    ProblemsPage(RunView view) {
        this.view = view;
        table.setId("problems");
        table.text(
                "Problem",
                130,
                row -> row.warning ? "Warning" : "Not understood",
                row -> row.warning
                        ? Controls.icon(Feather.ALERT_TRIANGLE, "warning")
                        : Controls.icon(Feather.HELP_CIRCLE));
        table.text(
                "File", 150, row -> row.location.map(SourceText.Location::file).orElse(""));
        table.number("Line", row -> row.location.map(at -> (double) at.line()).orElse(Double.NaN), Units::count);
        table.text("Text", 700, Row::message);
        table.setBeforeCopy(Row::masked);
    }

    @Override
    public Node content() {
        return content;
    }

    @Override
    public List<Node> tools() {
        return List.of(Controls.label("Copying masks what may be secret", "muted"));
    }

    @Override
    public void focus() {
        table.requestFocus();
    }

    @Override
    public void refresh() {
        Diagnostics read = view.timeline().diagnostics();
        table.setRows(Stream.concat(rows(read.warnings(), true), rows(read.unknownLines(), false))
                .toList());
        Controls.setShown(account, read.lines() > 0);
        account.setText(Units.count(read.lines(), "line") + ": "
                + Units.count(read.understood()) + " understood, "
                + Units.count(read.passedOver()) + " passed over as not needed, "
                + Units.count(read.application()) + " from the application, "
                + Units.count(read.notUnderstood()) + " not understood"
                + (read.notUnderstood() > read.unknownLines().size()
                        ? ", of which the first "
                                + Units.count(read.unknownLines().size()) + " are listed."
                        : "."));
    }

    private Stream<Row> rows(List<Diagnostics.Problem> problems, boolean warning) {
        Timeline timeline = view.timeline();
        return problems.stream().map(problem -> new Row(warning, timeline.locate(problem.line()), problem.message()));
    }
}
