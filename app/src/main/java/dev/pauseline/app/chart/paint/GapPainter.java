package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.model.TimeRange;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;

/** Hatches the stretches that a source lacks, so that they cannot be taken for quiet ones. */
final class GapPainter {
    private static final int SPACING = 8;
    private static final double STRENGTH = 0.4;

    private static final int LABEL_PADDING = 6;

    private final Graphics2D g2;
    private final PlotArea area;
    private final Theme theme;

    GapPainter(Graphics2D g2, PlotArea area, Theme theme) {
        this.g2 = g2;
        this.area = area;
        this.theme = theme;
    }

    void paint(Drawing drawing) {
        int painted = 0;
        for (TimeRange gap : drawing.gaps()) {
            int left = (int) Math.round(area.x(gap.from()));
            int right = Math.max(left + 1, (int) Math.round(area.x(gap.to())));
            if (right > painted) {
                hatch(left, right);
                label(drawing.nameOf(gap), left, right);
                painted = right;
            }
        }
    }

    private void hatch(int left, int right) {
        int top = (int) area.top();
        int height = (int) area.height();
        g2.setColor(theme.background());
        g2.fillRect(left, top, right - left, height);
        g2.setColor(Glyph.fade(theme.muted(), theme, STRENGTH));
        g2.fillRect(left, top, 1, height);
        g2.fillRect(right - 1, top, 1, height);
        Path2D lines = new Path2D.Double();
        for (int foot = Math.floorDiv(left - height, SPACING) * SPACING + SPACING; foot < right; foot += SPACING) {
            int from = Math.max(left, foot);
            int to = Math.min(right, foot + height);
            lines.moveTo(from, top + height - (from - foot));
            lines.lineTo(to, top + height - (to - foot));
        }
        g2.setStroke(new BasicStroke(1));
        g2.draw(lines);
    }

    private void label(String text, int left, int right) {
        g2.setFont(LaneChart.AXIS_FONT);
        int width = g2.getFontMetrics().stringWidth(text);
        if (right - left > width + 4 * LABEL_PADDING) {
            int x = (left + right - width) / 2;
            int y = (int) (area.top() + area.height() / 2);
            g2.setColor(theme.background());
            g2.fillRect(x - LABEL_PADDING, y - 9, width + 2 * LABEL_PADDING, 18);
            g2.setColor(theme.muted());
            g2.drawString(text, x, y + 4);
        }
    }
}
