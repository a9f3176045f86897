package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Theme;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** How the styles of series look, in plots and in legends. */
public final class Glyph {
    private static final double FAINT = 0.26;

    private Glyph() {}

    /** The marker of a series of points. */
    public static Shape marker(Series.Style style, double x, double y, double radius) {
        return switch (style) {
            case DIAMOND -> polygon(x, y, radius * 1.3, 0, -1, 1, 0, 0, 1, -1, 0);
            case TRIANGLE -> polygon(x, y, radius * 1.2, 0, -1, 1, 0.8, -1, 0.8);
            case SQUARE -> polygon(x, y, radius * 0.85, -1, -1, 1, -1, 1, 1, -1, 1);
            case RING -> {
                Area ring = new Area(marker(Series.Style.DOT, x, y, radius * 1.1));
                ring.subtract(new Area(marker(Series.Style.DOT, x, y, radius * 0.55)));
                yield ring;
            }
            default -> new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        };
    }

    /** The swatch of a series in a legend, within a square of 12 pixels at the origin. */
    public static Shape swatch(Series.Style style) {
        return switch (style) {
            case SOLID, FAINT -> polygon(6, 6, 5, -1, -1, 1, -1, 1, 1, -1, 1);
            case STRIP -> polygon(6, 9, 1, -6, -2, 6, -2, 6, 2, -6, 2);
            case LINE -> polygon(6, 6, 1, -6, -1, 6, -1, 6, 1, -6, 1);
            case DASHED -> {
                Path2D dashes = polygon(2, 6, 1, -2, -1, 2.5, -1, 2.5, 1, -2, 1);
                dashes.append(polygon(10, 6, 1, -2.5, -1, 2, -1, 2, 1, -2.5, 1), false);
                yield dashes;
            }
            default -> marker(style, 6, 6, 4);
        };
    }

    public static Color color(Series series, Theme theme) {
        return fade(
                series.hue().color(theme),
                theme,
                switch (series.style()) {
                    case FAINT -> FAINT;
                    case STRIP -> 0.5;
                    default -> 1;
                });
    }

    /** Mixed with the background rather than translucent, so that overlapping marks do not darken. */
    static Color fade(Color color, Theme theme, double strength) {
        Color back = theme.background();
        return new Color(
                mix(color.getRed(), back.getRed(), strength),
                mix(color.getGreen(), back.getGreen(), strength),
                mix(color.getBlue(), back.getBlue(), strength));
    }

    private static int mix(int front, int back, double strength) {
        return (int) Math.round(back + (front - back) * strength);
    }

    private static Path2D polygon(double x, double y, double size, double... corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(x + corners[0] * size, y + corners[1] * size);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(x + corners[i] * size, y + corners[i + 1] * size);
        }
        path.closePath();
        return path;
    }

    static Color translucent(Color color, int alpha) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
    }
}
