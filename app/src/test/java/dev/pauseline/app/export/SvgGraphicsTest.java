package dev.pauseline.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class SvgGraphicsTest {
    @Test
    void anSvgIsOneElementThatScalesWithItsPage() throws Exception {
        String svg = clipped("a-");

        assertThat(svg).startsWith("<svg");
        assertThat(parse(svg).getAttribute("viewBox")).isEqualTo("0 0 200 100");
        assertThat(parse(svg).getAttribute("width")).isEqualTo("200");
        assertThat(parse(svg).getAttribute("xmlns")).isEqualTo("http://www.w3.org/2000/svg");
    }

    @Test
    void everyIdHasThePrefixAndEveryReferenceFindsOne() {
        String svg = clipped("second-");

        List<String> ids = all(" id=\"([^\"]*)", svg);
        assertThat(ids).isNotEmpty().allMatch(id -> id.startsWith("second-"));
        assertThat(all("url\\(#([^)]*)", svg)).isNotEmpty().isSubsetOf(ids);
    }

    @ParameterizedTest
    @ValueSource(strings = {"</text><script>x()</script>", "a &amp; \"b\" ]]> <!--", "5 µs  注文 😀"})
    void textStaysText(String text) throws Exception {
        String svg = SvgGraphics.draw(200, 100, "a-", g2 -> g2.drawString(text, 0, 20));

        assertThat(parse(svg).getElementsByTagName("text").item(0).getTextContent())
                .isEqualTo(text);
    }

    @Test
    void textIsAsWideAsInAPngAlsoInACopyOfTheGraphics() {
        int inPng = width(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics());
        int[] inSvg = new int[2];

        SvgGraphics.draw(200, 100, "a-", g2 -> {
            inSvg[0] = width((Graphics2D) g2.create());
            inSvg[1] = width(g2);
        });

        assertThat(inSvg).containsExactly(inPng, inPng);
    }

    private static int width(Graphics2D g2) {
        g2.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return g2.getFontMetrics(new Font(Font.SANS_SERIF, Font.PLAIN, 12)).stringWidth("Evacuation ".repeat(20));
    }

    private static String clipped(String idPrefix) {
        return SvgGraphics.draw(200, 100, idPrefix, g2 -> {
            g2.clipRect(0, 0, 50, 50);
            g2.fillOval(0, 0, 100, 100);
        });
    }

    private static Element parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                .getDocumentElement();
    }

    private static List<String> all(String regex, String svg) {
        return Pattern.compile(regex)
                .matcher(svg)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
