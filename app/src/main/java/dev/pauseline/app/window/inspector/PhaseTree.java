package dev.pauseline.app.window.inspector;

import atlantafx.base.theme.Tweaks;
import dev.pauseline.app.chart.PhaseColors;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.app.window.controls.Copying;
import dev.pauseline.model.Event;
import dev.pauseline.model.Phase;
import dev.pauseline.model.phases.PhaseType;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** An event's phases, each on a bar for its share of the event. It opens at the branches that took the time. */
final class PhaseTree extends TreeView<Phase> {
    private static final double ROW_HEIGHT = 20;
    private static final double SHARE_WORTH_OPENING = 0.15;

    private final Event event;
    private final Consumer<Phase> choose;

    private final PhaseColors colors;

    PhaseTree(Event event, PhaseColors colors, Consumer<Phase> choose) {
        super(new TreeItem<>());
        this.colors = colors;
        this.event = event;
        this.choose = choose;
        setId("phase-tree");
        setAccessibleText("Phases. Enter shows one over time.");
        Controls.styled(this, "phase-tree", Tweaks.EDGE_TO_EDGE);
        setShowRoot(false);
        setFixedCellSize(ROW_HEIGHT);
        grow();
        // As tall as its rows, so that only the inspector scrolls.
        prefHeightProperty()
                .bind(expandedItemCountProperty().multiply(ROW_HEIGHT).add(2));
        setMinHeight(USE_PREF_SIZE);
        setCellFactory(tree -> new PhaseCell());
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER && !getSelectionModel().isEmpty()) {
                choose.accept(getSelectionModel().getSelectedItem().getValue());
            } else if (Copying.isCopyKey(key)) {
                Copying.copy(this, text(), "the phases");
            }
        });
    }

    private void grow() {
        Map<PhaseType, TreeItem<Phase>> latest = new HashMap<>();
        for (Phase phase : event.phases()) {
            TreeItem<Phase> item = new TreeItem<>(phase);
            TreeItem<Phase> parent = latest.getOrDefault(phase.type().parent(), getRoot());
            parent.getChildren().add(item);
            latest.put(phase.type(), item);
            if (phase.type().unit().isTime() && phase.value() >= SHARE_WORTH_OPENING * event.durationSeconds()) {
                parent.setExpanded(true);
            }
        }
        getRoot().setExpanded(true);
    }

    /** Every row, open or not, as a spreadsheet pastes it. */
    String text() {
        List<String> lines = new ArrayList<>(List.of("Phase\tValue\tWorker min\tWorker max"));
        for (Phase phase : event.phases()) {
            lines.add(Copying.tabSeparated(List.of(
                    "  ".repeat(phase.type().depth()) + phase.name(),
                    format(phase, phase.value()),
                    format(phase, phase.min().orElse(Double.NaN)),
                    format(phase, phase.max().orElse(Double.NaN)))));
        }
        return String.join("\n", lines);
    }

    private static String format(Phase phase, double value) {
        return phase.type().unit().isTime() ? Units.duration(value) : Units.count(value);
    }

    private String describe(Phase phase) {
        String spread = phase.min().isEmpty() || phase.max().isEmpty()
                ? ""
                : "\nPer worker: " + format(phase, phase.min().getAsDouble()) + " to "
                        + format(phase, phase.max().getAsDouble());
        String value = format(phase, phase.value())
                + switch (phase.type().unit()) {
                    case WALL_TIME -> "";
                    case WORKER_TIME -> " on average";
                    case COUNT -> " in all";
                };
        return phase.name() + ": " + value + spread;
    }

    private final class PhaseCell extends TreeCell<Phase> {
        private final Region bar = Controls.styled(new Region(), "phase-share");

        PhaseCell() {
            // Cells follow the tree's width, so that names are shortened rather than scrolled.
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            // Not on the row: the tree can make that anew between press and release, which would lose the click.
            setOnMouseClicked(click -> {
                if (!isEmpty() && click.getX() >= getGraphic().getLayoutX()) {
                    choose.accept(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Phase phase, boolean empty) {
            super.updateItem(phase, empty);
            if (empty || phase == null) {
                setGraphic(null);
                setAccessibleText(null);
                setTooltip(null);
                return;
            }
            setGraphic(row(phase));
            setAccessibleText(describe(phase));
            setTooltip(
                    Controls.tooltip(describe(phase) + (event.kind().isPause() ? "\nClick to see it over time." : "")));
        }

        private HBox row(Phase phase) {
            boolean time = phase.type().unit().isTime();
            Label name = Controls.growing(Controls.label(phase.name(), time ? "value" : "muted"));
            name.setMaxWidth(Double.MAX_VALUE);
            HBox row = Controls.row(bar, name);
            bar.setManaged(false);
            bar.setMouseTransparent(true);
            bar.setVisible(time);
            Controls.fill(bar, colors.ofPhase(phase.type()));
            Label value = Controls.label(format(phase, phase.value()), time ? "value" : "muted");
            row.getChildren().add(Controls.whole(value));
            return row;
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            if (getGraphic() instanceof HBox row) {
                row.resize(getWidth() - row.getLayoutX() - getInsets().getRight(), row.getHeight());
                // Every bar starts at the same place, however deep its row, so that their lengths compare.
                double share = Math.min(1, getItem().value() / event.durationSeconds());
                bar.resizeRelocate(
                        -row.getLayoutX(), -row.getLayoutY(), share > 0 ? share * getWidth() : 0, ROW_HEIGHT - 1);
            }
        }
    }
}
