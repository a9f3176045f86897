package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Series;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.Arrays;

/** Paints lines and areas: as smooth paths while they have few points, and otherwise as pixel columns. */
final class CurvePainter {
    private static final int MOST_LINE_POINTS = 450;
    private static final int MOST_AREA_POINTS = 900;
    private static final int DASH = 5;
    private static final int GAP = 3;

    private final Graphics2D g2;
    private final PlotArea area;
    private final double[] highest;
    private final double[] lowest;

    CurvePainter(Graphics2D g2, PlotArea area) {
        this.g2 = g2;
        this.area = area;
        this.highest = new double[(int) area.width() + 1];
        this.lowest = new double[highest.length];
    }

    void line(double[] xs, double[] ys, boolean dashed) {
        if (xs.length == 1) {
            g2.fill(Glyph.marker(Series.Style.DOT, area.x(xs[0]), area.y(ys[0]), 2.5));
        } else if (xs.length <= MOST_LINE_POINTS) {
            float[] dashes = dashed ? new float[] {DASH, GAP} : null;
            g2.setStroke(new BasicStroke(1.4f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            g2.draw(path(xs, ys));
        } else {
            scan(xs, ys);
            for (int column = 0; column < highest.length; column++) {
                boolean gap = dashed && column % (DASH + GAP) >= DASH && lowest[column] - highest[column] < 2;
                highest[column] = gap ? Double.POSITIVE_INFINITY : highest[column] - 0.7;
                lowest[column] += 0.7;
            }
            fillColumns();
        }
    }

    void area(double[] xs, double[] ys) {
        if (xs.length <= MOST_AREA_POINTS) {
            Path2D outline = path(xs, ys);
            outline.lineTo(clamp(area.x(xs[xs.length - 1])), area.bottom());
            outline.lineTo(clamp(area.x(xs[0])), area.bottom());
            outline.closePath();
            g2.fill(outline);
        } else {
            scan(xs, ys);
            Arrays.fill(lowest, area.bottom());
            fillColumns();
        }
    }

    /** A point beyond the plot is moved along its line to the edge, since a long stroke is slow even when clipped. */
    private Path2D path(double[] xs, double[] ys) {
        Path2D path = new Path2D.Double();
        for (int i = 0; i < xs.length; i++) {
            double x = area.x(xs[i]);
            double y = area.y(ys[i]);
            int inward = x < area.left() ? i + 1 : i - 1;
            if (clamp(x) != x && inward >= 0 && inward < xs.length && xs[inward] != xs[i]) {
                double edge = area.xScale().valueAt((clamp(x) - area.left()) / area.width());
                double along = Math.max(0, Math.min(1, (edge - xs[i]) / (xs[inward] - xs[i])));
                y += (area.y(ys[inward]) - y) * along;
            }
            if (i == 0) {
                path.moveTo(clamp(x), y);
            } else {
                path.lineTo(clamp(x), y);
            }
        }
        return path;
    }

    private double clamp(double x) {
        return Math.max(area.left() - 2, Math.min(area.right() + 2, x));
    }

    /** Finds how high and how low the curve runs in each pixel column. */
    private void scan(double[] xs, double[] ys) {
        Arrays.fill(highest, Double.POSITIVE_INFINITY);
        Arrays.fill(lowest, Double.NEGATIVE_INFINITY);
        for (int i = 1; i < xs.length; i++) {
            double x0 = area.x(xs[i - 1]) - area.left();
            double x1 = area.x(xs[i]) - area.left();
            double y0 = area.y(ys[i - 1]);
            double y1 = area.y(ys[i]);
            double slope = x1 > x0 ? (y1 - y0) / (x1 - x0) : 0;
            int last = (int) Math.min(highest.length - 1, Math.floor(x1));
            for (int column = (int) Math.max(0, x0); column <= last; column++) {
                double entering = column <= x0 ? y0 : y0 + (column - x0) * slope;
                double leaving = column + 1 > x1 ? y1 : y0 + (column + 1 - x0) * slope;
                highest[column] = Math.min(highest[column], Math.min(entering, leaving));
                lowest[column] = Math.max(lowest[column], Math.max(entering, leaving));
            }
        }
    }

    /** Neighbouring columns of the same extent become one rectangle. */
    private void fillColumns() {
        int start = 0;
        for (int column = 1; column <= highest.length; column++) {
            long top = Math.round(highest[start]);
            long bottom = Math.round(lowest[start]);
            if (column == highest.length
                    || Math.round(highest[column]) != top
                    || Math.round(lowest[column]) != bottom) {
                if (top < bottom) {
                    g2.fillRect((int) area.left() + start, (int) top, column - start, (int) (bottom - top));
                }
                start = column;
            }
        }
    }
}
