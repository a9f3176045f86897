package dev.pauseline.app.export;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGGraphics2DIOException;
import org.apache.batik.svggen.SVGIDGenerator;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Batik's SVG generator, set up so that a picture has the layout of its PNG and can share a page with others. */
final class SvgGraphics extends SVGGraphics2D {
    private static final int DECIMALS = 2;

    private final Graphics2D measurer;

    private SvgGraphics(SVGGeneratorContext context) {
        super(context, /* textAsShapes= */ false);
        measurer = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    }

    private SvgGraphics(SvgGraphics original) {
        super(original);
        measurer = original.measurer;
    }

    /** Returns an svg element. One runs at a time, since Batik shares one number format among all threads. */
    static synchronized String draw(int width, int height, String idPrefix, Consumer<Graphics2D> painter) {
        SvgGraphics g2 = new SvgGraphics(context(idPrefix));
        g2.setSVGCanvasSize(new Dimension(width, height));
        painter.accept(g2);
        Element root = g2.getRoot();
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        // The first defs has the same id in every picture, and nothing refers to it.
        ((Element) root.getElementsByTagName("defs").item(0)).removeAttribute("id");
        StringWriter file = new StringWriter();
        try {
            g2.stream(root, file);
        } catch (SVGGraphics2DIOException e) {
            throw new UncheckedIOException(e);
        }
        // An XML declaration and a DOCTYPE come first. HTML allows neither, and an SVG file needs neither.
        return file.getBuffer().substring(file.getBuffer().indexOf("<svg"));
    }

    private static SVGGeneratorContext context(String idPrefix) {
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(emptyDocument());
        context.setComment(null);
        context.setPrecision(DECIMALS);
        context.setIDGenerator(new SVGIDGenerator() {
            @Override
            public String generateID(String kind) {
                return super.generateID(idPrefix + kind);
            }
        });
        return context;
    }

    private static Document emptyDocument() {
        try {
            return DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Batik ignores the hint for fractional widths. It would measure text wider than in the PNG, and wrap legends early. */
    @Override
    public FontMetrics getFontMetrics(Font font) {
        measurer.setRenderingHints(getRenderingHints());
        return measurer.getFontMetrics(font);
    }

    @Override
    public Graphics create() {
        return new SvgGraphics(this);
    }
}
