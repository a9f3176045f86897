package dev.pauseline.app.export;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.app.chart.paint.TextPainter;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.model.compare.Difference;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;

/**
 * A verdict and its price, over a table beside a chart. A table too wide for that lies over the chart.
 *
 * @param chart of one lane, at the size of the whole picture
 */
record ChoicePicture(Heading heading, String price, ReportTable table, String note, Picture chart)
        implements Paintable {
    private static final int LEFT = PicturePainter.PADDING;
    private static final int LINE = 18;
    private static final int TOP = Heading.HEIGHT + 2 * LINE + 8;
    private static final int ROW_HEIGHT = 26;
    private static final int LABEL_WIDTH = 250;
    private static final int CELL_WIDTH = 150;
    private static final int GAP = 12;
    private static final int LEAST_CHART_WIDTH = 560;
    private static final int USUAL_CHART_HEIGHT = 440;

    /** One lane under its legend. */
    record Chart(Picture picture) implements Paintable {
        @Override
        public int width() {
            return picture.width();
        }

        @Override
        public int height() {
            return picture.height();
        }

        @Override
        public void paint(Graphics2D g2) {
            g2.setColor(picture.viewpoint().theme().background());
            g2.fillRect(0, 0, width(), height());
            PicturePainter painter = new PicturePainter(g2, picture);
            Lane lane = picture.lanes().get(0);
            if (lane.hasData(picture.viewpoint().timeline())) {
                Drawing drawing = Drawing.of(lane, picture.viewpoint(), PlotArea.widthWithin(width(), lane));
                int top = painter.paintHeader(drawing, 0);
                painter.paintChart(drawing, top, height() - top, true);
            } else {
                painter.paintHint(lane, 0);
            }
        }
    }

    static int usualHeight(ReportTable table) {
        int body = fitsBeside(table, Picture.USUAL_WIDTH)
                ? Math.max(heightOf(table), USUAL_CHART_HEIGHT)
                : heightOf(table) + USUAL_CHART_HEIGHT;
        return TOP + body + PicturePainter.FOOT_HEIGHT + GAP;
    }

    /** With its headings and its note. */
    private static int heightOf(ReportTable table) {
        return (table.rows().size() + 2) * ROW_HEIGHT;
    }

    private static int widthOf(ReportTable table) {
        return LABEL_WIDTH + (table.columns().size() - 1) * CELL_WIDTH;
    }

    private static boolean fitsBeside(ReportTable table, int width) {
        return LEFT + widthOf(table) + LEAST_CHART_WIDTH <= width;
    }

    @Override
    public int width() {
        return chart.width();
    }

    @Override
    public int height() {
        return chart.height();
    }

    @Override
    public void paint(Graphics2D g2) {
        boolean beside = fitsBeside(table, width());
        int left = beside ? LEFT + widthOf(table) + GAP : 0;
        int top = beside ? TOP : TOP + heightOf(table);
        int bottom = height() - PicturePainter.FOOT_HEIGHT - GAP;
        int leastBottom = Math.max(TOP + heightOf(table), top + 3 * PicturePainter.LEAST_CHART_HEIGHT);
        if (bottom < leastBottom) {
            throw new PictureTooSmallException(height() + leastBottom - bottom);
        }
        Theme theme = chart.viewpoint().theme();
        heading.paint(g2, this, theme);
        TextPainter.of(g2, Font.PLAIN, 13, theme.text())
                .writeLines(price, LEFT, Heading.HEIGHT + LINE - 6, width() - 2 * LEFT, 2, LINE);
        paintTable(g2, theme, Math.min(widthOf(table), width() - 2 * LEFT));
        g2.translate(left, top);
        new Chart(new Picture(chart.viewpoint(), chart.lanes(), width() - left, bottom - top)).paint(g2);
        g2.translate(-left, -top);
    }

    private void paintTable(Graphics2D g2, Theme theme, int width) {
        TextPainter plain = TextPainter.of(g2, Font.PLAIN, 13, theme.text());
        TextPainter bold = TextPainter.of(g2, Font.BOLD, 13, theme.text());
        TextPainter muted = TextPainter.of(g2, Font.PLAIN, 12, theme.muted());
        int labelWidth = LABEL_WIDTH * width / widthOf(table);
        int cellWidth = CELL_WIDTH * width / widthOf(table);
        int baseline = TOP + LINE;
        for (int row = -1; row < table.rows().size(); row++) {
            List<String> texts = row < 0
                    ? table.columns().stream().map(ReportTable.Column::heading).toList()
                    : table.rows().get(row).cells().stream()
                            .map(ReportTable.Cell::text)
                            .toList();
            (row < 0 ? bold : plain).write(texts.get(0), LEFT, baseline, labelWidth);
            for (int column = 1; column < texts.size(); column++) {
                TextPainter painter =
                        row < 0 || table.rows().get(row).cells().get(column).outcome() == Difference.Outcome.BETTER
                                ? bold
                                : plain;
                String text = painter.keepingEnds(texts.get(column), cellWidth - GAP);
                painter.write(text, LEFT + labelWidth + column * cellWidth - painter.width(text), baseline);
            }
            g2.setColor(theme.grid());
            g2.fillRect(LEFT, baseline + ROW_HEIGHT - LINE, width, 1);
            baseline += ROW_HEIGHT;
        }
        muted.write(note, LEFT, baseline, width);
    }
}
