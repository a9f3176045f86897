package dev.pauseline.app.export;

import dev.pauseline.app.chart.Drawing;
import dev.pauseline.app.chart.Hint;
import dev.pauseline.app.chart.Lane;
import dev.pauseline.app.chart.LaneOption;
import dev.pauseline.app.chart.Series;
import dev.pauseline.app.chart.Theme;
import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.lanes.regions.RegionLanes;
import dev.pauseline.app.chart.paint.Glyph;
import dev.pauseline.app.chart.paint.LaneChart;
import dev.pauseline.app.chart.paint.PlotArea;
import dev.pauseline.app.chart.paint.TextPainter;
import dev.pauseline.app.format.EventText;
import dev.pauseline.model.Event;
import dev.pauseline.model.diagnosis.Diagnosis;
import dev.pauseline.model.diagnosis.remsets.RemsetAnswer;
import dev.pauseline.model.stats.RunStatistics;
import dev.pauseline.model.text.Units;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lays a picture out: title and key figures, then each lane under its legend, then the time axis. */
final class PicturePainter {
    static final int PADDING = 20;
    static final int FOOT_HEIGHT = 26;
    static final int HEADER_HEIGHT = 28;
    static final int LEGEND_LINE = 17;
    static final int AXIS_HEIGHT = 17;
    static final int LEAST_CHART_HEIGHT = 40;
    private static final int SWATCH = 17;
    private static final int ENTRY_GAP = 14;

    /** The lanes keep most of the picture. */
    private static final int MOST_ANSWER_SHARE = 10;

    private final Graphics2D g2;
    private final Picture picture;
    private final Viewpoint viewpoint;
    private final Theme theme;
    private final TextPainter heading;
    private final TextPainter small;
    private final int right;

    PicturePainter(Graphics2D g2, Picture picture) {
        this.g2 = g2;
        this.picture = picture;
        this.viewpoint = picture.viewpoint();
        this.theme = viewpoint.theme();
        this.heading = TextPainter.of(g2, Font.BOLD, 13, theme.text());
        this.small = TextPainter.of(g2, Font.PLAIN, 12, theme.muted());
        this.right = picture.width() - PADDING;
    }

    void paint() {
        g2.setColor(theme.background());
        g2.fillRect(0, 0, picture.width(), picture.height());
        int titleHeight = PictureTitle.paint(g2, picture, PADDING);

        Map<Lane, Drawing> drawings = new LinkedHashMap<>();
        PictureNotes notes = new PictureNotes(g2, picture, PADDING);
        int fixed = titleHeight + notes.height() + FOOT_HEIGHT + picture.lanes().size() * HEADER_HEIGHT;
        for (Lane lane : picture.lanes()) {
            if (lane.hasData(viewpoint.timeline())) {
                Drawing drawing = Drawing.of(lane, viewpoint, PlotArea.widthWithin(picture.width(), lane));
                drawings.put(lane, drawing);
                fixed += (legendLines(drawing).size() - 1) * LEGEND_LINE;
            }
        }
        List<String> answer =
                picture.withAnswer() && drawings.containsKey(RegionLanes.REMSET) ? remsetAnswer() : List.of();
        fixed += answer.size() * LEGEND_LINE;
        Lane lastLinked = drawings.keySet().stream()
                .filter(Lane::isLinked)
                .reduce((first, second) -> second)
                .orElse(null);
        fixed += AXIS_HEIGHT
                * (int) drawings.keySet().stream()
                        .filter(lane -> !lane.isLinked() || lane.equals(lastLinked))
                        .count();
        int chartHeight = (picture.height() - fixed) / Math.max(1, drawings.size());
        if (chartHeight < (drawings.isEmpty() ? 0 : LEAST_CHART_HEIGHT)) {
            throw new PictureTooSmallException(fixed + drawings.size() * LEAST_CHART_HEIGHT);
        }

        int y = notes.paintLabels(titleHeight);
        for (Lane lane : picture.lanes()) {
            g2.setColor(theme.grid());
            g2.fillRect(PADDING, y, right - PADDING, 1);
            Drawing drawing = drawings.get(lane);
            if (drawing == null) {
                y = paintHint(lane, y);
            } else {
                boolean withAxis = !lane.isLinked() || lane.equals(lastLinked);
                y = paintHeader(drawing, y);
                y = lane.equals(RegionLanes.REMSET) ? paintAnswer(answer, y) : y;
                y = paintChart(drawing, y, chartHeight + (withAxis ? AXIS_HEIGHT : 0), withAxis);
            }
        }
        notes.paintText(picture.height());
        paintFoot(
                picture.height() - notes.textHeight() - 12,
                lastLinked != null,
                lastLinked != null && drawings.keySet().stream().allMatch(Lane::isLinked));
    }

    /** In lines. A picture too small for all of it gets the headline. */
    private List<String> remsetAnswer() {
        Optional<RemsetAnswer> answer = Diagnosis.of(new RunStatistics(viewpoint.timeline(), viewpoint.range()))
                .remsets();
        List<String> whole = answer.map(told -> small.lines(told.sentence(), right - PADDING))
                .orElse(List.of());
        return whole.size() * LEGEND_LINE <= picture.height() / MOST_ANSWER_SHARE
                ? whole
                : small.lines(answer.orElseThrow().headline(), right - PADDING);
    }

