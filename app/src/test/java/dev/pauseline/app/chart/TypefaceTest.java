package dev.pauseline.app.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pauseline.app.chart.paint.Typeface;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class TypefaceTest {
    @Test
    void theBracketsOfAnArrayAreOverAPixelApartInTheSmallestText() throws IOException, FontFormatException {
        for (InputStream file : Typeface.files()) {
            GlyphVector brackets = Font.createFont(Font.TRUETYPE_FONT, file)
                    .deriveFont(11f)
                    .createGlyphVector(new FontRenderContext(null, true, true), "[]");

            assertThat(brackets.getGlyphOutline(1).getBounds2D().getMinX()
                            - brackets.getGlyphOutline(0).getBounds2D().getMaxX())
                    .isBetween(1.2, 2.5);
        }
    }
}
