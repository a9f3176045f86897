package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Theme;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYDotRenderer;
import org.jfree.chart.ui.RectangleInsets;

/** Turns a drawing into a JFreeChart, for the window's canvas, a PNG or an SVG. */
public final class LaneChart {
    public static final Font AXIS_FONT = Typeface.of(Font.PLAIN, 11);

    private LaneChart() {}

    public static JFreeChart of(Drawing drawing, PlotArea area, boolean withXAxis) {
        Theme theme = drawing.view().viewpoint().theme();
        ScaleAxis xAxis = new ScaleAxis(area.xScale(), theme);
        xAxis.setTickLabelsVisible(withXAxis);

        // The plot has no data set: it needs a renderer only to draw its grid.
        XYPlot plot = new XYPlot(null, xAxis, new ScaleAxis(area.yScale(), theme), new XYDotRenderer());
        plot.addAnnotation(new AbstractXYAnnotation() {
            @Override
            public void draw(
                    Graphics2D g2,
                    XYPlot owner,
                    Rectangle2D at,
                    ValueAxis x,
                    ValueAxis y,
                    int index,
                    PlotRenderingInfo info) {
                // Points on the edge may spill into the margins above and below, but not over the labels.
                g2.setClip(new Rectangle2D.Double(
                        at.getX(),
                        at.getY() - PlotArea.TOP_MARGIN,
                        at.getWidth(),
                        at.getHeight() + PlotArea.TOP_MARGIN + PlotArea.BOTTOM_MARGIN));
                new GapPainter(g2, area.at(at), theme).paint(drawing);
                if (drawing.view().lane().isLinked()) {
                    IncidentShading.paint(g2, area.at(at), drawing.view().viewpoint());
                    NotePainter.paintLines(g2, area.at(at), drawing.view().viewpoint());
                }
                new MarkPainter(g2, area.at(at), theme, drawing.marks()).paint();
            }
        });
        fixMargins(plot, drawing.view().lane().hasAxes(), withXAxis);
        style(plot, theme);

        JFreeChart chart = new JFreeChart(null, AXIS_FONT, plot, false);
        chart.setBackgroundPaint(null);
        chart.setTextAntiAlias(true);
        return chart;
    }

    private static void fixMargins(XYPlot plot, boolean hasAxes, boolean withXAxis) {
        AxisSpace sides = new AxisSpace();
        sides.setLeft(hasAxes ? PlotArea.LEFT_MARGIN : PlotArea.BARE_MARGIN);
        sides.setRight(hasAxes ? PlotArea.RIGHT_MARGIN : PlotArea.BARE_MARGIN);
        plot.setFixedRangeAxisSpace(sides);
        AxisSpace ends = new AxisSpace();
        ends.setTop(PlotArea.TOP_MARGIN);
        ends.setBottom(withXAxis ? PlotArea.AXIS_MARGIN : PlotArea.BOTTOM_MARGIN);
        plot.setFixedDomainAxisSpace(ends);
        plot.setInsets(RectangleInsets.ZERO_INSETS);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    }

    /** Dashed grid lines, the default, double the time of a redraw. */
    private static void style(XYPlot plot, Theme theme) {
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setDomainGridlinePaint(theme.grid());
        plot.setRangeGridlinePaint(theme.grid());
    }
}
