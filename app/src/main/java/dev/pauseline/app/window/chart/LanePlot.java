package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Target;
import dev.pauseline.app.chart.paint.LaneChart;
import dev.pauseline.app.chart.paint.PlotArea;
import java.util.Optional;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.text.Font;
import org.jfree.chart.fx.ChartCanvas;
import org.jspecify.annotations.Nullable;

/** A lane's chart, and the tooltip of the mark nearest to the pointer. Moving the pointer never redraws the chart. */
final class LanePlot extends Region {
    /** How far sideways from a mark the pointer may be. */
    private static final double REACH = 24;
    /** Among marks side by side, the one whose top is nearest wins, so that a spike is easy to hit. */
    private static final double VERTICAL_WEIGHT = 0.25;

    private final ChartCanvas canvas = new ChartCanvas(null);
    private final Circle ring = new Circle(5);
    private final TipBox tip;
    private @Nullable Drawing drawing;
    private @Nullable PlotArea area;
    private @Nullable Target hovered;

    LanePlot(TipBox tip) {
        this.tip = tip;
        getStyleClass().add("lane-plot");
        // The canvas's own handlers would zoom both axes and redraw on every move.
        canvas.setMouseTransparent(true);
        canvas.setManaged(false);
        // The canvas goes back to this font after each drawing, and its Graphics2D does not set the same one twice.
        canvas.getGraphicsContext2D()
                .setFont(Font.font(LaneChart.AXIS_FONT.getFamily(), LaneChart.AXIS_FONT.getSize()));
        ring.getStyleClass().add("chart-ring");
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        ring.setVisible(false);
        getChildren().addAll(canvas, ring);
        addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
        addEventHandler(MouseEvent.MOUSE_EXITED, event -> unhover());
        addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> unhover());
    }

    void show(Drawing next, boolean withXAxis) {
        unhover();
        drawing = next;
        area = PlotArea.of(next, Math.floor(getHeight()), withXAxis);
        // The canvas redraws at every change, so it holds no chart while it is resized.
        if (canvas.getWidth() != Math.floor(getWidth()) || canvas.getHeight() != Math.floor(getHeight())) {
            canvas.setChart(null);
            canvas.setWidth(Math.floor(getWidth()));
            canvas.setHeight(Math.floor(getHeight()));
        }
        canvas.setChart(LaneChart.of(next, area, withXAxis));
    }

    /** Adds a hidden node over the chart, for the caller to place. */
    Region marker(String style) {
        Region marker = new Region();
        marker.getStyleClass().add(style);
        marker.setManaged(false);
        marker.setMouseTransparent(true);
        marker.setVisible(false);
        getChildren().add(marker);
        return marker;
    }

    Optional<Target> targetAt(double x, double y) {
        if (drawing == null || area == null || x < area.left() || x > area.right()) {
            return Optional.empty();
        }
        Target nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (Target target : drawing.targets()) {
            double sideways = Math.max(0, Math.max(area.x(target.from()) - x, x - area.x(target.to())));
            double distance = sideways + Math.abs(area.y(target.y()) - y) * VERTICAL_WEIGHT;
            if (sideways <= REACH && distance < least) {
                least = distance;
                nearest = target;
            }
        }
        return Optional.ofNullable(nearest);
    }

    private void hover(MouseEvent event) {
        Target target = targetAt(event.getX(), event.getY()).orElse(null);
        if (target == null || drawing == null || area == null) {
            unhover();
            return;
        }
        if (!target.equals(hovered)) {
            hovered = target;
            tip.show(target.tip().get(), drawing.view().viewpoint().theme());
            double middle =
                    (Math.max(area.left(), area.x(target.from())) + Math.min(area.right(), area.x(target.to()))) / 2;
            ring.setCenterX(Math.floor(middle) + 0.5);
            ring.setCenterY(Math.max(area.top(), area.y(target.y())));
            ring.setVisible(middle >= area.left() && middle <= area.right());
        }
        tip.moveTo(event.getSceneX(), event.getSceneY());
    }

    private void unhover() {
        if (hovered != null) {
            hovered = null;
            ring.setVisible(false);
            tip.setVisible(false);
        }
    }
}
