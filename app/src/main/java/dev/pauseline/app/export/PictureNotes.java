package dev.pauseline.app.export;

import dev.pauseline.app.chart.Viewpoint;
import dev.pauseline.app.chart.paint.NotePainter;
import dev.pauseline.app.chart.paint.TextPainter;
import dev.pauseline.app.notes.NumberedNote;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;

/** The notes of a picture: their labels above the lanes, and below them the text for which a label had no room. */
final class PictureNotes {
    private static final int LINE = 17;
    /** The lanes keep most of the picture. */
    private static final int SHARE_OF_HEIGHT = 7;

    private final Graphics2D g2;
    private final NotePainter painter;
    private final List<NotePainter.Label> labels;
    private final TextPainter text;
    private final int padding;
    private final int room;
    private final List<String> lines = new ArrayList<>();

    PictureNotes(Graphics2D g2, Picture picture, int padding) {
        Viewpoint viewpoint = picture.viewpoint();
        this.g2 = g2;
        this.padding = padding;
        room = picture.width() - 2 * padding;
        painter = new NotePainter(g2, viewpoint, picture.width());
        text = TextPainter.of(g2, Font.PLAIN, 12, viewpoint.theme().text());
        boolean overTime =
                picture.lanes().stream().anyMatch(lane -> lane.isLinked() && lane.hasData(viewpoint.timeline()));
        labels = overTime ? painter.labels() : List.of();
        if (overTime) {
            List<NumberedNote> cut = new ArrayList<>(NumberedNote.within(viewpoint.range(), viewpoint.notes()));
            labels.stream().filter(NotePainter.Label::whole).forEach(label -> cut.remove(label.of()));
            cut.forEach(each -> lines.addAll(text.lines(
                    "Note " + each.number() + ", " + each.note().when(viewpoint.time()) + ": "
                            + each.note().line(),
                    room)));
        }
        int most = Math.max(1, picture.height() / SHARE_OF_HEIGHT / LINE);
        if (lines.size() > most) {
            lines.subList(most - 1, lines.size()).clear();
            lines.add("… The HTML report has all notes in full.");
        }
    }

    /** Of the labels and the text together. */
    int height() {
        return stripHeight() + textHeight();
    }

    int textHeight() {
        return lines.isEmpty() ? 0 : lines.size() * LINE + 4;
    }

    private int stripHeight() {
        return labels.isEmpty() ? 0 : NotePainter.stripHeight(labels);
    }

    /** Returns where the lanes begin. */
    int paintLabels(int top) {
        g2.translate(0, top);
        painter.paintStrip(labels);
        g2.translate(0, -top);
        return top + stripHeight();
    }

    void paintText(int bottom) {
        int top = bottom - textHeight() - 8;
        for (int i = 0; i < lines.size(); i++) {
            text.write(lines.get(i), padding, top + (i + 1) * LINE, room);
        }
    }
}
