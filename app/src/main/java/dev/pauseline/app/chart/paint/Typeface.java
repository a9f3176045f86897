package dev.pauseline.app.chart.paint;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** Roboto, which ships with Pauseline so that the window and its pictures look the same everywhere. */
public final class Typeface {
    private static final String FAMILY = "Roboto";
    private static final List<String> WEIGHTS = List.of("Regular", "Bold");

    private static boolean registered;

    private Typeface() {}

    /** The font files, for JavaFX to load. */
    public static List<URL> files() {
        return WEIGHTS.stream()
                .map(weight -> Objects.requireNonNull(
                        Typeface.class.getResource("/com/formdev/flatlaf/fonts/roboto/Roboto-" + weight + ".ttf")))
                .toList();
    }

    public static synchronized Font of(int style, int size) {
        if (!registered) {
            for (URL file : files()) {
                try (InputStream in = file.openStream()) {
                    GraphicsEnvironment.getLocalGraphicsEnvironment()
                            .registerFont(Font.createFont(Font.TRUETYPE_FONT, in));
                } catch (IOException | FontFormatException e) {
                    throw new IllegalStateException(e);
                }
            }
            registered = true;
        }
        return new Font(FAMILY, style, size);
    }

    /** Roboto has Latin, Greek and Cyrillic letters. Java 2D falls back on other fonts only for its logical ones. */
    static Font showing(String text, Font wanted) {
        return wanted.canDisplayUpTo(text) < 0
                ? wanted
                : new Font(Font.SANS_SERIF, wanted.getStyle(), wanted.getSize());
    }

    /** Style rules that hold the font itself, so that an SVG or a page needs no other file. */
    public static String css() {
        StringBuilder rules = new StringBuilder();
        for (URL file : files()) {
            try {
                rules.append("@font-face{font-family:" + FAMILY + ";font-weight:"
                                + (file.getPath().contains("Bold") ? "bold" : "normal")
                                + ";src:url(data:font/ttf;base64,")
                        .append(Base64.getEncoder().encodeToString(IOUtils.toByteArray(file)))
                        .append(")}");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return rules.toString();
    }
}
