package dev.pauseline.app.export;

import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Viewpoint;
import java.awt.Graphics2D;
import java.util.List;

/**
 * What to export: lanes under a title, at a size in pixels before any scaling.
 *
 * @param withVerdict whether the verdict is written below the title
 * @param withAnswer whether the lane of remembered sets has its answer written above it
 */
public record Picture(
        Viewpoint viewpoint, List<Lane> lanes, int width, int height, boolean withVerdict, boolean withAnswer)
        implements Paintable {
    public static final int USUAL_WIDTH = 1600;

    private static final int USUAL_HEIGHT = 900;
    private static final int ONE_LANE_HEIGHT = 520;
    private static final int HEIGHT_PER_LANE = 190;

    public Picture(Viewpoint viewpoint, List<Lane> lanes, int width, int height) {
        this(viewpoint, lanes, width, height, false, true);
    }

    @Override
    public void paint(Graphics2D g2) {
        new PicturePainter(g2, this).paint();
    }

    public Picture captioned(boolean wanted) {
        return new Picture(viewpoint, lanes, width, height, wanted, withAnswer);
    }

    /** 1600 by 900; lower for one lane, and taller for more than four. */
    public static Picture of(Viewpoint viewpoint, List<Lane> lanes) {
        long charts = lanes.stream()
                .filter(lane -> lane.hasData(viewpoint.timeline()))
                .count();
        int height =
                lanes.size() == 1 ? ONE_LANE_HEIGHT : USUAL_HEIGHT + (int) Math.max(0, charts - 4) * HEIGHT_PER_LANE;
        return new Picture(viewpoint, lanes, USUAL_WIDTH, height);
    }
}
