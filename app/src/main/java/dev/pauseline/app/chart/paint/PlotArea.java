package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Scale;
import java.awt.geom.Rectangle2D;

/** Where a lane's plot lies in its chart, and how values map to pixels. The margins are fixed, so lanes line up. */
public record PlotArea(double left, double top, double width, double height, Scale xScale, Scale yScale) {
    public static final int LEFT_MARGIN = 60;
    static final int RIGHT_MARGIN = 14;
    static final int BARE_MARGIN = 12;
    static final int TOP_MARGIN = 6;
    static final int BOTTOM_MARGIN = 7;
    static final int AXIS_MARGIN = 26;

    /** Shapes far off the plot are slow to clip, and overflow. */
    private static final double FAR = 1e6;

    private static final int PIXELS_PER_TICK = 24;

    public static int widthWithin(double chartWidth) {
        return (int) Math.max(1, chartWidth - LEFT_MARGIN - RIGHT_MARGIN);
    }

    public static int widthWithin(double chartWidth, Lane lane) {
        return lane.hasAxes() ? widthWithin(chartWidth) : (int) Math.max(1, chartWidth - 2 * BARE_MARGIN);
    }

    public static PlotArea of(Drawing drawing, double chartHeight, boolean withXAxis) {
        double height = Math.max(1, chartHeight - TOP_MARGIN - (withXAxis ? AXIS_MARGIN : BOTTOM_MARGIN));
        return new PlotArea(
                drawing.view().lane().hasAxes() ? LEFT_MARGIN : BARE_MARGIN,
                TOP_MARGIN,
                drawing.view().width(),
                height,
                drawing.xScale(),
                drawing.yScale(tickCount(height)));
    }

    static int tickCount(double height) {
        return (int) Math.min(7, height / PIXELS_PER_TICK + 1);
    }

    PlotArea at(Rectangle2D area) {
        return new PlotArea(area.getX(), area.getY(), area.getWidth(), area.getHeight(), xScale, yScale);
    }

    public double right() {
        return left + width;
    }

    public double bottom() {
        return top + height;
    }

    public double x(double value) {
        return left + Math.max(-FAR, Math.min(FAR, xScale.fraction(value) * width));
    }

    public double y(double value) {
        return bottom() - Math.max(0, Math.min(FAR, yScale.fraction(value) * height));
    }
}
