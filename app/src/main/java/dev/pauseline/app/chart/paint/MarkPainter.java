package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Mark;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Theme;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.IdentityHashMap;
import java.util.List;

/** Paints marks on whole pixels. Filling rectangles is many times faster than stroking, so crowded marks become those. */
final class MarkPainter {
    private static final int BAND_RIBBON = 3;
    private static final int BAND_ALPHA = 23;
    /** From this share of the time on, the strip is at its darkest. The scale is the same at any zoom. */
    private static final double DARKEST_PERCENT = 50;

    private static final double STEM_STRENGTH = 0.45;
    private static final int MOST_SHAPED_POINTS = 500;

    private final Graphics2D g2;
    private final PlotArea area;

    private final Theme theme;
    private final CurvePainter curves;
    private final IdentityHashMap<Series, Color> colors = new IdentityHashMap<>();
    private final IdentityHashMap<Series, Integer> pointCounts = new IdentityHashMap<>();
    private final List<Mark> marks;
    private final BarLayout bars;
    private int points;

    MarkPainter(Graphics2D g2, PlotArea area, Theme theme, List<Mark> marks) {
        this.marks = marks;
        this.bars = new BarLayout(marks, area);
        this.g2 = g2;
        this.area = area;

        this.theme = theme;
        this.curves = new CurvePainter(g2, area);
    }

    void paint() {
        countPoints();
        g2.setColor(theme.axis());
        fill(area.left(), area.right(), area.bottom(), area.bottom() + 1);
        for (Mark mark : marks) {
            paint(mark);
        }
        bars.spikes().forEach(this::paint);
        // Heads go over every stem, and words over everything.
        for (Mark mark : marks) {
            if (mark instanceof Mark.Pin pin) {
                paintPoint(pin.series(), (area.x(pin.from()) + area.x(pin.to())) / 2, area.y(pin.y()));
            } else if (mark instanceof Mark.Point point) {
                paintPoint(point.series(), area.x(point.x()), area.y(point.y()));
            }
        }
        for (Mark mark : marks) {
            if (mark instanceof Mark.Label label) {
                paintLabel(label);
            }
        }
    }

    private void countPoints() {
        for (Mark mark : marks) {
            if (mark instanceof Mark.Pin || mark instanceof Mark.Point) {
                pointCounts.merge(mark.series(), 1, Integer::sum);
                points++;
            }
        }
    }

    private void paint(Mark mark) {
        Color color = colors.computeIfAbsent(mark.series(), series -> Glyph.color(series, theme));
        if (mark instanceof Mark.Bar rectangle) {
            g2.setColor(color);
            paintBar(rectangle);
        } else if (mark instanceof Mark.Pin pin) {
            g2.setColor(!isTrouble(pin.series()) || isWide(pin) ? Glyph.fade(color, theme, STEM_STRENGTH) : color);
            paintStem(pin);
        } else if (mark instanceof Mark.Cell cell) {
            g2.setColor(Glyph.fade(color, theme, cell.strength()));
            fill(area.x(cell.from()), area.x(cell.to()), area.y(cell.top()), area.y(cell.bottom()));
        } else if (mark instanceof Mark.Band band) {
            paintBand(band);
        } else if (mark instanceof Mark.Share share) {
            g2.setColor(Glyph.fade(
                    share.series().hue().color(theme),
                    theme,
                    Math.min(1, Math.sqrt(share.percent() / DARKEST_PERCENT))));
            fill(area.x(share.from()), area.x(share.to()), area.bottom() + 3, area.bottom() + PlotArea.BOTTOM_MARGIN);
        } else if (mark instanceof Mark.Line line) {
            g2.setColor(color);
            curves.line(line.xs(), line.ys(), line.series().style() == Series.Style.DASHED);
        } else if (mark instanceof Mark.Area filled) {
            g2.setColor(color);
            curves.area(filled.xs(), filled.ys());
        }
    }

    private void paintBar(Mark.Bar bar) {
        double top = Math.rint(area.y(bar.top()));
        double bottom = Math.rint(area.y(bar.bottom()));
        if (top < bottom || bar.bottom() == 0) {
            BarLayout.Extent extent = bars.extentOf(bar);
            fill(Math.floor(extent.left()), Math.floor(extent.right()), Math.min(top, bottom - 1), bottom);
        }
    }

    private static boolean isTrouble(Series series) {
        return series.style() == Series.Style.DIAMOND || series.style() == Series.Style.TRIANGLE;
    }

    private boolean isWide(Mark.Pin pin) {
        return area.x(pin.to()) - area.x(pin.from()) > 2;
    }

    private void paintStem(Mark.Pin pin) {
        double from = area.x(pin.from());
        double to = area.x(pin.to());
        double middle = Math.floor((from + to) / 2);
        boolean wide = isWide(pin);
        fill(wide ? from : middle, wide ? to : middle + 1, area.y(pin.y()), area.bottom());
    }

    private void paintBand(Mark.Band band) {
        Color color = band.series().hue().color(theme);
        double from = area.x(band.from());
        double to = area.x(band.to());
        g2.setColor(Glyph.translucent(color, BAND_ALPHA));
        fill(from, to, area.top() - BAND_RIBBON, area.bottom());
        g2.setColor(Glyph.fade(color, theme, 0.55));
        fill(from, to, area.top() - 2 * BAND_RIBBON, area.top() - BAND_RIBBON);
    }

    private void paintPoint(Series series, double x, double y) {
        g2.setColor(series.hue().color(theme));
        boolean trouble = isTrouble(series);
        double centre = Math.floor(x) + 0.5;
        if (pointCounts.getOrDefault(series, 0) > MOST_SHAPED_POINTS) {
            fill(centre - 1.5, centre + 1.5, y - 1.5, y + 1.5);
        } else {
            g2.fill(Glyph.marker(series.style(), centre, y, trouble ? 3.8 : points * 6 > area.width() ? 1.9 : 2.7));
        }
    }

    private void paintLabel(Mark.Label label) {
        g2.setFont(LaneChart.AXIS_FONT.deriveFont(Font.BOLD));
        int width = g2.getFontMetrics().stringWidth(label.text());
        double x = Math.max(area.left(), Math.min(area.right(), area.x(label.x())));
        double left = x + 10 + width < area.right() ? x + 10 : x - 10 - width;
        double y = area.y(label.y());
        Color back = theme.background();
        g2.setColor(Glyph.translucent(back, 215));
        fill(left - 2, left + width + 2, y - 7, y + 7);
        g2.setColor(theme.text());
        g2.drawString(label.text(), (float) left, (float) y + 4);
    }

    /** At least one pixel each way. */
    private void fill(double left, double right, double top, double bottom) {
        if (right >= area.left() - 1 && left <= area.right() + 1) {
            int x = (int) Math.round(Math.max(left, area.left() - 1));
            int y = (int) Math.round(top);
            int width = (int) Math.round(Math.min(right, area.right() + 1)) - x;
            g2.fillRect(x, y, Math.max(1, width), Math.max(1, (int) Math.round(bottom) - y));
        }
    }
}
