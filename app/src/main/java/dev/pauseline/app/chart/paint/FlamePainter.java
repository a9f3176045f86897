package dev.pauseline.app.chart.paint;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.chart.Hue;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.model.heapgraph.holders.RetainedGroup;
import dev.pauseline.model.profile.FlameNode;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import java.util.stream.Stream;

/** Paints the boxes of a flame graph. The busiest sites have their colours. The user's own code is bold, a library's pale, the JDK's grey, and a class is outlined. */
public final class FlamePainter {
    private static final int PADDING = 4;
    private static final int LEAST_WIDTH_FOR_TEXT = 26;
    private static final double SITE_STRENGTH = 0.5;
    private static final double OWN_STRENGTH = 0.55;
    private static final double LIBRARY_STRENGTH = 0.18;
    private static final double MATCH_STRENGTH = 0.62;

    private final Graphics2D g2;
    private final Flame flame;
    private final Theme theme;
    private final TextPainter plain;
    private final TextPainter bold;

    public FlamePainter(Graphics2D g2, Flame flame, Theme theme) {
        this.g2 = g2;
        this.flame = flame;
        this.theme = theme;
        this.plain = TextPainter.of(g2, Font.PLAIN, 11, theme.text());
        this.bold = TextPainter.of(g2, Font.BOLD, 11, theme.text());
    }

    /** The root's row is at {@code top}. Only the boxes that reach between 0 and {@code bottom} are painted. */
    public void paint(List<Flame.Box> boxes, int left, int top, int bottom) {
        for (Flame.Box box : boxes) {
            int y = top + box.row() * Flame.ROW_HEIGHT;
            if (y > -Flame.ROW_HEIGHT && y < bottom) {
                int x = (int) Math.round(box.x());
                paint(box, left + x, y, Math.max(1, (int) Math.round(box.x() + box.width()) - x - 1));
            }
        }
    }

    private void paint(Flame.Box box, int x, int y, int width) {
        FlameNode node = box.node();
        boolean match = node.kind() != FlameNode.Kind.ROOT && flame.matches(node.name());
        // What is marked in a heap dump holds the memory, which is trouble. What a search finds in the code is not.
        Hue mark = node.objects().isPresent() ? Hue.ORANGE : Hue.HEATHER;
        g2.setColor(match ? tint(mark, MATCH_STRENGTH) : fill(node));
        g2.fillRect(x, y, width, Flame.ROW_HEIGHT - 1);
        if (node.kind() == FlameNode.Kind.CLASS && !match && width > 2) {
            g2.setColor(theme.background());
            g2.fillRect(x + 1, y + 1, width - 2, Flame.ROW_HEIGHT - 3);
        }
        if (width >= LEAST_WIDTH_FOR_TEXT) {
            int room = width - 2 * PADDING;
            TextPainter text = flame.isOwn(node) ? bold : plain;
            text.write(label(box, text, room), x + PADDING, y + 13, room);
        }
    }

    private Color fill(FlameNode node) {
        if (node.objects().isPresent()) {
            return switch (node.objects().get().author()) {
                case OWN -> tint(Hue.SKY, OWN_STRENGTH);
                case LIBRARY, COLLECTION_LIBRARY -> tint(Hue.SKY, LIBRARY_STRENGTH);
                case JDK -> theme.grid();
            };
        } else if (node.kind() == FlameNode.Kind.CLASS) {
            return theme.axis();
        } else if (node.kind() == FlameNode.Kind.ROOT || !node.frame().isApplication()) {
            return theme.grid();
        }
        int rank = flame.ranking().rank(node.name());
        // While searching, colour is for the matches alone.
        if (!flame.search().isEmpty()) {
            return theme.axis();
        }
        return rank < flame.ranking().methods().size()
                ? tint(Colors.ofSite(rank), SITE_STRENGTH)
                : tint(Hue.SKY, flame.isOwn(node) ? OWN_STRENGTH : LIBRARY_STRENGTH);
    }

    private Color tint(Hue hue, double strength) {
        return Glyph.fade(hue.color(theme), theme, strength);
    }

    /** The longest wording that fits. An amount that is the same as above is not repeated. */
    private String label(Flame.Box box, TextPainter text, int room) {
        FlameNode node = box.node();
        String full = node.frame().full();
        String brief =
                node.kind() == FlameNode.Kind.METHOD ? node.frame().brief() : full.substring(full.lastIndexOf('.') + 1);
        String amount =
                box.parent() != null && box.parent().node().count() == node.count() ? "" : "   " + flame.amount(node);
        if (node.objects().isPresent()) {
            RetainedGroup group = node.objects().get();
            return Stream.of(group.briefLabel() + amount, group.bareLabel() + amount, group.briefLabel())
                    .filter(label -> text.width(label) <= room)
                    .findFirst()
                    .orElse(group.bareLabel());
        }
        String bare = node.frame().isMethod() ? brief.substring(brief.lastIndexOf('.') + 1) : brief;
        return Stream.of(full + amount, brief + amount, brief)
                .filter(label -> text.width(label) <= room)
                .findFirst()
                .orElse(bare);
    }
}
