package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.lanes.regions.RegionLanes;
import dev.pauseline.app.chart.paint.PlotArea;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One lane of a run: its header over its plot, or one line with a hint if it has no data. */
public final class LaneCard extends VBox {
    static final String STYLE_SHEET =
            Objects.requireNonNull(LaneCard.class.getResource("charts.css")).toExternalForm();

    /** Room for three ticks, and for the layers of a stack to be told apart. */
    private static final int LEAST_PLOT_HEIGHT = 80;

    private static final int THIN_PLOT_HEIGHT = 58;
    private static final int AXIS_HEIGHT = 18;

    private final RunView view;
    private final Lane lane;
    private final boolean withXAxis;
    private final LaneHeader header;
    private final LanePlot plot;
    private final Redraw redraw = new Redraw(this::draw);
    private @Nullable LaneCard twin;

    /** A lane on its own, with its own x axis and tooltip. */
    public LaneCard(RunView view, Lane lane) {
        this(view, lane, new TipBox(), true);
        getStylesheets().add(STYLE_SHEET);
    }

    LaneCard(RunView view, Lane lane, TipBox tip, boolean withXAxis) {
        this.view = view;
        this.lane = lane;
        this.withXAxis = withXAxis;
        getStyleClass().add("lane");
        setId("lane-" + lane.id());
        header = new LaneHeader(view, lane);
        header.setMinHeight(USE_PREF_SIZE);
        plot = new LanePlot(tip);
        plot.setAccessibleText(lane.title() + " chart. " + lane.description());
        plot.setMinHeight((lane.isThin() ? THIN_PLOT_HEIGHT : LEAST_PLOT_HEIGHT) + (withXAxis ? AXIS_HEIGHT : 0));
        plot.setPrefHeight(plot.getMinHeight());
        setVgrow(plot, Priority.ALWAYS);
        getChildren().addAll(header, plot);
        if (lane.equals(RegionLanes.REMSET)) {
            getChildren().add(1, new RemsetLine(view));
        }
        if (tip.getParent() == null) {
            getChildren().add(tip);
        }

        if (lane.isLinked()) {
            view.onChange(redraw::request);
        } else {
            // These go through every pause in the range, which is too slow for each frame of a zoom.
            view.onRestingChange(redraw::request);
            view.selectionProperty().addListener((property, before, after) -> redraw.request());
        }
        plot.layoutBoundsProperty().addListener((property, before, after) -> redraw.request());
        sceneProperty().addListener((property, before, after) -> redraw.request());
        fold();
    }

    /** Adds a button that opens a menu, which a right click opens too. The items are asked for each time. */
    public void setMenu(Supplier<List<MenuItem>> items) {
        ContextMenu menu = new ContextMenu();
        Button button = new Button(null, new FontIcon(Feather.MORE_HORIZONTAL));
        button.getStyleClass().setAll("lane-button");
        button.setId("menu-" + lane.id());
        button.setAccessibleText(lane.title() + " menu");
        button.setOnAction(event -> {
            fill(menu, items.get());
            menu.show(button, Side.BOTTOM, 0, 2);
        });
        plot.setOnContextMenuRequested(event -> {
            fill(menu, items.get());
            menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
        header.addAction(button);
    }

    private void fill(ContextMenu menu, List<MenuItem> items) {
        menu.getItems().setAll(items);
        List<MenuItem> switches = header.seriesSwitches();
        if (!switches.isEmpty()) {
            menu.getItems().add(0, new Menu("Series", null, switches.toArray(MenuItem[]::new)));
        }
    }

    void addAction(Node action) {
        header.addAction(action);
    }

    LanePlot plot() {
        return plot;
    }

    /** Gives this card and that of the same lane in another run the same height and y axis. */
    void pairWith(LaneCard other) {
        if (twin == null) {
            twin = other;
            // Only one of two runs may have an answer, and their lanes must stay level.
            getChildren().removeIf(RemsetLine.class::isInstance);
            other.view.onChange(redraw::request);

            other.pairWith(this);
        }
    }

    private boolean fold() {
        boolean hasData = lane.hasData(view.timeline());
        plot.setVisible(hasData);
        boolean needsRoom = hasData || (twin != null && lane.hasData(twin.view.timeline()));
        plot.setManaged(needsRoom);
        setMaxHeight(needsRoom && !lane.isThin() ? Double.MAX_VALUE : USE_PREF_SIZE);
        if (!hasData) {
            header.show(lane.hint(view.timeline()));
        }
        return !hasData;
    }

    private void draw() {
        if (getScene() == null || fold() || plot.getWidth() == 0 || waitsToBeSeen()) {
            return;
        }
        int width = PlotArea.widthWithin(plot.getWidth(), lane);
        Drawing drawing = Drawing.of(lane, view.viewpoint(), width);
        if (twin != null && lane.hasData(twin.view.timeline())) {
            drawing.alsoFit(Drawing.of(lane, twin.view.viewpoint(), width));
        }
        header.show(drawing);
        plot.show(drawing, withXAxis);
    }

    /** A card in a tab that is not on show is drawn when that tab comes up. */
    private boolean waitsToBeSeen() {
        for (Node node = this; node != null; node = node.getParent()) {
            if (!node.isVisible()) {
                redraw.requestWhen(node.visibleProperty());
                return true;
            }
        }
        return false;
    }
}
