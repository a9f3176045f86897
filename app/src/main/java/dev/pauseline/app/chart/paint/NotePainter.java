package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.notes.Note;
import dev.pauseline.app.notes.NumberedNote;
import dev.pauseline.model.TimeRange;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Paints the user's notes: a line or a bracket through each lane, and a strip of labels above all lanes. */
public final class NotePainter {
    public static final Hue HUE = Hue.INK;
    private static final int TOP = 3;
    private static final int ROW_HEIGHT = 20;
    private static final int LABEL_HEIGHT = 17;
    private static final int WIDEST_LABEL = 420;
    private static final int PADDING = 5;
    private static final int DASH = 4;
    private static final Font FONT = LaneChart.AXIS_FONT;

    /**
     * A note's place in the strip.
     *
     * @param whole whether all of the text is to be seen
     */
    public record Label(NumberedNote of, Rectangle2D box, boolean whole) {}

    private final Graphics2D g2;
    private final Viewpoint viewpoint;
    private final int width;
    private final Color color;

    /** For a strip as wide as the lanes' charts, with its corner at 0, 0. */
    public NotePainter(Graphics2D g2, Viewpoint viewpoint, int chartWidth) {
        this.g2 = g2;
        this.viewpoint = viewpoint;
        this.width = PlotArea.widthWithin(chartWidth);
        this.color = HUE.color(viewpoint.theme());
    }

    /** Of one row, or of two if a label is in the second. */
    public static int stripHeight(List<Label> labels) {
        return (int) labels.stream()
                        .mapToDouble(label -> label.box().getY())
                        .max()
                        .orElse(TOP)
                + ROW_HEIGHT;
    }

    /** Dashes keep a note from being taken for data. They are filled, since stroking is slow. */
    static void paintLines(Graphics2D g2, PlotArea area, Viewpoint viewpoint) {
        Color color = HUE.color(viewpoint.theme());
        for (Note note : viewpoint.notes()) {
            if (!note.range().isNear(viewpoint.range(), 0)) {
                continue;
            }
            g2.setColor(color);
            boolean isRange = note.kind() == Note.Kind.RANGE;
            for (double time : isRange
                    ? List.of(note.range().from(), note.range().to())
                    : List.of(note.range().from())) {
                for (double y = area.top();
                        y < area.bottom() && viewpoint.range().contains(time);
                        y += 2 * DASH) {
                    g2.fill(new Rectangle2D.Double(Math.floor(area.x(time)), y, 1, Math.min(DASH, area.bottom() - y)));
                }
            }
            if (isRange) {
                TimeRange shown = note.range().clippedTo(viewpoint.range());
                double left = Math.floor(area.x(shown.from()));
                g2.setColor(Glyph.translucent(color, 14));
                g2.fill(new Rectangle2D.Double(left, area.top(), area.x(shown.to()) - left, area.height()));
            }
        }
    }

    /** Labels take turns in two rows, and each has the room up to the next in its row. A note with no room has none. */
    public List<Label> labels() {
        List<NumberedNote> notes = NumberedNote.within(viewpoint.range(), viewpoint.notes());
        FontMetrics metrics = g2.getFontMetrics(FONT);
        double edge = PlotArea.LEFT_MARGIN + width + PlotArea.RIGHT_MARGIN - PADDING;
        double[] taken = {0, 0};
        List<Label> labels = new ArrayList<>();
        for (int i = 0; i < notes.size(); i++) {
            NumberedNote note = notes.get(i);
            double at = x(note.note().range().from());
            double least = numberWidth(note);
            double wanted = least + metrics.stringWidth(note.note().line()) + 2 * PADDING;
            double limit =
                    i + 2 < notes.size() ? x(notes.get(i + 2).note().range().from()) - 2 : edge;
            int row = taken[0] <= at || taken[0] <= taken[1] ? 0 : 1;
            double size = Math.min(wanted, WIDEST_LABEL);
            // At the right edge, a label reaches back from its line.
            double left =
                    Math.max(taken[row], limit == edge ? Math.min(at, edge - Math.min(size, WIDEST_LABEL / 2.0)) : at);
            if (left + least <= edge && left <= at + 2 * least) {
                size = Math.max(least, Math.min(size, limit - left));
                labels.add(new Label(
                        note,
                        new Rectangle2D.Double(left, TOP + row * ROW_HEIGHT, size, LABEL_HEIGHT),
                        size >= wanted));
                taken[row] = left + size + 2;
            }
        }
        return labels;
    }

    public void paintStrip(List<Label> labels) {
        int height = stripHeight(labels);
        g2.setColor(color);
        for (Label label : labels) {
            Note note = label.of().note();
            double from = x(note.range().from());
            g2.fill(new Rectangle2D.Double(
                    from, label.box().getCenterY(), 1, height - label.box().getCenterY()));
            if (note.kind() == Note.Kind.RANGE) {
                g2.fill(new Rectangle2D.Double(from, height - 2, x(note.range().to()) - from + 1, 2));
            }
        }
        labels.forEach(this::paintLabel);
    }

    private void paintLabel(Label label) {
        Rectangle2D box = label.box();
        int number = numberWidth(label.of());
        int baseline = (int) box.getY() + 13;
        fill(box, box.getWidth(), viewpoint.theme().background());
        fill(box, box.getWidth(), Glyph.translucent(color, 40));
        fill(box, number, color);
        new TextPainter(g2, FONT, viewpoint.theme().background())
                .write(Integer.toString(label.of().number()), (int) box.getX() + PADDING, baseline);
        int room = (int) box.getWidth() - number - 2 * PADDING;
        if (label.whole() || room > 3 * PADDING) {
            new TextPainter(g2, FONT, viewpoint.theme().text())
                    .write(label.of().note().line(), (int) box.getX() + number + PADDING, baseline, room);
        }
    }

    private void fill(Rectangle2D box, double length, Color paint) {
        g2.setColor(paint);
        g2.fill(new RoundRectangle2D.Double(box.getX(), box.getY(), length, box.getHeight(), 6, 6));
    }

    private int numberWidth(NumberedNote note) {
        return g2.getFontMetrics(FONT).stringWidth(Integer.toString(note.number())) + 2 * PADDING;
    }

    private double x(double time) {
        double share = (time - viewpoint.range().from()) / viewpoint.range().length();
        return Math.floor(PlotArea.LEFT_MARGIN + Math.max(0, Math.min(1, share)) * width);
    }
}
