package dev.pauseline.app.export;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.lanes.Strip;
import dev.pauseline.app.chart.paint.StripPainter;
import dev.pauseline.app.chart.paint.TextPainter;
import dev.pauseline.app.format.TimeFormat;
import dev.pauseline.app.report.FleetTable;
import dev.pauseline.app.report.FleetText;
import dev.pauseline.app.report.ReportTable;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.fleet.Fleet;
import dev.pauseline.model.fleet.Member;
import dev.pauseline.model.text.Units;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Consumer;

/** A fleet's table with its small charts, as high as its rows need. */
final class FleetPicture implements Paintable {
    /** A picture of more could not be read, and the worst come first. */
    private static final int MOST_ROWS = 60;

    private static final int LEFT = PicturePainter.PADDING;
    private static final int HEADER_HEIGHT = 26;
    private static final int ROW_HEIGHT = 60;
    private static final int STRIP_MARGIN = 9;
    private static final int FOOT_HEIGHT = 36;
    private static final int NAME_WIDTH = 230;
    private static final int VERDICT_WIDTH = 440;
    private static final int FIGURE_WIDTH = 76;
    private static final int GAP = 18;
    private static final int LINE = 16;

    /** The name and the state share a cell. */
    private static final int FIRST_FIGURE = 2;

    private final String title;
    private final Fleet fleet;
    private final Theme theme;
    private final TimeFormat time;
    private final ReportTable table;
    private final int rows;
    private final int figures;
    private final int stripLeft;

    FleetPicture(String title, Fleet fleet, Theme theme, TimeFormat.Mode mode) {
        this.title = title;
        this.fleet = fleet;
        this.theme = theme;
        time = new TimeFormat(fleet.clock().axis(), mode);
        table = FleetTable.of(fleet);
        rows = Math.min(MOST_ROWS, table.rows().size());
        figures = table.columns().size() - FleetTable.SENTENCE_COLUMNS - FIRST_FIGURE;
        stripLeft = rightOfFigure(figures - 1) + GAP;
    }

    @Override
    public int width() {
        return Picture.USUAL_WIDTH;
    }

    @Override
    public int height() {
        return Heading.HEIGHT + HEADER_HEIGHT + rows * ROW_HEIGHT + FOOT_HEIGHT;
    }

    @Override
    public void paint(Graphics2D g2) {
        new Heading(title, FleetText.headline(fleet), FleetText.verdict(fleet), fleet.concern()).paint(g2, this, theme);
        TextPainter muted = TextPainter.of(g2, Font.PLAIN, 12, theme.muted());
        int baseline = Heading.HEIGHT + HEADER_HEIGHT - 7;
        muted.write(table.columns().get(0).heading(), LEFT + 10, baseline);
        muted.write(table.columns().get(FIRST_FIGURE + figures).heading(), LEFT + NAME_WIDTH, baseline);
        paintFigures(
                muted, table.columns().stream().map(ReportTable.Column::heading).toList(), baseline);
        inStrip(
                g2,
                Heading.HEIGHT + HEADER_HEIGHT - StripPainter.AXIS_HEIGHT,
                painter -> painter.paintAxis(Strip.rangeOf(fleet), time));
        List<Strip> strips = Strip.of(fleet);
        for (int row = 0; row < rows; row++) {
            int top = Heading.HEIGHT + HEADER_HEIGHT + row * ROW_HEIGHT;
            Strip strip = strips.get(row);
            paintRow(g2, fleet.members().get(row), table.rows().get(row), top);
            inStrip(g2, top + STRIP_MARGIN, painter -> painter.paint(strip, ROW_HEIGHT - 2 * STRIP_MARGIN));
        }
        int leftOut = table.rows().size() - rows;
        muted.write(
                (leftOut > 0
                                ? "The worst " + rows + "; the report and the CSV have the other "
                                        + Units.count(leftOut) + ". "
                                : "")
                        + time.title() + ". " + Strip.MEANING,
                LEFT,
                height() - 12);
    }

    private void paintRow(Graphics2D g2, Member member, ReportTable.Row row, int top) {
        g2.setColor(theme.grid());
        g2.fillRect(LEFT, top, width() - 2 * LEFT, 1);
        Severity concern = fleet.concern(member);
        Color accent = Colors.of(concern).color(theme);
        if (concern != Severity.NOTE) {
            g2.setColor(accent);
            g2.fillRect(LEFT, top + STRIP_MARGIN, 3, ROW_HEIGHT - 2 * STRIP_MARGIN);
        }
        List<String> cells = row.cells().stream().map(ReportTable.Cell::text).toList();
        TextPainter plain = TextPainter.of(g2, Font.PLAIN, 12, theme.text());
        TextPainter bold = TextPainter.of(g2, Font.BOLD, 12, theme.text());
        TextPainter muted = TextPainter.of(g2, Font.PLAIN, 12, theme.muted());
        int middle = top + ROW_HEIGHT / 2 + 4;
        bold.write(bold.keepingEnds(cells.get(0), NAME_WIDTH - GAP - 10), LEFT + 10, middle - LINE / 2);
        muted.write(cells.get(1), LEFT + 10, middle + LINE / 2);
        List<String> sentences = FleetTable.sentences(row);
        int remarks = sentences.size() - 1;
        int lines = Math.min(
                3 - remarks, plain.lines(sentences.get(0), VERDICT_WIDTH).size());
        int first = middle - (lines + remarks - 1) * LINE / 2;
        (FleetTable.isNotable(fleet, member) ? plain : muted)
                .writeLines(sentences.get(0), LEFT + NAME_WIDTH, first, VERDICT_WIDTH, lines, LINE);
        if (remarks > 0) {
            bold.write(
                    sentences.get(1), LEFT + NAME_WIDTH, first + lines * LINE, VERDICT_WIDTH + figures * FIGURE_WIDTH);
        }
        paintFigures(plain, cells, middle);
    }

    private void paintFigures(TextPainter text, List<String> cells, int baseline) {
        for (int figure = 0; figure < figures; figure++) {
            String cell = cells.get(FIRST_FIGURE + figure);
            text.write(cell, rightOfFigure(figure) - text.width(cell), baseline);
        }
    }

    private static int rightOfFigure(int figure) {
        return LEFT + NAME_WIDTH + VERDICT_WIDTH + (figure + 1) * FIGURE_WIDTH;
    }

    private void inStrip(Graphics2D g2, int top, Consumer<StripPainter> paint) {
        g2.translate(stripLeft, top);
        paint.accept(new StripPainter(g2, theme, width() - LEFT - stripLeft));
        g2.translate(-stripLeft, -top);
    }
}
