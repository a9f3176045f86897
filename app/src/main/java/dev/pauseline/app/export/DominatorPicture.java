package dev.pauseline.app.export;

import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.FlamePainter;
import dev.pauseline.app.chart.paint.TextPainter;
import dev.pauseline.app.report.DumpReport;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;

/** The dominator tree of a heap dump, as tall as it is deep. A dump that is not whole has only its heading. */
final class DominatorPicture implements Paintable {
    private static final int PADDING = PicturePainter.PADDING;
    private static final int FOOT_HEIGHT = 34;
    private static final int MOST_ROWS = 40;

    private final Optional<Heading> heading;
    private final Optional<Flame> flame;
    private final Theme theme;
    private final int width;
    private final List<Flame.Box> boxes;

    DominatorPicture(Optional<Heading> heading, Optional<Flame> flame, Theme theme, int width) {
        this.heading = heading;
        this.flame = flame;
        this.theme = theme;
        this.width = width;
        boxes = flame.stream()
                .flatMap(shown -> shown.boxes(width - 2 * PADDING).stream()
                        .filter(box -> box.row() < shown.zoom().size() + MOST_ROWS))
                .toList();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return top() + (boxes.isEmpty() ? 0 : boxes.get(boxes.size() - 1).row() + 1) * Flame.ROW_HEIGHT + FOOT_HEIGHT;
    }

    private int top() {
        return heading.isPresent() ? Heading.HEIGHT : PADDING;
    }

    @Override
    public void paint(Graphics2D g2) {
        g2.setColor(theme.background());
        g2.fillRect(0, 0, width, height());
        heading.ifPresent(text -> text.paint(g2, this, theme));
        flame.ifPresent(shown -> {
            new FlamePainter(g2, shown, theme).paint(boxes, PADDING, top(), height());
            TextPainter.of(g2, Font.PLAIN, 12, theme.muted())
                    .write(DumpReport.PICTURE_MEANING, PADDING, height() - 12, width - 5 * PADDING);
        });
    }
}
