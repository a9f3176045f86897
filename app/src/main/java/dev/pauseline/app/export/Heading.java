package dev.pauseline.app.export;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.paint.TextPainter;
import dev.pauseline.model.findings.Severity;
import java.awt.Font;
import java.awt.Graphics2D;

/** The top of a picture of several runs: a title, what it covers, and a verdict beside a rule in the colour of its severity. */
record Heading(String title, String subtitle, String verdict, Severity severity) {
    private static final int TITLE_HEIGHT = 68;
    private static final int LINE = 20;
    private static final int INDENT = 12;

    /** Two lines of verdict have room. */
    static final int HEIGHT = TITLE_HEIGHT + 2 * LINE + 6;

    /** The background of the whole picture, its title and its mark. */
    static void paintFrame(Graphics2D g2, Paintable picture, Theme theme, String title, String subtitle) {
        int room = picture.width() - 2 * PicturePainter.PADDING;
        g2.setColor(theme.background());
        g2.fillRect(0, 0, picture.width(), picture.height());
        TextPainter.of(g2, Font.BOLD, 18, theme.text()).write(title, PicturePainter.PADDING, 32, room);
        TextPainter.of(g2, Font.PLAIN, 12, theme.muted()).write(subtitle, PicturePainter.PADDING, 52, room);
        TextPainter.of(g2, Font.PLAIN, 10, theme.muted())
                .write("Pauseline", picture.width() - PicturePainter.PADDING - 48, picture.height() - 12);
    }

    /** Paints the frame too. */
    void paint(Graphics2D g2, Paintable picture, Theme theme) {
        paintFrame(g2, picture, theme, title, subtitle);
        int room = picture.width() - 2 * PicturePainter.PADDING;
        int lines = TextPainter.of(g2, Font.PLAIN, 14, theme.text())
                .writeLines(verdict, PicturePainter.PADDING + INDENT, TITLE_HEIGHT + 13, room - INDENT, 2, LINE);
        g2.setColor(Colors.of(severity).color(theme));
        g2.fillRect(PicturePainter.PADDING, TITLE_HEIGHT - 2, 3, lines * LINE);
    }
}
