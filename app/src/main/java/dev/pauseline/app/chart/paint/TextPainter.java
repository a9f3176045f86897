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
        return new TextPainter(g2, Typeface.of(style, size), color);
    }

    public int width(String text) {
        return g2.getFontMetrics(Typeface.showing(text, font)).stringWidth(text);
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
        g2.setFont(Typeface.showing(shown, font));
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

    /** Writes on at most so many lines, cuts what is left, and returns how many it took. */
    public int writeLines(String text, int x, int baseline, int room, int most, int lineHeight) {
        List<String> lines = lines(text, room);
        int count = Math.min(most, lines.size());
        for (int i = 0; i < count; i++) {
            write(
                    i < count - 1 ? lines.get(i) : String.join(" ", lines.subList(i, lines.size())),
                    x,
                    baseline + i * lineHeight,
                    room);
        }
        return count;
    }

    /** Cut in the middle to fit, as the names of pods differ at their ends. */
    public String keepingEnds(String text, int room) {
        int[] points = text.codePoints().toArray();
        String shown = text;
        for (int kept = Math.min(points.length / 2, room); width(shown) > room && kept > 0; kept--) {
            shown = new String(points, 0, kept) + "…" + new String(points, points.length - kept, kept);
        }
        return shown;
    }
}
