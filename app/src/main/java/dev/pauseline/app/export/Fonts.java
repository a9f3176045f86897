package dev.pauseline.app.export;

import dev.pauseline.app.chart.paint.Typeface;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.IOException;

/** Servers and containers often have no fonts, and Java 2D then fails deep inside the first piece of text. */
public final class Fonts {
    private Fonts() {}

    /**
     * Loads Java 2D's fonts on this thread, by measuring a piece of text. Call it before any other thread draws.
     *
     * @throws IOException with a sentence that says what to install
     */
    public static void require() throws IOException {
        try {
            if (Typeface.of(Font.PLAIN, 12)
                    .getStringBounds("0", new FontRenderContext(null, true, true))
                    .isEmpty()) {
                throw new IOException(advice());
            }
        } catch (RuntimeException | LinkageError | InternalError e) {
            throw new IOException(advice(), e);
        }
    }

    private static String advice() {
        return "Charts need a font, and Java finds none. On Debian or Ubuntu, install fontconfig, libharfbuzz0b and"
                + " fonts-dejavu-core. 'pauseline summary' and CSV export work without.";
    }
}
