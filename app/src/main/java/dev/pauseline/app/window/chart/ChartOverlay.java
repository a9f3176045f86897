package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.model.Event;
import dev.pauseline.model.TimeRange;
import dev.pauseline.model.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** What the lanes share: crosshair, selection and the range being dragged. Plain nodes, so no chart is redrawn. */
final class ChartOverlay {
    /** The three markers of one plot. */
    private record Markers(LanePlot plot, Region selection, Region dragged, Region crosshair) {}

    private final RunView view;
    private final ObservableDoubleValue laneWidth;
    private final List<Markers> markers = new ArrayList<>();
    private final Label badge = new Label();
    private double crosshairX = Double.NaN;

    ChartOverlay(RunView view, ObservableDoubleValue laneWidth, Pane ruler) {
        this.view = view;
        this.laneWidth = laneWidth;
        badge.getStyleClass().add("time-badge");
        badge.setManaged(false);
        badge.setVisible(false);
        ruler.getChildren().add(badge);
        view.onChange(this::placeSelection);
        // A live run moves on below a pointer that rests.
        view.onChange(() -> pointedAt().ifPresent(time -> showCrosshair(crosshairX)));
        view.selectionProperty().addListener((property, before, after) -> placeSelection());
    }

    void cover(LanePlot plot) {
        markers.add(new Markers(
                plot, plot.marker("chart-selection"), plot.marker("chart-dragged"), plot.marker("chart-crosshair")));
        plot.layoutBoundsProperty().addListener((property, before, after) -> placeSelection());
    }

    int plotWidth() {
        return PlotArea.widthWithin(laneWidth.get());
    }

    double timeAt(double x) {
        return view.range().from()
                + (clamp(x) - PlotArea.LEFT_MARGIN) / plotWidth() * view.range().length();
    }

    private double xOf(double time) {
        return PlotArea.LEFT_MARGIN
                + (time - view.range().from()) / view.range().length() * plotWidth();
    }

    private double clamp(double x) {
        return Math.max(PlotArea.LEFT_MARGIN, Math.min(PlotArea.LEFT_MARGIN + plotWidth(), x));
    }

    void showCrosshair(double x) {
        if (clamp(x) != x) {
            hideCrosshair();
            return;
        }
        markers.forEach(each -> place(each.plot(), each.crosshair(), x, x));
        crosshairX = x;
        showBadge(x, view.timeFormat().formatInFull(timeAt(x)));
    }

    /** The time at the crosshair, while that shows. */
    OptionalDouble pointedAt() {
        return Double.isNaN(crosshairX) ? OptionalDouble.empty() : OptionalDouble.of(timeAt(crosshairX));
    }

    void hideCrosshair() {
        crosshairX = Double.NaN;
        markers.forEach(each -> each.crosshair().setVisible(false));
        badge.setVisible(false);
    }

    void showDrag(double fromX, double toX) {
        hideCrosshair();
        markers.forEach(
                each -> place(each.plot(), each.dragged(), clamp(Math.min(fromX, toX)), clamp(Math.max(fromX, toX))));
        double length = between(fromX, toX).length();
        showBadge(
                clamp((fromX + toX) / 2),
                view.timeline().axis().isTimed() ? Units.duration(length) : Units.count(length) + " pauses");
    }

    void hideDrag() {
        markers.forEach(each -> each.dragged().setVisible(false));
        badge.setVisible(false);
    }

    TimeRange between(double oneX, double otherX) {
        return new TimeRange(timeAt(Math.min(oneX, otherX)), timeAt(Math.max(oneX, otherX)));
    }

    private void showBadge(double x, String text) {
        badge.setText(text);
        badge.setVisible(true);
        badge.applyCss();
        badge.autosize();
        badge.relocate(
                Math.rint(Math.max(0, Math.min(x - badge.getWidth() / 2, laneWidth.get() - badge.getWidth()))), 0);
    }

    private void placeSelection() {
        Event event = view.selectionProperty().get().orElse(null);

        double from = event == null ? -1 : xOf(event.start());
        double to = event == null ? -1 : xOf(view.timeline().axis().end(event.start(), event.durationSeconds()));
        for (Markers each : markers) {
            place(each.plot(), each.selection(), clamp(from) - 4, clamp(to) + 5);
            each.selection().setVisible(to >= PlotArea.LEFT_MARGIN && from <= PlotArea.LEFT_MARGIN + plotWidth());
        }
    }

    private static void place(LanePlot plot, Region marker, double from, double to) {
        marker.resizeRelocate(
                Math.floor(from), 0, Math.max(1, Math.floor(to) - Math.floor(from)), plot.getHeight() - 3);
        marker.setVisible(true);
    }
}