    private int paintAnswer(List<String> lines, int y) {
        TextPainter text = TextPainter.of(g2, Font.PLAIN, 12, theme.text());
        for (int i = 0; i < lines.size(); i++) {
            text.write(lines.get(i), PADDING, y + 9 + i * LEGEND_LINE, right - PADDING);
        }
        return y + lines.size() * LEGEND_LINE;
    }

    private void paintFoot(int baseline, boolean showsBox, boolean withTime) {
        String caption = boxed().map(
                        event -> "Boxed: " + EventText.title(event) + ", " + Units.duration(event.durationSeconds())
                                + " at " + viewpoint.time().format(event.start())
                                + (event.type().cause().isEmpty()
                                        ? ""
                                        : ", " + event.type().cause()))
                .orElse("");
        int captionEnd = small.write(showsBox ? caption : "", PADDING, baseline, picture.width() * 2 / 3);
        if (withTime) {
            String title = viewpoint.time().title();
            small.write(
                    title, Math.max(captionEnd + 2 * ENTRY_GAP, (picture.width() - small.width(title)) / 2), baseline);
        }
        TextPainter.of(g2, Font.PLAIN, 10, theme.muted()).write("Pauseline", right - 48, baseline);
    }

    private Optional<Event> boxed() {
        return viewpoint.selection().filter(event -> viewpoint.range().contains(event.start()));
    }

    int paintHint(Lane lane, int y) {
        Hint hint = lane.appliesTo(viewpoint.timeline())
                ? lane.hint(viewpoint.timeline())
                : Hint.saying("It does not apply to this collector.");
        int x = heading.write(lane.title(), PADDING, y + 19) + ENTRY_GAP;
        small.write(hint.message() + " " + hint.flags(), x, y + 19, right - x);
        return y + HEADER_HEIGHT;
    }

    /** A picture has no switches, so its title says how they were set. */
    private String titleOf(Lane lane) {
        List<String> choices = new ArrayList<>();
        for (LaneOption option : lane.optionsInUse(viewpoint.timeline(), viewpoint.settings())) {
            choices.add(viewpoint.settings().choice(lane, option));
        }
        choices.removeAll(List.of("Linear", "Time"));
        return choices.isEmpty() ? lane.title() : lane.title() + ": " + String.join(", ", choices);
    }

    private int legendLeft(Drawing drawing) {
        return PADDING
                + Math.min(
                        picture.width() / 2,
                        heading.width(titleOf(drawing.view().lane())))
                + ENTRY_GAP
                + 4;
    }

    List<List<Series>> legendLines(Drawing drawing) {
        List<List<Series>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        int x = legendLeft(drawing);
        for (Series series : drawing.legend().stream().filter(Series::shown).toList()) {
            int width = SWATCH + small.width(series.name());
            if (x + width > right) {
                lines.add(new ArrayList<>());
                x = legendLeft(drawing);
            }
            lines.get(lines.size() - 1).add(series);
            x += width + ENTRY_GAP;
        }
        if (x + small.width(drawing.note()) - ENTRY_GAP > right) {
            lines.add(List.of());
        }
        return lines;
    }

    int paintHeader(Drawing drawing, int y) {
        heading.write(titleOf(drawing.view().lane()), PADDING, y + 19, picture.width() / 2);
        int baseline = y + 19 - LEGEND_LINE;
        int x = 0;
        for (List<Series> line : legendLines(drawing)) {
            baseline += LEGEND_LINE;
            x = legendLeft(drawing);
            for (Series series : line) {
                g2.setColor(Glyph.color(series, theme));
                g2.fill(AffineTransform.getTranslateInstance(x, baseline - 10)
                        .createTransformedShape(Glyph.swatch(series.style())));
                x = small.write(series.name(), x + SWATCH, baseline, right - x - SWATCH) + ENTRY_GAP;
            }
        }
        if (!drawing.note().isEmpty()) {
            small.write(drawing.note(), x, baseline, right - x + ENTRY_GAP);
        }
        return baseline - 19 + HEADER_HEIGHT;
    }

    int paintChart(Drawing drawing, int y, int height, boolean withAxis) {
        PlotArea area = PlotArea.of(drawing, height, withAxis);
        LaneChart.of(drawing, area, withAxis).draw(g2, new Rectangle2D.Double(0, y, picture.width(), height));
        boxed().filter(event -> drawing.view().lane().isLinked()).ifPresent(event -> {
            double end = viewpoint.timeline().axis().end(event.start(), event.durationSeconds());
            int from = (int) area.x(event.start()) - 4;
            g2.setColor(theme.muted());
            g2.setStroke(new BasicStroke(1));
            g2.drawRoundRect(
                    from, y, (int) Math.min(area.right(), area.x(end)) + 4 - from, (int) area.bottom() + 3, 5, 5);
        });
        return y + height;
    }
}
