package dev.pauseline.app.export;

import dev.pauseline.app.chart.Flame;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.paint.FlamePainter;
import dev.pauseline.app.report.CodeText;
import dev.pauseline.model.profile.FlameGraph;
import dev.pauseline.model.profile.Profile;
import dev.pauseline.model.profile.Subject;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Locale;

/** A flame graph under a title, as tall as its stacks are deep. */
public final class FlamePicture implements Paintable {
    private static final int PADDING = 20;
    private static final int TITLE_HEIGHT = 68;
    private static final int FOOT_HEIGHT = 30;
    private static final int MOST_ROWS = 300;

    private final Viewpoint viewpoint;
    private final Flame flame;
    private final String subtitle;
    private final int width;
    private final List<Flame.Box> boxes;

    /** The description says what the boxes measure. */
    public FlamePicture(Viewpoint viewpoint, Flame flame, String description, int width) {
        this.viewpoint = viewpoint;
        this.flame = flame;
        this.width = width;
        this.subtitle = description + "  ·  "
                + viewpoint
                        .time()
                        .format(viewpoint.range().clippedTo(viewpoint.timeline().span()));
        this.boxes = flame.boxes(width - 2 * PADDING).stream()
                .filter(box -> box.row() < MOST_ROWS)
                .toList();
    }

    /** "Allocations, callees below  ·  1.21 GB from 3,542 samples". */
    public static String describe(Subject subject, Profile profile, FlameGraph.Direction direction) {
        String doubt = CodeText.doubt(subject, profile);
        return subject.title() + ", " + direction.label().toLowerCase(Locale.ROOT) + " below  ·  "
                + CodeText.amount(subject, profile) + (doubt.isEmpty() ? "" : "  ·  " + doubt);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return TITLE_HEIGHT + (boxes.get(boxes.size() - 1).row() + 1) * Flame.ROW_HEIGHT + FOOT_HEIGHT;
    }

    @Override
    public void paint(Graphics2D g2) {
        Theme theme = viewpoint.theme();
        Heading.paintFrame(g2, this, theme, viewpoint.timeline().name(), subtitle);
        new FlamePainter(g2, flame, theme).paint(boxes, PADDING, TITLE_HEIGHT, height());
    }
}
