package dev.pauseline.app.export;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.app.chart.paint.TextPainter;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One or more pictures side by side under one heading. Their lanes are level, and on the same y axes. */
record HeadedPicture(Heading heading, List<Side> sides, List<Lane> lanes, int width, int height) implements Paintable {
    private static final int CAPTION_HEIGHT = 24;
    private static final int THIN_HEIGHT = 62;

    /** The caption is empty for none. */
    record Side(String caption, Viewpoint viewpoint) {}

    @Override
    public void paint(Graphics2D g2) {
        Theme theme = sides.get(0).viewpoint().theme();
        heading.paint(g2, this, theme);
        int sideWidth = width / sides.size();
        List<PicturePainter> painters = sides.stream()
                .map(side -> new PicturePainter(g2, new Picture(side.viewpoint(), lanes, sideWidth, height)))
                .toList();
        List<List<Optional<Drawing>>> rows =
                lanes.stream().map(lane -> drawings(lane, sideWidth)).toList();
        int[] headers =
                rows.stream().mapToInt(row -> headerHeight(row, painters)).toArray();
        int top = Heading.HEIGHT + (sides.get(0).caption().isEmpty() ? 0 : CAPTION_HEIGHT);
        int[] charted = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).stream().anyMatch(Optional::isPresent))
                .toArray();
        int[] withAxis = Arrays.stream(charted)
                .filter(row -> !lanes.get(row).isLinked()
                        || Arrays.stream(charted)
                                .noneMatch(
                                        later -> later > row && lanes.get(later).isLinked()))
                .toArray();
        int fixed = top
                + Arrays.stream(headers).sum()
                + withAxis.length * PicturePainter.AXIS_HEIGHT
                + PicturePainter.FOOT_HEIGHT;
        int thin = (int)
                Arrays.stream(charted).filter(row -> lanes.get(row).isThin()).count();
        int chartHeight = (height - fixed - thin * THIN_HEIGHT) / Math.max(1, charted.length - thin);
        if (chartHeight < PicturePainter.LEAST_CHART_HEIGHT) {
            throw new PictureTooSmallException(fixed
                    + thin * THIN_HEIGHT
                    + Math.max(1, charted.length - thin) * PicturePainter.LEAST_CHART_HEIGHT);
        }
        for (int side = 0; side < sides.size(); side++) {
            g2.translate(side * sideWidth, 0);
            TextPainter.of(g2, Font.BOLD, 13, theme.text())
                    .write(
                            sides.get(side).caption(),
                            PicturePainter.PADDING,
                            top - 9,
                            sideWidth - 2 * PicturePainter.PADDING);
            int y = top;
            for (int row = 0; row < rows.size(); row++) {
                boolean axis = Arrays.binarySearch(withAxis, row) >= 0;
                int chart = Arrays.binarySearch(charted, row) < 0
                        ? 0
                        : (lanes.get(row).isThin() ? THIN_HEIGHT : chartHeight)
                                + (axis ? PicturePainter.AXIS_HEIGHT : 0);
                g2.setColor(theme.grid());
                g2.fillRect(PicturePainter.PADDING, y, sideWidth - 2 * PicturePainter.PADDING, 1);
                Optional<Drawing> drawing = rows.get(row).get(side);
                if (drawing.isPresent()) {
                    painters.get(side).paintHeader(drawing.get(), y);
                    painters.get(side).paintChart(drawing.get(), y + headers[row], chart, axis);
                } else {
                    painters.get(side).paintHint(lanes.get(row), y);
                }
                y += headers[row] + chart;
            }
            TextPainter foot = TextPainter.of(g2, Font.PLAIN, 12, theme.muted());
            String time = sides.get(side).viewpoint().time().title();
            foot.write(time, (sideWidth - foot.width(time)) / 2, height - 12);
            g2.translate(-side * sideWidth, 0);
        }
    }

    /** One for each side; empty where it has no data. */
    private List<Optional<Drawing>> drawings(Lane lane, int sideWidth) {
        List<Optional<Drawing>> drawings = sides.stream()
                .map(side -> Optional.of(side.viewpoint())
                        .filter(viewpoint -> lane.hasData(viewpoint.timeline()))
                        .map(viewpoint -> Drawing.of(lane, viewpoint, PlotArea.widthWithin(sideWidth, lane))))
                .toList();
        List<Drawing> drawn = drawings.stream().flatMap(Optional::stream).toList();
        drawn.forEach(drawing -> drawn.forEach(drawing::alsoFit));
        return drawings;
    }

    private static int headerHeight(List<Optional<Drawing>> row, List<PicturePainter> painters) {
        int lines = IntStream.range(0, row.size())
                .map(side -> row.get(side)
                        .map(drawing -> painters.get(side).legendLines(drawing).size())
                        .orElse(1))
                .max()
                .orElse(1);
        return PicturePainter.HEADER_HEIGHT + (lines - 1) * PicturePainter.LEGEND_LINE;
    }
}
