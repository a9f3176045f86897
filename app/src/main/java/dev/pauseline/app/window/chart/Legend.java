package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Mark;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.Glyph;
import dev.pauseline.app.window.controls.Controls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A lane's series in one row. If they do not fit, the least seen are behind a button, and the note takes what room is left. */
final class Legend extends Region {
    private static final int GAP = 4;
    private static final int HEIGHT = 18;
    private static final int SHORTEST_CUT_NOTE = 200;

    private final RunView view;
    private final Lane lane;
    private final List<ToggleButton> entries = new ArrayList<>();
    private final Button more = new Button("9 more");
    private final Label note = Controls.label("", "chart-muted");
    private List<Series> series = List.of();
    /** Places in the legend, first those of the series whose bars cover most. */
    private List<Integer> byProminence = List.of();

    private @Nullable Theme theme;

    Legend(RunView view, Lane lane) {
        this.view = view;
        this.lane = lane;
        getStyleClass().add("lane-legend");
        setMinSize(0, HEIGHT);
        setPrefSize(0, HEIGHT);
        note.setTooltip(Controls.tooltip(""));
        more.getStyleClass().setAll("lane-button");
        more.setFocusTraversable(false);
        more.setOnAction(event -> new ContextMenu(menuItems().toArray(MenuItem[]::new)).show(more, Side.BOTTOM, 0, 2));
    }

    void show(Drawing drawing) {
        note.setText(drawing.note());
        note.getTooltip().setText(drawing.note());
        if (!drawing.legend().equals(series) || theme != view.themeProperty().get()) {
            series = drawing.legend();
            theme = view.themeProperty().get();
            entries.clear();
            series.forEach(each -> entries.add(entry(each)));
            getChildren().setAll(entries);
            getChildren().addAll(more, note);
        }
        Map<Series, Double> covered = new HashMap<>();
        for (Mark mark : drawing.marks()) {
            if (mark instanceof Mark.Bar bar) {
                covered.merge(bar.series(), bar.top() - bar.bottom(), Double::sum);
            }
        }
        List<Integer> order = IntStream.range(0, series.size())
                .boxed()
                // A series that was switched off stays, so that it can be switched on again.
                .sorted(Comparator.comparing(
                                (Integer place) -> series.get(place).shown())
                        .thenComparingDouble(place -> -covered.getOrDefault(series.get(place), 0.0)))
                .toList();
        if (!order.equals(byProminence)) {
            byProminence = order;
            requestLayout();
        }
    }

    /** A switch for each series. The keyboard reaches them through the lane's menu, so that Tab need not stop at each. */
    List<MenuItem> menuItems() {
        return series.stream()
                .<MenuItem>map(each -> {
                    CheckMenuItem item = new CheckMenuItem(each.name(), swatch(each));
                    item.setMnemonicParsing(false);
                    item.setSelected(each.shown());
                    item.setOnAction(event -> toggle(each));
                    return item;
                })
                .toList();
    }

    private ToggleButton entry(Series each) {
        ToggleButton entry = new ToggleButton(each.name(), swatch(each));
        entry.getStyleClass().setAll("legend-entry");
        entry.setMnemonicParsing(false);
        entry.setFocusTraversable(false);
        entry.setSelected(each.shown());
        entry.setAccessibleText("Show " + each.name() + " in " + lane.title());
        entry.setOnAction(event -> toggle(each));
        return entry;
    }

    private Node swatch(Series each) {
        return FxPaint.swatch(
                each.style(), Glyph.color(each, view.themeProperty().get()));
    }

    private void toggle(Series each) {
        view.settingsProperty().set(view.settingsProperty().get().toggle(lane, each.name()));
    }

    @Override
    protected void layoutChildren() {
        boolean allFit =
                entries.stream().mapToDouble(entry -> widthOf(entry) + GAP).sum() <= getWidth();
        double room = allFit ? getWidth() : getWidth() - widthOf(more);
        int left = 0;
        for (int place : byProminence) {
            room -= widthOf(entries.get(place)) + GAP;
            entries.get(place).setVisible(room >= 0);
            left += room >= 0 ? 0 : 1;
        }
        double x = 0;
        for (ToggleButton entry : entries) {
            if (entry.isVisible()) {
                entry.resizeRelocate(x, 0, widthOf(entry), HEIGHT);
                x += widthOf(entry) + GAP;
            }
        }
        more.setVisible(left > 0);
        more.setText(left + " more");
        more.resizeRelocate(x, 0, widthOf(more), HEIGHT);
        note.setVisible(left == 0 && getWidth() - x >= Math.min(widthOf(note), SHORTEST_CUT_NOTE));
        note.resizeRelocate(x, 0, Math.min(widthOf(note), getWidth() - x), HEIGHT);
    }

    private double widthOf(Region node) {
        return snapSizeX(node.prefWidth(-1));
    }
}
