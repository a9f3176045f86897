package dev.pauseline.app.window.fleet;

import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.DataTable;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.compare.Choice;
import java.util.Comparator;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Compares the runs of the rows that are selected in a table, and says how to select them. */
final class CompareButton<T> extends HBox {
    private final Button button;
    private final Label hint = Controls.label("", "muted");

    /** Of two rows, the one that comes first in {@code baseFirst} is the base. */
    CompareButton(DataTable<T> table, Function<T, Timeline> run, Comparator<T> baseFirst, FleetActions actions) {
        ObservableList<T> selected = table.getSelectionModel().getSelectedItems();
        button = Controls.button(
                "Compare these",
                Feather.COLUMNS,
                () -> actions.compare(
                        selected.stream().sorted(baseFirst).map(run).toList()));
        button.setId("compare-rows");
        hint.setText((System.getProperty("os.name").startsWith("Mac") ? "Cmd" : "Ctrl") + "+click 2 to "
                + Choice.MOST_RUNS + " rows");
        button.disableProperty()
                .bind(Bindings.size(selected)
                        .lessThan(2)
                        .or(Bindings.size(selected).greaterThan(Choice.MOST_RUNS)));
        hint.visibleProperty().bind(button.disableProperty());
        Controls.styled(this, "row").getChildren().addAll(hint, button);
    }
}
