package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Overlay.Measure;
import dev.pauseline.model.overlay.Stamping;
import dev.pauseline.model.overlay.TimedValues;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** A JTL file saved as XML. A sample inside another is one of its parts, such as a redirect. */
final class JmeterXml {
    private static final int SAMPLE_DEPTH = 2;

    private JmeterXml() {}

    static boolean startsWith(String head) {
        return head.stripLeading().startsWith("<") && head.contains("<testResults");
    }

    static Overlay read(InputStream in, OverlayContext context) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        TimedValues.Builder values = new TimedValues.Builder();
        long zero = -1;
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new InputStreamReader(in, StandardCharsets.UTF_8));
            for (int depth = 0; xml.hasNext(); ) {
                int event = xml.next();
                if (event == XMLStreamConstants.END_ELEMENT) {
                    depth--;
                } else if (event == XMLStreamConstants.START_ELEMENT && ++depth == SAMPLE_DEPTH) {
                    long stamp = millis(xml.getAttributeValue(null, "ts"));
                    long elapsed = millis(xml.getAttributeValue(null, "t"));
                    if (stamp >= 0 && elapsed >= 0) {
                        zero = zero < 0 ? stamp : zero;
                        values.add((double) (stamp - zero) / 1e3, (double) elapsed / 1e3);
                    }
                }
            }
        } catch (XMLStreamException cut) {
            context.note("The file is cut short or damaged"
                    + (cut.getLocation() == null
                            ? ""
                            : " at line " + cut.getLocation().getLineNumber())
                    + ". What comes before was read.");
        }
        if (values.isEmpty()) {
            throw context.refusal("has no sample with a time stamp and an elapsed time");
        }
        return context.overlay(
                "elapsed",
                List.of("elapsed"),
                Measure.LATENCY,
                values.build(),
                Optional.of(Instant.ofEpochMilli(zero)),
                false,
                Stamping.EXACT);
    }

    private static long millis(@Nullable String attribute) {
        try {
            return attribute == null ? -1 : Long.parseLong(attribute);
        } catch (NumberFormatException noNumber) {
            return -1;
        }
    }
}
