package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.format.LogText;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jspecify.annotations.Nullable;

/** A JFreeChart axis that runs from 0 to 1 and takes its ticks from a {@link Scale}, linear or not. */
final class ScaleAxis extends NumberAxis {
    private final Scale scale;

    ScaleAxis(Scale scale, Theme theme) {
        this.scale = scale;
        setRange(0, 1);
        setAxisLineVisible(false);
        setTickMarksVisible(false);
        setTickLabelFont(LaneChart.AXIS_FONT);
        setTickLabelPaint(theme.muted());
        setTickLabelInsets(new RectangleInsets(9, 7, 2, 7));
    }

    /** JFreeChart keeps each axis's ticks in a map, where axes that differ only in their scale would collide. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D g2, AxisState state, Rectangle2D area, RectangleEdge edge) {
        // FXGraphics2D skips a font or paint that it set last, even after the canvas has gone back to its defaults.
        g2.setFont(getLabelFont());
        g2.setPaint(getLabelPaint());
        boolean beneath = RectangleEdge.isTopOrBottom(edge);
        List<NumberTick> ticks = new ArrayList<>();
        for (Scale.Tick tick : scale.ticks()) {
            double at = scale.fraction(tick.value());
            String label = LogText.marked(tick.label());
            boolean overhangs = beneath
                    && g2.getFontMetrics(getTickLabelFont()).stringWidth(label) / 2.0
                            > (1 - at) * area.getWidth() + PlotArea.RIGHT_MARGIN;
            TextAnchor anchor =
                    !beneath ? TextAnchor.CENTER_RIGHT : overhangs ? TextAnchor.TOP_RIGHT : TextAnchor.TOP_CENTER;
            ticks.add(new NumberTick(at, label, anchor, anchor, 0));
        }
        return ticks;
    }
}
