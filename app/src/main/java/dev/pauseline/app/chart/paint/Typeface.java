package dev.pauseline.app.chart.paint;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Roboto, which ships with Pauseline so that the window and its pictures look the same everywhere. */
public final class Typeface {
    private static final String FAMILY = "Roboto";
    private static final List<String> WEIGHTS = List.of("Regular", "Bold");

    /** Roboto's "[" and "]" nearly touch, so that "byte[]" ends in a box. The first gets more room after it. */
    private static final int OPENING_BRACKET_GLYPH = 63;

    /** In the font's units, of which 2,048 are its size. */
    private static final int BRACKET_GAP = 280;

    private static boolean registered;

    private Typeface() {}

    /** The font files, for JavaFX to load. */
    public static List<InputStream> files() {
        return WEIGHTS.stream()
                .<InputStream>map(weight -> new ByteArrayInputStream(file(weight)))
                .toList();
    }

    private static byte[] file(String weight) {
        try {
            return withBracketsApart(
                    IOUtils.resourceToByteArray("/com/formdev/flatlaf/fonts/roboto/Roboto-" + weight + ".ttf"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Done in the font, this holds wherever text is drawn, and what the user copies stays as it is. A TrueType file lists
     * its tables from byte 12 on, each with tag, checksum, offset and length. "hmtx" has four bytes a glyph, its width first.
     */
    private static byte[] withBracketsApart(byte[] file) {
        ByteBuffer font = ByteBuffer.wrap(file);
        int entry = 12;
        while (!"hmtx".equals(new String(file, entry, 4, StandardCharsets.US_ASCII))) {
            entry += 16;
        }
        for (int at : new int[] {entry + 4, font.getInt(entry + 8) + 4 * OPENING_BRACKET_GLYPH}) {
            font.putInt(at, font.getInt(at) + (BRACKET_GAP << 16));
        }
        return file;
    }

    public static synchronized Font of(int style, int size) {
        if (!registered) {
            for (InputStream in : files()) {
                try {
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
        for (String weight : WEIGHTS) {
            rules.append("@font-face{font-family:" + FAMILY + ";font-weight:"
                            + (weight.equals("Bold") ? "bold" : "normal") + ";src:url(data:font/ttf;base64,")
                    .append(Base64.getEncoder().encodeToString(file(weight)))
                    .append(")}");
        }
        return rules.toString();
    }
}
