package dev.pauseline.app.export;

import dev.pauseline.app.chart.Colors;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.paint.TextPainter;
import dev.pauseline.app.format.JvmText;
import dev.pauseline.app.report.KeyFigure;
import dev.pauseline.app.report.VerdictText;
import dev.pauseline.model.Timeline;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.incidents.Incident;
import dev.pauseline.model.findings.Severity;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;

/** The top of a picture: the run's name over what ran and when, and the key figures on the right. */
final class PictureTitle {
    private static final int HEIGHT = 68;
    private static final int SECOND_LINE = 20;
    private static final int VERDICT_INDENT = 12;
    private static final int FIGURE_GAP = 26;
    private static final int LEAST_WIDTH_FOR_FIGURES = 900;
    private static final List<KeyFigure> FROM_THE_RIGHT = List.of(
            KeyFigure.ALLOCATION,
            KeyFigure.MAX,
            KeyFigure.P99,
            KeyFigure.P50,
            KeyFigure.PAUSES,
            KeyFigure.STALLED,
            KeyFigure.THROUGHPUT);

    private PictureTitle() {}

    /** Returns its height: the subtitle goes below the key figures if it does not fit beside them. */
    static int paint(Graphics2D g2, Picture picture, int padding) {
        Viewpoint viewpoint = picture.viewpoint();
        Theme theme = viewpoint.theme();
        TextPainter small = TextPainter.of(g2, Font.PLAIN, 12, theme.muted());
        int right = picture.width() - padding;
        int textEnd = picture.width() < LEAST_WIDTH_FOR_FIGURES
                ? right
                : paintFigures(viewpoint, small, TextPainter.of(g2, Font.BOLD, 15, theme.text()), right);
        TextPainter.of(g2, Font.BOLD, 18, theme.text())
                .write(viewpoint.timeline().name(), padding, 32, textEnd - padding);
        String subtitle = subtitle(viewpoint);
        int extra = small.width(subtitle) > textEnd - padding && textEnd < right ? SECOND_LINE : 0;
        small.write(subtitle, padding, 52 + extra, right - padding);
        return HEIGHT + extra + (picture.withVerdict() ? paintVerdict(g2, picture, padding, HEIGHT + extra) : 0);
    }

    /** Returns its height. */
    private static int paintVerdict(Graphics2D g2, Picture picture, int padding, int top) {
        Viewpoint viewpoint = picture.viewpoint();
        Diagnosis diagnosis = viewpoint.diagnosis().orElseGet(() -> Diagnosis.of(viewpoint.timeline()));
        TextPainter text = TextPainter.of(g2, Font.PLAIN, 14, viewpoint.theme().text());
        List<String> lines = text.lines(
                VerdictText.caption(diagnosis, viewpoint.range()), picture.width() - 2 * padding - VERDICT_INDENT);
        for (int i = 0; i < lines.size(); i++) {
            text.write(lines.get(i), padding + VERDICT_INDENT, top + 13 + i * SECOND_LINE);
        }
        g2.setColor(Colors.of(diagnosis
                        .worstWithin(viewpoint.range())
                        .map(Incident::severity)
                        .orElse(Severity.NOTE))
                .color(viewpoint.theme()));
        g2.fillRect(padding, top - 2, 3, lines.size() * SECOND_LINE);
        return lines.size() * SECOND_LINE + 10;
    }

    /** Returns where the room to their left ends. */
    private static int paintFigures(Viewpoint viewpoint, TextPainter caption, TextPainter value, int right) {
        RunStatistics figures = new RunStatistics(viewpoint.timeline(), viewpoint.range());
        int x = right;
        for (KeyFigure figure : FROM_THE_RIGHT) {
            String text = figure.text(figures);
            // Beside stalls, a median pause of microseconds is not worth its room.
            boolean displaced =
                    figure == KeyFigure.P50 && !KeyFigure.STALLED.text(figures).equals(Units.ABSENT);
            if (!text.equals(Units.ABSENT) && !displaced) {
                x -= Math.max(value.width(text), caption.width(figure.caption()));
                caption.write(figure.caption(), x, 30);
                value.write(text, x, 51);
                x -= FIGURE_GAP;
            }
        }
        return x;
    }

    /** "G1 · JDK 21 · 2026-03-01 14:30:00 to 14:35:10 UTC". */
    private static String subtitle(Viewpoint viewpoint) {
        Timeline timeline = viewpoint.timeline();
        List<String> parts = new ArrayList<>();
        JvmText.collector(timeline.jvm()).ifPresent(parts::add);
        JvmText.jdk(timeline.jvm()).ifPresent(parts::add);
        parts.add(viewpoint.time().format(viewpoint.range().clippedTo(timeline.span())));
        return String.join("  ·  ", parts);
    }
}
