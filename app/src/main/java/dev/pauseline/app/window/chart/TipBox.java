package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Tip;
import dev.pauseline.app.window.controls.Controls;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** The tooltip of the charts: a node that floats in its parent, so that it follows the pointer without flicker. */
final class TipBox extends GridPane {
    private static final int OFFSET = 14;

    TipBox() {
        getStyleClass().add("chart-tip");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    void show(Tip tip, Theme theme) {
        getChildren().clear();
        add(label(tip.title(), "chart-tip-title"), 0, 0, 2, 1);
        int row = 1;
        if (!tip.subtitle().isEmpty()) {
            add(label(tip.subtitle(), "chart-muted"), 0, row++, 2, 1);
        }
        for (Tip.Row entry : tip.rows()) {
            Label name = label(entry.label(), "chart-muted");
            entry.hue().ifPresent(hue -> name.setGraphic(FxPaint.swatch(Series.Style.SOLID, hue.color(theme))));
            Label value = label(entry.value(), "chart-tip-value");
            setHalignment(value, HPos.RIGHT);
            addRow(row++, name, value);
        }
        setVisible(true);
        applyCss();
        autosize();
    }

    /** Beside the pointer, on the side that has room. */
    void moveTo(double sceneX, double sceneY) {
        Point2D pointer = getParent().sceneToLocal(sceneX, sceneY);
        Bounds room = getParent().getLayoutBounds();
        boolean fitsRight = pointer.getX() + OFFSET + getWidth() <= room.getMaxX();
        double x = fitsRight ? pointer.getX() + OFFSET : pointer.getX() - OFFSET - getWidth();
        double y = Math.min(pointer.getY() + OFFSET, room.getMaxY() - getHeight() - 2);
        relocate(Math.rint(Math.max(0, x)), Math.rint(Math.max(0, y)));
    }

    private static Label label(String text, String style) {
        Label label = Controls.label(text, style);
        label.setMaxWidth(360);
        return label;
    }
}
