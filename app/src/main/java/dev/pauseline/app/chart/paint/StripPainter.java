package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Scale;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.TimeScale;
import dev.pauseline.app.chart.lanes.Strip;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.model.EventKind;
import dev.pauseline.model.TimeRange;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.List;

/** Paints the small charts of a fleet and their time axis, for the window and every export. Each starts at the origin. */
public record StripPainter(Graphics2D g2, Theme theme, int width) {
    public static final int AXIS_HEIGHT = 20;

    private static final int LEAST_INCIDENT_WIDTH = 4;
    private static final int RULE_HEIGHT = 2;

    public void paint(Strip strip, int height) {
        for (Strip.Run run : strip.runs()) {
            g2.setColor(Glyph.fade(theme.grid(), theme, 0.55));
            fill(run.from(), run.to(), 1, 0, height);
        }

        for (Strip.Stretch incident : strip.incidents()) {
            Color color = incident.hue().color(theme);
            g2.setColor(Glyph.translucent(color, 40));
            fill(incident.from(), incident.to(), LEAST_INCIDENT_WIDTH, 0, height);
            g2.setColor(color);
            fill(incident.from(), incident.to(), LEAST_INCIDENT_WIDTH, 0, RULE_HEIGHT);
        }
        strip.runs().forEach(run -> paintHeap(run.heap(), height));
        g2.setColor(theme.background());
        strip.gaps().forEach(gap -> fill(gap.from(), gap.to(), 1, 0, height));
        paintPauses(strip, false, height);
        paintPauses(strip, true, height);
        strip.runs().stream().filter(Strip.Run::died).forEach(run -> paintDeath(run.to()));
    }

    private void paintHeap(List<Strip.Point> points, int height) {
        if (points.size() > 1) {
            Path2D area = new Path2D.Double();
            area.moveTo(points.get(0).x() * width, height);
            points.forEach(point -> area.lineTo(point.x() * width, height * (1 - point.height())));
            area.lineTo(points.get(points.size() - 1).x() * width, height);
            area.closePath();
            g2.setColor(Glyph.fade(Hue.SKY.color(theme), theme, 0.5));
            g2.fill(area);
        }
    }

    private void paintPauses(Strip strip, boolean full, int height) {
        g2.setColor(Colors.of(full ? EventKind.FULL : EventKind.YOUNG).color(theme));
        for (Strip.Pause pause : strip.pauses()) {
            if (pause.full() == full) {
                int bar = (int) Math.max(1, Math.round(pause.height() * (height - 2 * RULE_HEIGHT)));
                fill(pause.x(), pause.x(), full ? 2 : 1, height - bar, bar);
            }
        }
    }

    /** A cross. */
    private void paintDeath(double at) {
        int x = (int) Math.max(4, Math.min(width - 5, at * width));
        g2.setColor(Hue.VERMILION.color(theme));
        g2.setStroke(new BasicStroke(2));
        g2.drawLine(x - 3, 3, x + 3, 9);
        g2.drawLine(x - 3, 9, x + 3, 3);
    }

    private void fill(double from, double to, int leastWidth, int top, int height) {
        int left = (int) Math.min(width - leastWidth, Math.round(from * width));
        g2.fillRect(left, top, (int) Math.max(leastWidth, Math.round(to * width) - left), height);
    }

    public void paintAxis(TimeRange range, TimeFormat time) {
        Scale scale = TimeScale.of(range, time, width);
        g2.setFont(LaneChart.AXIS_FONT);
        g2.setColor(theme.muted());
        for (Scale.Tick tick : scale.ticks()) {
            int x = (int) Math.min(width - 1, Math.round(scale.fraction(tick.value()) * width));
            int label = g2.getFontMetrics().stringWidth(tick.label());
            g2.fillRect(x, AXIS_HEIGHT - 4, 1, 4);
            g2.drawString(tick.label(), Math.max(0, Math.min(width - label, x - label / 2)), AXIS_HEIGHT - 7);
        }
    }
}
