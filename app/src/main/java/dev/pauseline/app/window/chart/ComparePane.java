package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneGroup;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.LaneView;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.lanes.Lanes;
import dev.pauseline.app.chart.lanes.pauses.PercentileCurve;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.window.controls.Controls;
import dev.pauseline.model.KeyFigures;
import dev.pauseline.model.Timeline;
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
        return new LaneCard(base, new BothPercentiles());
    }

    private final class BothPercentiles extends Lane {

        BothPercentiles() {
            super(
                    "both-percentiles",
                    "Pause percentiles",
                    LaneGroup.STATISTICS,
                    "The pauses of both runs by percentile.");
        }

        @Override
        public boolean appliesTo(Timeline timeline) {
            return true;
        }

        @Override
        public boolean hasData(Timeline timeline) {
            return !base.timeline().pauses().isEmpty()
                    || !other.timeline().pauses().isEmpty();
        }

        @Override
        public Hint hint(Timeline timeline) {
            return Hint.saying("Neither run has a pause.");
        }

        @Override
        public List<LaneOption> options(Timeline timeline) {
            return List.of(LaneOption.SCALE);
        }

        @Override
        public void draw(LaneView view, Drawing drawing) {
            KeyFigures first = KeyFigures.of(base.timeline(), base.range());
            KeyFigures second = KeyFigures.of(other.timeline(), other.range());
            int nines = PercentileCurve.prepare(drawing, Math.max(first.pauseCount(), second.pauseCount()));
            PercentileCurve.draw(drawing, drawing.series("Base", Hue.SLATE, Series.Style.DASHED), first, nines);
            PercentileCurve.draw(drawing, drawing.series("Other", Hue.BLUE, Series.Style.LINE), second, nines);
        }
    }
}
