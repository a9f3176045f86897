package dev.pauseline.parsers.wrappers;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSON document with an array of records. Any object or array that is an element of an array counts as one. */
final class JsonExport extends RecordExport {
    private static final String RECORDS = "\\s*(\\[\\s*\\{\\s*\"|\\{\\s*\".*?\"\\s*:\\s*\\[\\s*[\\[{])";
    private static final String SECOND_DOCUMENT = "[]}]\\r?\\n[^]}\\s,]";

    /** The fields of a record so far, by their path from it. */
    private record Open(int depth, Map<String, String> fields) {}

    private final JsonParser json;
    private final Deque<Open> open = new ArrayDeque<>();

    JsonExport(InputStream in) throws IOException {
        json = JsonField.JSON.createParser(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    /** An object on each line is no document, and may have lines of other kinds between. */
    static boolean recognises(String head) {
        String text = head.stripLeading();
        boolean array = text.startsWith("[") && text.substring(1).stripLeading().startsWith("{");
        return (array || text.startsWith("{"))
                && Pattern.compile(RECORDS, Pattern.DOTALL).matcher(text).lookingAt()
                && !Pattern.compile(SECOND_DOCUMENT).matcher(text).find();
    }

    @Override
    byte @Nullable [] next() throws IOException {
        try {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                JsonStreamContext context = json.getParsingContext();
                if (token.isStructStart() && !context.getParent().inObject()) {
                    open.push(new Open(context.getNestingDepth(), sendersSoFar()));
                } else if (token.isScalarValue() && !open.isEmpty()) {
                    open.element().fields().put(pathOf(context), json.getText());
                } else if (token.isStructEnd()
                        && context.getNestingDepth() < open.element().depth()) {
                    return lineOf(open.pop().fields());
                }
            }
            return null;
        } catch (JsonProcessingException e) {
            boolean cut = String.valueOf(e.getOriginalMessage()).contains("end-of-input");
            throw new IOException(cut ? "truncated" : "its JSON breaks off", e);
        }
    }

    /** Some tools name a sender once, ahead of an array of its lines. */
    private Map<String, String> sendersSoFar() {
        Map<String, String> senders =
                new LinkedHashMap<>(open.isEmpty() ? Map.of() : open.element().fields());
        senders.keySet().removeIf(path -> !SenderLabels.namesSender(path));
        return senders;
    }

    private String pathOf(JsonStreamContext context) {
        String step = context.inArray() ? String.valueOf(context.getCurrentIndex()) : context.getCurrentName();
        return context.getNestingDepth() == open.element().depth() ? step : pathOf(context.getParent()) + "." + step;
    }
}
