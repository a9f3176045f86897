package dev.pauseline.app.chart.paint;

import dev.pauseline.app.format.LogText;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;

/** Writes text into a picture. Text can come from a log, so control characters are replaced and long text is cut. */
public record TextPainter(Graphics2D g2, Font font, Color color) {
    public static TextPainter of(Graphics2D g2, int style, int size, Color color) {
        return new TextPainter(g2, new Font(Font.SANS_SERIF, style, size), color);
    }

    public int width(String text) {
        return g2.getFontMetrics(font).stringWidth(text);
    }

    /** Returns where the text ends. */
    public int write(String text, int x, int baseline, int room) {
        String shown = LogText.marked(text);
        if (width(shown) > room) {
            int length = Math.min(shown.length(), Math.max(0, room));
            while (length > 0
                    && (width(shown.substring(0, length) + "…") > room
                            || Character.isHighSurrogate(shown.charAt(length - 1)))) {
                length--;
            }
            shown = shown.substring(0, length) + "…";
        }
        g2.setFont(font);
        g2.setColor(color);
        g2.drawString(shown, x, baseline);
        return x + width(shown);
    }

    public int write(String text, int x, int baseline) {
        return write(text, x, baseline, Integer.MAX_VALUE);
    }

    /** The text, broken between words to fit the room. */
    public List<String> lines(String text, int room) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && width(lines.get(last) + " " + word) <= room) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }
}
