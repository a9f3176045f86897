package dev.pauseline.parsers.overlay;

import dev.pauseline.model.overlay.Overlay;
import dev.pauseline.model.overlay.Overlay.Measure;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A JTL file saved as XML. Only the tags of its samples are looked at. An XML parser would stop at the responses that
 * JMeter saves between them: at a binary one's "&#x0;", and from JDK 24 after 100,000 entities.
 */
final class JmeterXml {
    private static final Pattern TAG = Pattern.compile("<(/?)(httpSample|sample|testResults)(\\s[^<>]*+)?>");
    private static final Pattern ATTRIBUTE = Pattern.compile("(\\w+)=(?:\"([^\"]*+)\"|'([^']*+)')");
    private static final String COLUMN = "elapsed";

    private final Readings readings;
    private final JmeterSamples samples;

    /** How many tags are open within a request, its own included. Those inside are its parts, such as redirects. */
    private int depthInRequest;

    private boolean closed;

    private JmeterXml(OverlayContext context) {
        readings = new Readings(context, Readings.Origin.EPOCH);
        samples = new JmeterSamples(readings);
    }

    static boolean startsWith(String head) {
        return head.stripLeading().startsWith("<") && head.contains("<testResults");
    }

    static Overlay read(Reader in, OverlayContext context) throws IOException {
        JmeterXml file = new JmeterXml(context);
        Scanner tags = new Scanner(in);
        tags.findAll(TAG).forEach(file::take);
        if (tags.ioException() != null) {
            throw tags.ioException();
        }
        file.samples.finish();
        if (!file.readings.finish()) {
            throw context.refusal("has no sample with a time stamp and an elapsed time");
        } else if (!file.closed) {
            context.note("The file is cut short. What comes before was read.");
        }
        return file.readings.overlay(
                COLUMN,
                List.of(COLUMN),
                Measure.LATENCY,
                file.samples.votes().decide(Optional.empty(), file.readings.values(), 0, context));
    }

    private void take(MatchResult tag) {
        boolean closing = !tag.group(1).isEmpty();
        int opens = closing ? -1 : tag.group().endsWith("/>") ? 0 : 1;
        closed = closing && tag.group(2).equals("testResults");
        if (tag.group(2).equals("testResults")) {
            depthInRequest = 0;
        } else if (depthInRequest > 0) {
            depthInRequest += opens;
        } else if (!closing) {
            JmeterSamples.Sample sample = sample(tag.group());
            if (sample.stamp() > 0 && sample.elapsed() >= 0) {
                samples.add(sample);
            }
            depthInRequest = sample.isTransaction() ? 0 : opens;
        }
    }

    private static JmeterSamples.Sample sample(String tag) {
        Map<String, String> attributes = new HashMap<>();
        ATTRIBUTE
                .matcher(tag)
                .results()
                .forEach(pair -> attributes.put(pair.group(1), pair.group(pair.group(2) == null ? 3 : 2)));
        double elapsed = JmeterSamples.seconds(attributes.getOrDefault("t", ""));
        return new JmeterSamples.Sample(
                JmeterSamples.seconds(attributes.getOrDefault("ts", "")),
                elapsed,
                JmeterSamples.seconds(attributes.getOrDefault("it", "0")),
                attributes.getOrDefault("lb", ""),
                attributes.getOrDefault("rm", ""),
                attributes.getOrDefault("tn", ""),
                elapsed);
    }
}
