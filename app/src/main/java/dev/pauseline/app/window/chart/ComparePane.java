package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.chart.lanes.pauses.ComparedPercentiles;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.stats.RunStatistics;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Two runs side by side on the same scales. Zooming, lanes and options apply to both. */
public final class ComparePane extends HBox {
    private final RunView base;
    private final RunView other;

    /** The views become this pane's: give it ones that no tab uses. The other follows the base's theme. */
    public ComparePane(RunView base, RunView other) {
        this.base = base;
        this.other = other;
        getStylesheets().add(LaneCard.STYLE_SHEET);
        base.timeModeProperty().set(TimeFormat.Mode.UPTIME);
        other.timeModeProperty().bindBidirectional(base.timeModeProperty());
        other.settingsProperty().bindBidirectional(base.settingsProperty());
        other.themeProperty().bind(base.themeProperty());
        base.setLanes(Lanes.defaultsForBoth(base.timeline(), other.timeline()));
        base.moveWith(other);

        ChartPane left = new ChartPane(base);
        ChartPane right = new ChartPane(other);
        left.alignWith(right);
        getChildren()
                .addAll(side("Base", base, left), new Separator(Orientation.VERTICAL), side("Other", other, right));
    }

    /** The lanes on the time axis that either run has data for. */
    public List<Lane> offeredLanes() {
        return Lanes.ALL.stream()
                .filter(lane -> lane.isLinked() && (shows(lane, base) || shows(lane, other)))
                .toList();
    }

    private static boolean shows(Lane lane, RunView view) {
        return lane.appliesTo(view.timeline()) && lane.hasData(view.timeline());
    }

    private static Node side(String role, RunView view, ChartPane charts) {
        Label title = Controls.label(role + ": " + view.timeline().name(), "compare-title");
        title.setMaxWidth(Double.MAX_VALUE);
        VBox side = new VBox(title, charts);
        VBox.setVgrow(charts, Priority.ALWAYS);
        side.setMinWidth(0);
        side.setPrefWidth(0);
        setHgrow(side, Priority.ALWAYS);
        return side;
    }

    /** A chart of both runs' pause percentiles in the visible range, one over the other, for the caller to place. */
    public LaneCard percentiles() {
        return new LaneCard(base, new ComparedPercentiles(() -> List.of(curve("Base", base), curve("Other", other))));
    }

    private static ComparedPercentiles.Curve curve(String role, RunView view) {
        return new ComparedPercentiles.Curve(role, new RunStatistics(view.timeline(), view.range()));
    }
}
