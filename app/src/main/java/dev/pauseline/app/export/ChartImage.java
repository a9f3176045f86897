package dev.pauseline.app.export;

import dev.pauseline.app.chart.paint.Typeface;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws a picture with no display and no JavaFX. Each method can throw {@link PictureTooSmallException}. */
public final class ChartImage {
    private ChartImage() {}

    /** The image has {@code scale} times the picture's pixels each way. */
    public static BufferedImage render(Paintable picture, double scale) {
        BufferedImage image = new BufferedImage(
                (int) Math.round(picture.width() * scale),
                (int) Math.round(picture.height() * scale),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D g2 = image.createGraphics();
        try {
            g2.scale(scale, scale);
            paint(picture, g2);
        } finally {
            g2.dispose();
        }
        return image;
    }

    public static byte[] png(Paintable picture, double scale) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(render(picture, scale), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A whole document, with its font. */
    public static String svg(Paintable picture) {
        String svg = svg(picture, "chart-");
        int content = svg.indexOf('>') + 1;
        return svg.substring(0, content) + "<style>" + Typeface.css() + "</style>" + svg.substring(content);
    }

    /** Several pictures in one page must not share the ids of their clip paths, so each takes its own prefix. */
    static String svg(Paintable picture, String idPrefix) {
        return SvgGraphics.draw(picture.width(), picture.height(), idPrefix, g2 -> paint(picture, g2));
    }

    private static void paint(Paintable picture, Graphics2D g2) {
        g2.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g2.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g2.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        picture.paint(g2);
    }
}
