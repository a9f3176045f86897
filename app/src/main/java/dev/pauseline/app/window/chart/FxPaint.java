package dev.pauseline.app.window.chart;

import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.paint.Glyph;
import java.awt.geom.PathIterator;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;

/** The charts' colours and swatches, for JavaFX nodes. */
final class FxPaint {
    private static final int SWATCH_SIZE = 12;

    private FxPaint() {}

    static Color of(java.awt.Color color) {
        return Color.rgb(color.getRed(), color.getGreen(), color.getBlue());
    }

    static Node swatch(Series.Style style, java.awt.Color color) {
        Path path = new Path();
        double[] point = new double[6];
        for (PathIterator outline = Glyph.swatch(style).getPathIterator(null, 0.05);
                !outline.isDone();
                outline.next()) {
            path.getElements()
                    .add(
                            switch (outline.currentSegment(point)) {
                                case PathIterator.SEG_MOVETO -> new MoveTo(point[0], point[1]);
                                case PathIterator.SEG_LINETO -> new LineTo(point[0], point[1]);
                                default -> new ClosePath();
                            });
        }
        path.setFill(of(color));
        path.setStroke(null);
        Pane box = new Pane(path);
        box.setMinSize(SWATCH_SIZE, SWATCH_SIZE);
        box.setPrefSize(SWATCH_SIZE, SWATCH_SIZE);
        box.setMaxSize(SWATCH_SIZE, SWATCH_SIZE);
        return box;
    }
}
