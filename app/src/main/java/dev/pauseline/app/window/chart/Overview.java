package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Columns;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.Events;
import dev.pauseline.model.TimeRange;
import java.util.Arrays;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;

/** The whole run's pauses, with the visible range as a brush to drag and resize. */
final class Overview extends Pane {
    private static final int HEIGHT = 15;
    private static final int GRIP = 5;
    private static final int NARROWEST_BRUSH = 4;

    private final RunView view;
    private final ObservableDoubleValue laneWidth;
    private final Canvas canvas = new Canvas();
    private final Region track = new Region();
    private final Region brush = new Region();
    private final Label caption = new Label("Whole run");

    /** The end of the range that stays put during a drag, or NaN while the whole brush moves. */
    private double anchor;

    private double grabOffset;

    Overview(RunView view, ObservableDoubleValue laneWidth) {
        this.view = view;
        this.laneWidth = laneWidth;
        setId("overview");
        setAccessibleText("Overview of the whole run");
        setMinSize(0, HEIGHT + 1);
        setPrefSize(0, HEIGHT + 1);
        track.getStyleClass().add("overview-track");
        brush.getStyleClass().add("overview-brush");
        caption.getStyleClass().add("overview-caption");
        caption.setPrefSize(PlotArea.LEFT_MARGIN, HEIGHT);
        track.setManaged(false);
        brush.setManaged(false);
        canvas.setLayoutX(PlotArea.LEFT_MARGIN);
        getChildren().addAll(caption, track, canvas, brush);

        Redraw redraw = new Redraw(this::draw);
        view.timelineProperty().addListener((property, before, after) -> redraw.request());
        view.themeProperty().addListener((property, before, after) -> redraw.request());
        laneWidth.addListener((property, before, after) -> redraw.request());
        view.onChange(this::placeBrush);
        setOnMouseMoved(event -> setCursor(Double.isNaN(anchorAt(event.getX())) ? Cursor.OPEN_HAND : Cursor.H_RESIZE));
        setOnMousePressed(this::grab);
        setOnMouseDragged(this::drag);
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                view.fitAll();
            }
        });
    }

    private int plotWidth() {
        return PlotArea.widthWithin(laneWidth.get());
    }

    private double xOf(double time) {
        TimeRange whole = view.whole();
        return PlotArea.LEFT_MARGIN + Math.max(0, Math.min(1, (time - whole.from()) / whole.length())) * plotWidth();
    }

    private double timeAt(double x) {
        TimeRange whole = view.whole();
        return whole.from() + Math.max(0, Math.min(1, (x - PlotArea.LEFT_MARGIN) / plotWidth())) * whole.length();
    }

    /** Heights go by square root, so that ordinary pauses stay visible beside a spike. */
    private void draw() {
        canvas.setWidth(plotWidth());
        canvas.setHeight(HEIGHT);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), HEIGHT);
        Events pauses = view.timeline().pauses();
        Theme theme = view.themeProperty().get();
        hatchGaps(graphics, theme);
        int[] rows = Columns.of(pauses.all(), pauses::start, view.whole(), plotWidth())
                .pick(pauses::longest);
        double longest = Arrays.stream(rows).mapToDouble(pauses::duration).max().orElse(0);
        for (int row : rows) {
            double height =
                    Math.max(1, Math.rint(Math.sqrt(pauses.duration(row) / Math.max(longest, 1e-9)) * (HEIGHT - 2)));
            boolean full = pauses.kind(row) == EventKind.FULL;
            graphics.setFill(FxPaint.of((full ? Colors.of(EventKind.FULL) : Hue.SLATE).color(theme)));
            graphics.fillRect(
                    Math.floor(xOf(pauses.start(row)) - PlotArea.LEFT_MARGIN), HEIGHT - 1 - height, 1, height);
        }
        track.resizeRelocate(PlotArea.LEFT_MARGIN, 0, plotWidth(), HEIGHT);
        placeBrush();
    }

    private void hatchGaps(GraphicsContext graphics, Theme theme) {
        graphics.setFill(new LinearGradient(
                0,
                0,
                4,
                4,
                false,
                CycleMethod.REPEAT,
                new Stop(0.25, FxPaint.of(theme.axis())),
                new Stop(0.35, Color.TRANSPARENT)));
        for (TimeRange gap : view.timeline().coverage().gaps()) {
            graphics.fillRect(xOf(gap.from()) - PlotArea.LEFT_MARGIN, 0, xOf(gap.to()) - xOf(gap.from()), HEIGHT);
        }
    }

    private void placeBrush() {
        double from = Math.rint(xOf(view.range().from()));
        brush.resizeRelocate(
                from, 0, Math.max(NARROWEST_BRUSH, Math.rint(xOf(view.range().to())) - from), HEIGHT);
        brush.setVisible(!view.showsAll());
    }

    /** With all in view a drag draws a new brush; otherwise one on an edge resizes it. */
    private double anchorAt(double x) {
        if (view.showsAll()) {
            return timeAt(x);
        } else if (brush.getWidth() < 3 * GRIP) {
            return Double.NaN;
        } else if (Math.abs(x - xOf(view.range().from())) <= GRIP) {
            return view.range().to();
        }
        return Math.abs(x - xOf(view.range().to())) <= GRIP ? view.range().from() : Double.NaN;
    }

    private void grab(MouseEvent event) {
        anchor = anchorAt(event.getX());
        double time = timeAt(event.getX());
        if (Double.isNaN(anchor) && !view.range().contains(time)) {
            view.centreOn(time);
        }
        grabOffset = view.range().middle() - time;
    }

    private void drag(MouseEvent event) {
        double time = timeAt(event.getX());
        if (Double.isNaN(anchor)) {
            view.centreOn(time + grabOffset);
        } else if (Math.abs(xOf(anchor) - xOf(time)) >= NARROWEST_BRUSH) {
            view.zoomTo(new TimeRange(Math.min(anchor, time), Math.max(anchor, time)));
        }
    }
}
